#include "app/devtools/puzzles/examiner.h"

#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/settling.h"

namespace classmate::finding {
namespace {

constexpr int longestSolution = 5;
constexpr Score leastWin = Score::centipawns(200);

/// Whether the solver, who has just moved, has two points more for good.
bool hasCashedIn(const History& line, int leadBefore) {
    const Position& position = line.current();
    const Position& previous = line.positions()[line.moves().size() - 1];
    const Move move = *line.lastMove();
    const int gain = materialLead(position.board(), previous.sideToMove()) - leadBefore;
    return (previous.capturedBy(move) || move.promotion()) &&
           gain - std::max(settle(position).points, 0) >= 2;
}

/// A trapped or forked piece can often be collected in several ways. The puzzle then ends with the move that
/// made it sure, if the coach can prove that much. `line` has the reply to that move too.
std::optional<std::vector<Move>> upToThePoint(const History& line) {
    const std::span<const Move> moves = line.moves().first(line.moves().size() - 1);
    const Tactic tactic = tacticBehind(line.start(), moves);
    const auto finding = tactic.mainFinding();
    if (tactic.outcome.end != LineOutcome::End::open || tactic.outcome.points < 2 || !finding ||
        finding->ply + 1 != moves.size()) {
        return std::nullopt;
    }
    return std::vector(moves.begin(), moves.end());
}

} // namespace

std::optional<std::vector<Move>> Examiner::solutionOf(const History& history, Rigour rigour) {
    const Color solver = history.current().sideToMove();
    // To take back what has just been taken is no puzzle.
    const int lead = materialLead(history.positions()[history.moves().size() - 1].board(), solver);
    // A puzzle has no past, so nothing in it may depend on a repetition.
    History line(history.current());
    bool seesMate = false;
    for (int count = 1; count <= longestSolution; ++count) {
        if (const auto mates = matingMoves(line.current()); !mates.empty()) {
            if (count == 1 && mates.size() > 1) {
                return std::nullopt;
            }
            line.play(mates.front());
            return std::vector(line.moves().begin(), line.moves().end());
        }
        const auto best = onlyWin(line, rigour);
        if (!best) {
            return count > 1 && !seesMate ? upToThePoint(line) : std::nullopt;
        }
        line.play(best->moves[0]);
        seesMate = best->score.isMate();
        if (!seesMate && hasCashedIn(line, lead)) {
            return std::vector(line.moves().begin(), line.moves().end());
        }
        line.play(best->moves[1]);
    }
    return std::nullopt;
}

bool Examiner::confirms(const Puzzle& puzzle, Rigour rigour) {
    engine_.clear();
    History line(puzzle.start());
    for (const Move move : puzzle.solution()) {
        const auto passes = [&](Rigour bar) {
            const auto best = onlyWin(line, bar);
            return best && best->moves.front() == move;
        };
        // A wide margin seldom melts away, so it is spared the long search.
        if (line.moves().size() % 2 == 0 && !isCheckmate(line.current().after(move)) &&
            !passes({rigour.nodes / 16, rigour.margin + 12}) && !passes(rigour)) {
            return false;
        }
        line.play(move);
    }
    return true;
}

double Examiner::roughMarginOf(const History& history, Move move) {
    const std::vector<Line> lines =
        engine_.search(History(history.current()), {.nodes = 1'000, .lines = 2}).lines;
    if (lines.size() < 2 || lines[0].moves.front() != move) {
        return 0;
    }
    const double shortOfWin = std::max(winningChances(leastWin) - winningChances(lines[0].score), 0.0);
    return winningChances(lines[0].score) - winningChances(lines[1].score) - shortOfWin;
}

std::optional<Line> Examiner::onlyWin(const History& history, Rigour rigour) {
    const std::vector<Line> lines =
        engine_.search(history, {.depth = 22, .nodes = rigour.nodes, .lines = 2}).lines;
    if (lines.empty() || lines[0].score < leastWin || lines[0].moves.size() < 2) {
        return std::nullopt;
    }
    // A first move that is the only legal one asks nothing of the learner.
    const bool isUnique =
        lines.size() == 1 ? !history.moves().empty()
                          : winningChances(lines[0].score) - winningChances(lines[1].score) >= rigour.margin;
    if (!isUnique) {
        return std::nullopt;
    }
    return lines[0];
}

} // namespace classmate::finding
