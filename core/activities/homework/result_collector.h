#pragma once

#include "core/activities/worker.h"
#include "core/homework/homework_book.h"
#include "core/homework/result_file.h"
#include "core/progress/profiles.h"

#include <deque>

namespace classmate {

/// Takes in the files that learners have handed in, and tells what has become of each.
class ResultCollector : public QObject {
    Q_OBJECT

public:
    struct Report {
        /// Names, each once.
        QStringList updated;
        QStringList known;
        QStringList aheadOfTime;
        /// A sentence for each file or folder that has given nothing.
        QStringList left;
        /// The ids of the newest homework that each result has work on.
        QStringList homework;
    };

    ResultCollector(ProgressStore& store, Profiles& profiles, DataFolder folder);

    /// A file, or a folder of them. What is asked for meanwhile goes into the same report.
    void collect(const QString& path);
    void dismiss();

    [[nodiscard]] bool isBusy() const { return !waiting_.empty(); }
    [[nodiscard]] const Report& report() const { return report_; }
    /// The same in whole sentences. Empty if there is nothing to tell.
    [[nodiscard]] QStringList sentences() const;

signals:
    void changed();

private:
    /// One at a time, so that the window stays alive and a large folder takes little memory.
    void readNext();
    void takeFolder(const QString& path, const QStringList& files);
    void takeFile(const QString& path, const Checked<HomeworkResult>& read);
    [[nodiscard]] Checked<void> take(const HomeworkResult& result);

    ProgressStore& store_;
    Profiles& profiles_;
    DataFolder folder_;
    std::deque<QString> waiting_;
    /// Read once for all of them.
    std::optional<HomeworkBook> book_;
    Report report_;
    Worker worker_;
};

} // namespace classmate
