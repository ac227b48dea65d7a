#include "core/activities/games/move_notices.h"
#include "core/activities/presenting/engine_verdict.h"
#include "core/activities/presenting/sequence.h"
#include "core/activities/presenting/slides.h"
#include "core/activities/puzzles/puzzle_task.h"
#include "core/activities/puzzles/puzzle_words.h"
#include "core/coach/coach.h"
#include "core/rules/status.h"
#include "core/text/move_names.h"

namespace classmate {
namespace {

std::span<const Move> solutionOf(const PuzzleTask& task) {
    return task.line.moves().subspan(task.firstPly);
}

std::optional<ClassQuestion::Verdict> judgeAgainst(const PuzzleTask& task, std::span<const Move> tried,
                                                   const std::stop_token& stop) {
    const std::span<const Move> solution = solutionOf(task);
    const auto agreed = static_cast<std::size_t>(std::ranges::mismatch(tried, solution).in1 - tried.begin());
    if (agreed == solution.size()) {
        return {{agreed, {Words::tr("This is the answer"), explainSolution(task).body()}}};
    }
    if (agreed == tried.size()) {
        return rightSoFar(agreed);
    }
    const Position& position = task.line.positions()[task.firstPly + agreed];
    if (position.sideToMove() != task.solver() || isCheckmate(position.after(tried[agreed]))) {
        return std::nullopt;
    }
    Engine engine(coachEngine);
    const auto fault = task.mistake() ? std::optional(task.mistake()->assessment) : std::nullopt;
    const PuzzleTry attempt =
        examineTry(Searches(engine, Coach::nodes, stop), position, tried[agreed], solution[agreed], fault);
    if (attempt.isAsGood) {
        return {{agreed + 1, {Words::tr("That is a strong move too")}}};
    }
    return {{agreed + 1, explainTry(task, attempt)}};
}

/// First what was wrong with the move that was played, and then the better one.
std::vector<Still> lessonOf(const Assessment& mistake, Still question, const std::stop_token& stop) {
    return {question.after(mistake.move()).say(explainWithoutBetterMove(mistake)),
            question.say(explainBestLine(mistake.history(), mistake.best, stop))};
}

std::unique_ptr<Slide> slideOf(const Assessment& mistake, const QString& caption) {
    const Color mover = mistake.before.sideToMove();
    const Move played = mistake.move();
    Still still = Still::of(mistake.history());
    still.caption = caption;
    still.say({toMoveText(mover),
               Words::tr("The game went on with %1, the hollow blue arrow. What is wrong with it, and what "
                         "is better?")
                   .arg(nameOfMove(mistake.before, played)),
               Marks().addArrows(played.from(), played.to(), Mark::Tone::own)});
    return std::make_unique<Sequence>(
        std::vector{still}, mover,
        ClassQuestion{
            [mistake, still](const std::stop_token& stop) { return lessonOf(mistake, still, stop); },
            [mistake](std::span<const Move> tried, const std::stop_token& stop) {
                return judgeAgainst(taskFor(OwnMistake{mistake}), tried, stop);
            }});
}

} // namespace

Slides slidesOf(const PuzzleTask& puzzle) {
    if (const OwnMistake* mistake = puzzle.mistake()) {
        return slidesOf(std::span(&mistake->assessment, 1));
    }
    History start = puzzle.line;
    while (start.moves().size() > puzzle.firstPly) {
        start.takeBack();
    }
    const Still still = Still::of(start).say(explainTask(puzzle));
    const auto answer = [puzzle, still](const std::stop_token& /*stop*/) {
        std::vector<Still> stills = stillsAfter(still, solutionOf(puzzle));
        stills.back().text = explainSolution(puzzle).text();
        return stills;
    };
    Slides slides;
    slides.all.push_back(std::make_unique<Sequence>(
        std::vector{still}, puzzle.solver(), ClassQuestion{answer, std::bind_front(judgeAgainst, puzzle)}));
    return slides;
}

Slides slidesOf(std::span<const Assessment> mistakes) {
    Slides slides;
    for (std::size_t index = 0; index < mistakes.size(); ++index) {
        slides.all.push_back(
            slideOf(mistakes[index], captionAmong(Words::tr("Find a better move"), index, mistakes.size())));
    }
    return slides;
}

} // namespace classmate
