#include "core/activities/explorer/library_watch.h"

#include "core/progress/own_names.h"

#include <QDeadlineTimer>

namespace classmate {

LibraryWatch::LibraryWatch(DataFolder folder, const Profiles& profiles)
    : folder_(std::move(folder)), profiles_(profiles) {
    connect(&profiles, &Profiles::changed, this, &LibraryWatch::followOwner);
    connect(&profiles, &Profiles::switched, this, &LibraryWatch::followOwner);
    followOwner();
}

void LibraryWatch::followOwner() {
    const LearnerRecord learner = profiles_.record();
    if (const LibraryOwner owner{learner.profile(), ownNamesOf(learner)}; owner != owner_) {
        owner_ = owner;
        emit changed();
    }
}

void LibraryWatch::setActive(bool active, const QObject* view) {
    const bool wasActive = isActive();
    if (active) {
        views_.insert(view);
    } else {
        views_.remove(view);
    }
    if (isActive() != wasActive) {
        lookAgain();
        emit changed();
    }
}

void LibraryWatch::lookAgain() {
    isLooking_ = isActive();
    if (!isActive()) {
        indexer_.cancel();
        return;
    }
    indexer_.start([this](const Worker::Job& job) {
        // Each report has all the games counted again.
        QDeadlineTimer nextReport(0);
        const auto report = [&] {
            if (nextReport.hasExpired()) {
                nextReport.setRemainingTime(std::chrono::seconds(2));
                job.reply([this] {
                    isBehind_ = true;
                    emit changed();
                });
            }
        };
        Library library(folder_);
        job.reply([this, indexed = indexFolder(library, job.stop(), report)] {
            isLooking_ = false;
            hasLooked_ = true;
            isBehind_ = false;
            failure_ = indexed ? QString() : indexed.error();
            emit changed();
        });
    });
}

QString LibraryWatch::caveat() const {
    if (isBehind_) {
        return tr("Still reading your games, so some are not counted yet.");
    }
    return failure_.isEmpty() ? QString() : tr("Some games could not be counted: %1").arg(failure_);
}

} // namespace classmate
