#include "core/activities/puzzles/puzzle_task.h"

#include "core/coach/coach.h"
#include "core/coach/key_moments.h"
#include "core/coach/proof.h"
#include "core/coach/purpose.h"
#include "core/rules/status.h"

namespace classmate {
namespace {

Hint plainHint(const Position& position, Move move, std::optional<Tactic> tactic) {
    if (tactic && tactic->outcome.wins()) {
        return {Hint::Kind::wins, position, move, std::move(tactic)};
    }
    if (position.inCheck()) {
        return {Hint::Kind::leavesCheck, position, move};
    }
    return {position.capturedBy(move) ? Hint::Kind::trades : Hint::Kind::improves, position, move};
}

bool hasDefensiveTheme(const Puzzle& puzzle) {
    return puzzle.has(PuzzleTheme::defensiveMove) || puzzle.has(PuzzleTheme::equality);
}

/// Less than a knight is not what a defence is about, even if it is won on the way.
bool isThePoint(const LineOutcome& outcome, const Puzzle& puzzle) {
    constexpr int leastPrize = 3;
    return outcome.end == LineOutcome::End::mates ||
           (outcome.wins() && (outcome.points >= leastPrize || !hasDefensiveTheme(puzzle)));
}

/// Searched from the solution's end, because the engine may not see that far from its start.
Line outlookOf(const Searches& searches, const PuzzleTask& task) {
    const std::span<const Move> solution = task.line.moves().subspan(task.firstPly);
    Line line = endsGame(statusOf(task.line)) ? Line() : searches.bestLine(task.line);
    line.moves.insert(line.moves.begin(), solution.begin(), solution.end());
    line.score = -line.score;
    return line;
}

std::optional<std::size_t> zugzwangIn(const Searches& searches, const PuzzleTask& task) {
    constexpr double leastDrop = 20;
    for (std::size_t ply = task.firstPly; ply < task.line.moves().size(); ply += 2) {
        const Position& after = task.line.positions()[ply + 1];
        if (after.inCheck() || endsGame(statusOf(History(after)))) {
            continue;
        }
        const History passed(after.after(Move::null()));
        if (!endsGame(statusOf(passed)) &&
            dropOf(-searches.bestLine(passed).score, searches.bestLine(History(after)).score) >= leastDrop) {
            return ply;
        }
    }
    return std::nullopt;
}

} // namespace

const Tactic* PuzzleTask::tactic() const {
    const Hint& first = hints.front();
    return first.kind == Hint::Kind::wins ? &*first.tactic : nullptr;
}

bool PuzzleTask::isDefence() const {
    // Lichess also calls it a defensive move if the quiet one comes last, in a line that wins.
    const Hint::Kind first = hints.front().kind;
    return puzzle() != nullptr && hasDefensiveTheme(*puzzle()) &&
           (first == Hint::Kind::meetsThreat || first == Hint::Kind::leavesCheck);
}

bool PuzzleTask::endsInMate() const {
    return isCheckmate(line.current());
}

void PuzzleTask::solveWith(const Line& better) {
    const History before(start());
    const auto proof = proofOf(start(), better);
    hints = {plainHint(start(), better.moves.front(),
                       proof.has_value() ? std::optional(tacticOf(*proof)) : std::optional<Tactic>())};
    hints.front().idea = plainIdeaAmong(ideasAlong(before, better));
    line = before;
    line.play(better.moves.front());
}

void PuzzleTask::mateWith(const History& played) {
    line = played;
    const std::span<const Move> moves = line.moves().subspan(firstPly);
    hints.front() = {Hint::Kind::wins, start(), moves.front(), tacticOf(start(), moves)};
    zugzwang.reset();
}

PuzzleTask taskFor(const Puzzle& puzzle) {
    PuzzleTask task{puzzle, History(puzzle.before), 1};
    for (const Move move : puzzle.moves) {
        task.line.play(move);
    }
    Engine engine(coachEngine);
    const Searches searches(engine, Coach::nodes);
    std::optional<Line> outlook;
    History played(puzzle.before);
    for (std::size_t ply = 1; ply < puzzle.moves.size(); ply += 2) {
        played.play(puzzle.moves[ply - 1]);
        if (Tactic tactic = tacticBehind(played.current(), std::span(puzzle.moves).subspan(ply));
            isThePoint(tactic.outcome, puzzle)) {
            task.hints.push_back(plainHint(played.current(), puzzle.moves[ply], std::move(tactic)));
        } else {
            Line rest = outlook ? *outlook : outlook.emplace(outlookOf(searches, task));
            rest.moves.erase(rest.moves.begin(), rest.moves.begin() + static_cast<std::ptrdiff_t>(ply) - 1);
            task.hints.push_back(hintTowards(searches, played, rest));
        }
        played.play(puzzle.moves[ply]);
    }
    task.outlook = outlook;
    task.zugzwang = puzzle.has(PuzzleTheme::zugzwang) ? zugzwangIn(searches, task) : std::nullopt;
    return task;
}

PuzzleTask taskFor(const OwnMistake& mistake) {
    const Assessment& assessment = mistake.assessment;
    PuzzleTask task{mistake, History(assessment.before), 0};
    task.solveWith(assessment.best);
    return task;
}

std::optional<Move> PuzzleTry::reply() const {
    const std::span<const Move> line =
        losesSomething() ? assessment.proof->line.moves() : assessment.played.moves;
    if (line.size() < 2) {
        return std::nullopt;
    }
    return line[1];
}

PuzzleTry examineTry(const Searches& searches, const Position& position, Move tried, Move solution,
                     const std::optional<Assessment>& fault) {
    constexpr double harmlessDrop = 4;
    const History history(position);
    const Line best = searches.lineAfter(history, solution);
    const Line played = searches.lineAfter(history, tried);
    const double drop = dropOf(best.score, played.score);
    PuzzleTry result{{position, played, best, gradeOf(drop)},
                     best.score.isMating() ? played.score.isMating() : drop < harmlessDrop};
    if (fault) {
        result.isAsGood = putsRight(*fault, assess(history, best, played));
    }
    const auto proof = proofOf(position, played);
    if (proof && proof->loses() && proof->line.moves().size() >= 2 && !result.isAsGood) {
        Assessment& assessment = result.assessment;
        assessment.reason =
            proof->end == LineOutcome::End::isMated ? Reason::allowsMate : Reason::losesMaterial;
        assessment.proof = proof;
        assessment.tactic = tacticOf(proof->line.positions()[1], proof->line.moves().subspan(1));
    }
    if (!result.losesSomething() && played.moves.size() >= 2) {
        History after = history;
        after.play(tried);
        Line answer = played;
        answer.moves.erase(answer.moves.begin());
        answer.score = -played.score;
        result.ideasOfReply = ideasAlong(after, answer);
    }
    if (proof && isGain(*proof, played.score) && isPlainToSee(*proof)) {
        result.gain = proof;
    }
    return result;
}

} // namespace classmate
