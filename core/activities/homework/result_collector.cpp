#include "core/activities/homework/result_collector.h"

#include "core/classroom/school_class.h"
#include "core/homework/collecting.h"
#include "core/text/printable.h"

#include <QLocale>

namespace classmate {

namespace {

bool isWorkedOnIn(const HomeworkResult& result, const Homework& homework) {
    return std::ranges::any_of(result.rows, [&homework](const ProgressRow& row) {
        return row.table == ProgressTable::homeworkTicks && row.values[1].toString() == homework.id;
    });
}

} // namespace

ResultCollector::ResultCollector(ProgressStore& store, Profiles& profiles, DataFolder folder)
    : store_(store), profiles_(profiles), folder_(std::move(folder)) {}

void ResultCollector::collect(const QString& path) {
    waiting_.push_back(path);
    if (waiting_.size() == 1) {
        report_ = {};
        book_.emplace(store_);
        readNext();
    }
}

void ResultCollector::dismiss() {
    report_ = {};
    emit changed();
}

void ResultCollector::readNext() {
    if (!waiting_.empty()) {
        worker_.start([this, path = waiting_.front()](const Worker::Job& job) {
            if (QFileInfo(path).isDir()) {
                job.reply([this, path, files = resultFilesIn(path)] { takeFolder(path, files); });
            } else {
                job.reply([this, path, read = unsealed(resultFormat, path).and_then(resultFrom)] {
                    takeFile(path, read);
                });
            }
        });
    }
    emit changed();
}

void ResultCollector::takeFolder(const QString& path, const QStringList& files) {
    const QString name = printableLine(QDir::toNativeSeparators(path));
    if (!QFileInfo(path).isReadable()) {
        report_.left << tr("The folder %1 cannot be opened.").arg(name);
    } else if (files.isEmpty()) {
        report_.left << tr("There are no results in %1.").arg(name);
    } else if (files.size() > mostResultsInFolder) {
        report_.left << tr("There are more than %L1 results in %2. Choose a folder with fewer.")
                            .arg(mostResultsInFolder)
                            .arg(name);
    } else {
        waiting_.insert(waiting_.end(), files.begin(), files.end());
    }
    waiting_.pop_front();
    readNext();
}

void ResultCollector::takeFile(const QString& path, const Checked<HomeworkResult>& read) {
    if (const auto taken = read.and_then([this](const HomeworkResult& result) { return take(result); });
        !taken) {
        report_.left
            << tr("“%1” was left out: %2.").arg(printableLine(QFileInfo(path).fileName()), taken.error());
    }
    waiting_.pop_front();
    readNext();
}

Checked<void> ResultCollector::take(const HomeworkResult& result) {
    const HomeworkBook& book = *book_;
    if (book.all().empty()) {
        return tl::make_unexpected(
            tr("it is for the teacher's computer, and no homework was set on this one"));
    }
    if (result.classId != SchoolClass(profiles_).knownId() &&
        std::ranges::count(book.all(), result.classId, &Homework::classId) == 0) {
        return tl::make_unexpected(tr("it is for another class, “%1”").arg(result.className));
    }
    const auto learner = profiles_.find(result.pupil);
    if (!learner) {
        return tl::make_unexpected(tr("%1 is no longer in this class").arg(result.name));
    }
    return classmate::collect(result, book, store_, folder_).map([&](Collected collected) {
        const auto note = [&name = learner->name](QStringList& names) {
            if (!names.contains(name)) {
                names << name;
            }
        };
        if (collected.hasNews) {
            note(report_.updated);
            report_.known.removeAll(learner->name);
        } else if (!report_.updated.contains(learner->name)) {
            note(report_.known);
        }
        // The book has the newest first.
        if (const auto worked =
                std::ranges::find_if(book.all(), std::bind_front(isWorkedOnIn, std::cref(result)));
            worked != book.all().end()) {
            report_.homework << worked->id;
        }
        if (collected.isAheadOfTime) {
            note(report_.aheadOfTime);
        }
    });
}

QStringList ResultCollector::sentences() const {
    if (isBusy()) {
        return {tr("Collecting results…")};
    }
    QStringList all;
    const auto tell = [&all](const QString& sentence, const QStringList& names) {
        if (!names.isEmpty()) {
            all << sentence.arg(QLocale().createSeparatedList(names));
        }
    };
    tell(tr("There are new results from %1."), report_.updated);
    tell(tr("The results from %1 were known already."), report_.known);
    tell(tr("Some practice of %1 has a date in the future, so a clock is wrong. It was left out, but the "
            "homework counts."),
         report_.aheadOfTime);
    return all + report_.left;
}

} // namespace classmate
