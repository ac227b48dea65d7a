#pragma once

#include "core/activities/homework/homework_draft.h"
#include "core/activities/homework/homework_message.h"
#include "core/activities/homework/result_collector.h"
#include "core/homework/homework_book.h"
#include "core/homework/homework_progress.h"

namespace classmate {

/// The teacher's side of homework: setting it, saving its file, and looking at how it went.
class HomeworkDesk : public QObject {
    Q_OBJECT

public:
    struct Row {
        Profile learner;
        HomeworkProgress progress;
    };

    HomeworkDesk(ProgressStore& store, Profiles& profiles, const DataFolder& folder);

    [[nodiscard]] HomeworkBook book() const { return HomeworkBook(store_); }
    /// The one that was chosen or set last, or else the newest.
    [[nodiscard]] std::optional<Homework> shown() const;
    /// It puts any draft away.
    void show(const QString& id);
    /// For those of its learners who are still here.
    [[nodiscard]] std::vector<Row> rowsOf(const Homework& homework) const;

    /// A draft for new homework, as `draftFor` makes it.
    void begin(const QString& lesson = {}, std::optional<Skill> skill = std::nullopt);
    /// A draft of the shown one.
    void change();
    /// Null if there is none.
    [[nodiscard]] HomeworkDraft* draft() { return draft_ ? &*draft_ : nullptr; }
    /// Takes a learner into the draft, or out of it.
    void toggle(const QString& learner);
    void cancel() { open(std::nullopt); }
    /// Own lessons are checked in the background first. If anything is wrong, the draft stays.
    void set();
    [[nodiscard]] bool isSetting() const { return isSetting_; }

    // These are about the shown one.
    void setWithdrawn(bool isWithdrawn);
    /// With the learners' names as they are now.
    void saveFile(const QString& path);

    /// A file of results, or a folder of them. It puts any draft away.
    void collect(const QString& path);
    [[nodiscard]] ResultCollector& collector() { return collector_; }
    [[nodiscard]] const HomeworkMessage& message() const { return message_; }
    void tell(const HomeworkMessage& message);

signals:
    void changed();

private:
    void open(std::optional<HomeworkDraft> draft);
    [[nodiscard]] std::vector<Pupil>
    pupilsAmong(const std::function<bool(const QString& id)>& isChosen) const;
    void keep(const Homework& homework);

    ProgressStore& store_;
    Profiles& profiles_;
    QString shown_;
    std::optional<HomeworkDraft> draft_;
    bool isSetting_ = false;
    HomeworkMessage message_;
    ResultCollector collector_;
    Worker checker_;
};

} // namespace classmate
