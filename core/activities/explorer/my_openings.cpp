#include "core/activities/explorer/my_openings.h"

#include "core/openings/openings.h"
#include "core/text/words.h"

namespace classmate {

MyOpenings::MyOpenings(const DataFolder& folder, const Profiles& profiles) : watch_(folder, profiles) {
    connect(&watch_, &LibraryWatch::changed, this, &MyOpenings::count);
    connect(&profiles, &Profiles::switched, this, [this] {
        openings_ = {};
        isWhole_ = false;
        emit changed();
    });
}

void MyOpenings::setColor(Color color) {
    if (std::exchange(color_, color) != color) {
        emit changed();
    }
}

void MyOpenings::count() {
    isCounted_ = false;
    if (!watch_.isActive()) {
        counter_.cancel();
        return;
    }
    counter_.start([this, owner = watch_.owner(), isComplete = watch_.isComplete()](const Worker::Job& job) {
        Library library(watch_.folder());
        job.reply([this, isComplete,
                   found = withSoundIndex(library, [&] { return ownOpeningsIn(library, owner); })] {
            openings_ = found.value_or(ByColor<std::vector<OwnOpening>>());
            failure_ = found ? QString() : found.error();
            isCounted_ = true;
            isWhole_ = isComplete;
            emit changed();
        });
    });
}

QString MyOpenings::verdict() const {
    if (!failure_.isEmpty()) {
        return tr("Your games could not be counted: %1").arg(failure_);
    }
    if (!isWhole_) {
        return {};
    }
    if (const auto place = worst()) {
        const OwnOpening& opening = openings()[*place];
        const bool isTied = std::ranges::count_if(openings(), [&](const OwnOpening& other) {
                                return other.results.games >= gamesToJudgeAnOpening &&
                                       other.results.scoreOf(color_) <= opening.results.scoreOf(color_);
                            }) > 1;
        const QString sentence =
            isTied ? tr("Of the openings that you play often, none scores worse than this one: %1.")
                   : tr("Of the openings that you play often, this one scores worst: %1.");
        return sentence.arg(nameOfOpening(opening.key)) + ' ' +
               tr("You got %1 of the points in %Ln game(s).", nullptr, opening.results.games)
                   .arg(shareOfPoints(opening, color_));
    }
    if (openings().empty()) {
        return tr("You have no finished games with this colour yet. Play one, or import your games.");
    }
    return openings().front().results.games < gamesToJudgeAnOpening
               ? tr("It takes %n game(s) in one opening to tell how it goes for you.", nullptr,
                    gamesToJudgeAnOpening)
               : tr("You get at least half of the points in each opening that you play often.");
}

QString shareOfPoints(const OwnOpening& opening, Color side) {
    return Words::tr("%1%").arg(qRound(100 * opening.results.scoreOf(side)));
}

} // namespace classmate
