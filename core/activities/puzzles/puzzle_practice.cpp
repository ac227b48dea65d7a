#include "core/activities/puzzles/puzzle_practice.h"

#include "core/activities/puzzles/puzzle_words.h"
#include "core/wording/phrases.h"
#include "core/wording/topics.h"

namespace classmate {

void PuzzlePractice::next() {
    if (isSetOver()) {
        desk().results().clear();
    } else if (isSetFull()) {
        // With no puzzle to follow, the board would be left empty.
        desk().round().showSolution();
        return;
    }
    deal();
}

void PuzzlePractice::deal() {
    const PuzzleTask* left = desk().round().task();
    if (source_.training == Training::inTheHead) {
        constexpr int easierBy = 200;
        PuzzleWish wish = desk().wishFor(source_, isBeginner(desk().learner()));
        wish.rating -= easierBy;
        wish.isForTheHead = true;
        desk().deal(wish, PuzzleRound::Rules::inTheHead);
    } else if (!source_.ownMistakes) {
        desk().deal(desk().wishFor(source_, source_.count > 0));
    } else if (const auto mistake =
                   nextDueMistake(desk().learner(), left ? std::optional(left->start()) : std::nullopt)) {
        desk().deal(*mistake);
    } else {
        desk().cancel();
        desk().round().clear();
    }
}

void PuzzlePractice::record(PuzzleResult result) {
    const PuzzleTask& task = *desk().round().task();
    if (task.mistake() != nullptr) {
        recordPractice(desk().learner(), *task.mistake(), result == PuzzleResult::solved);
    } else if (source_.training == Training::inTheHead) {
        recordTryInTheHead(desk().learner(), *task.puzzle(), result);
    } else {
        recordPuzzleTry(desk().learner(), *task.puzzle(), result);
    }
    desk().results().push_back(result);
}

bool PuzzlePractice::hasNoMistakeDue() const {
    return source_.ownMistakes && mistakesWaiting(desk().learner()).due == 0;
}

bool PuzzlePractice::isSetFull() const {
    const auto done = std::ssize(desk().results());
    return source_.count > 0 &&
           (done >= source_.count || (hasNoMistakeDue() && (done > 0 || phase() == Phase::idle)));
}

bool PuzzlePractice::isSetOver() const {
    return (phase() == Phase::idle || phase() == Phase::finished) && isSetFull();
}

QString PuzzlePractice::status() const {
    if (source_.count > 0) {
        return tr("%1 of %2 done").arg(desk().results().size()).arg(source_.count);
    }
    // Only afterwards, because a high number would give away that the obvious move is wrong.
    const Puzzle* puzzle = phase() == Phase::finished ? desk().round().task()->puzzle() : nullptr;
    return puzzle != nullptr && !isBeginner(desk().learner()) ? tr("Rated %1").arg(puzzle->rating)
                                                              : QString();
}

void PuzzlePractice::complete(Notice& notice) {
    if (isSetOver() && !desk().results().empty()) {
        endSet(notice);
    } else if (notice.kind == Notice::Kind::yourTurn && source_.count > 0 && source_.theme) {
        advise(notice);
    } else if (phase() == Phase::idle && source_.ownMistakes) {
        notice = {.kind = Notice::Kind::coach,
                  .explanation = explainNoneDue(mistakesWaiting(desk().learner()), desk().learner().today()),
                  .offers = {otherPuzzles()}};
    } else if (phase() == Phase::finished) {
        notice.offers.push_back(nextPuzzle());
        if (const OwnMistake* mistake = desk().round().task()->mistake()) {
            recallPattern(notice, *mistake);
        }
    }
}

void PuzzlePractice::advise(Notice& notice) const {
    const Schooling schooling(desk().learner());
    const auto skill = skillOf(*source_.theme);
    if (const Lesson* lesson = skill && !schooling.knows(*skill) ? schooling.lessonFor(*skill) : nullptr) {
        notice.aside = tr("You have not had the lesson on this yet.");
        notice.topic =
            topicOfTheme(codeOf(*source_.theme)).value_or(Topic{lesson->id, tr("Go to the lesson")});
    }
}

void PuzzlePractice::recallPattern(Notice& notice, const OwnMistake& mistake) const {
    const Fault fault = faultIn(mistake.assessment);
    const std::vector<Skill>& skills = fault.allowed.empty() ? fault.missed : fault.allowed;
    for (const MistakeCount& common : commonMistakes(desk().learner())) {
        if (!skills.empty() && common.skill == skills.front() && common.recurs()) {
            notice.aside +=
                ' ' + tr("This kind of mistake has come up in %n game(s) of yours.", nullptr, common.games);
            notice.topic = topicOfTheme(codeOf(common.skill));
        }
    }
}

void PuzzlePractice::endSet(Notice& notice) {
    const QString tally =
        tr("That was the last one. You solved %1 of %2.").arg(solved()).arg(desk().results().size());
    if (phase() == Phase::idle) {
        notice = {Notice::Kind::coach, {tr("All done"), tally}};
    } else {
        notice.aside = joined({notice.aside, tally});
    }
    if (notice.kind == Notice::Kind::right && solved() > missed()) {
        notice.kind = Notice::Kind::celebration;
    }
    notice.offers.push_back(hasNoMistakeDue()
                                ? otherPuzzles()
                                : Notice::Offer{"anotherSet", tr("Another set"), [this] { next(); }, true});
}

Notice::Offer PuzzlePractice::otherPuzzles() const {
    return {"otherPuzzles", tr("Other puzzles"), [&desk = desk()] { emit desk.sourceWanted({}); }, true};
}

} // namespace classmate
