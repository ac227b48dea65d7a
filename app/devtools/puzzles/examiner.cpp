#include "app/devtools/puzzles/examiner.h"

#include "app/devtools/puzzles/scout.h"
#include "app/devtools/puzzles/themes.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/solver/solver.h"
#include "core/tactics/settling.h"

namespace classmate::finding {

namespace {

constexpr int longestWin = 6;
constexpr int longestMate = 4;
constexpr int longestDefence = 3;
constexpr Score leastWin = Score::centipawns(200);
constexpr Score leastHold = Score::centipawns(-120);

constexpr std::uint64_t glanceNodes = 1'500;
constexpr double glanceMargin = 38;
/// With pawns alone, the score of a win keeps rising as the search goes on.
constexpr double allowanceForPawns = 14;

/// A move is dropped below one margin and accepted from another. Between them, it gets the next, longer
/// search.
struct Hurdle {
    std::uint64_t nodes;
    double drops;
    double accepts;
};

/// They ask for more than `uniquenessMargin`, because another engine's scores differ and it should agree.
constexpr std::array<Hurdle, 4> hurdles{
    {{1'500, 32, 101}, {8'000, 38, 58}, {32'000, 42, 47}, {100'000, 42, 42}}};

/// Whether the solver, who has just moved, has two points more for good.
bool hasCashedIn(const History& line, int leadBefore) {
    const Position& position = line.current();
    const Position& previous = line.positions()[line.moves().size() - 1];
    const Move move = *line.lastMove();
    const int gain = materialLead(position.board(), previous.sideToMove()) - leadBefore;
    return (previous.capturedBy(move) || move.promotion()) &&
           gain - std::max(settle(position).points, 0) >= 2;
}

/// The lines of the last depth that was finished. In the middle of a depth, the best rival may have been
/// refuted and the next not yet looked at.
std::vector<Line> finishedLinesOf(Engine& engine, const History& line, const SearchLimits& limits) {
    SearchReport finished;
    engine.search(line, limits, {}, [&](const SearchReport& report) {
        if (report.depth > finished.depth) {
            finished = report;
        }
    });
    return finished.lines;
}

bool endsInMate(const Puzzle& puzzle) {
    Position position = puzzle.before;
    for (const Move move : puzzle.moves) {
        position.make(move);
    }
    return isCheckmate(position);
}

std::vector<Move> movesOf(const History& line) {
    return {line.moves().begin(), line.moves().end()};
}

/// The line without the last reply. In a slow ending, one move shows too little.
std::vector<Move> upToLastOnlyMove(const History& line) {
    if (line.moves().size() < (isSlowEnding(line.start()) ? 4U : 2U)) {
        return {};
    }
    return {line.moves().begin(), line.moves().end() - 1};
}

/// Whether the line is legal and wins as before, and leaves no new piece to be taken.
bool playsAlike(const Puzzle& sketch, Position changed) {
    Position position = sketch.before;
    for (const Move move : sketch.moves) {
        if (!isLegal(changed, move) || changed.capturedBy(move) != position.capturedBy(move) ||
            changed.checkers() != position.checkers() || pointsOnOffer(changed) != pointsOnOffer(position)) {
            return false;
        }
        position.make(move);
        changed.make(move);
    }
    return isCheckmate(changed) == isCheckmate(position);
}

/// Takes off one of that side's men that plays no part, worth about so many centipawns.
bool removeIdleMan(Puzzle& sketch, Color side, int worth) {
    constexpr ByType<int> worths{{130, 450, 450, 650, 1200, 0}};
    const Board& board = sketch.before.board();
    std::vector<std::pair<int, Square>> candidates;
    for (const Square square : board.pieces(side) & ~board.pieces(PieceType::king)) {
        const int misfit = std::abs(worths[board.typeOn(square)] - worth);
        // A king keeps its shelter.
        if (misfit < worth && distance(square, board.king(side)) > 1) {
            candidates.emplace_back(misfit - distance(square, sketch.moves.back().to()), square);
        }
    }
    std::ranges::sort(candidates);
    for (const auto& [misfit, square] : candidates) {
        Setup setup = sketch.before.setup();
        setup.board.remove(square, board.pieceOn(square));
        if (const auto changed = Position::from(setup); changed && playsAlike(sketch, *changed)) {
            sketch.before = *changed;
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Puzzle> Examiner::workOut(Puzzle sketch, Aim aim) {
    const bool mates = endsInMate(sketch);
    if (mates && sketch.moves.size() == 2) {
        if (matingMoves(sketch.start()).size() > 1) {
            return std::nullopt;
        }
    } else if ((mates || !isPawnEnding(sketch.start())) && !evenOut(sketch, aim)) {
        return std::nullopt;
    }
    // The scout's mate stands as it is, since the engine may take long to see it.
    if (!mates) {
        const std::vector<Move> solution = aim == Aim::win ? winOf(sketch) : defenceOf(sketch.start());
        sketch.moves.resize(1);
        sketch.moves.insert(sketch.moves.end(), solution.begin(), solution.end());
    }
    sketch.id = puzzleIdFor(sketch.start());
    return sketch.moves.size() > 1 ? std::optional(sketch) : std::nullopt;
}

std::optional<Examiner::Choice> Examiner::closestChoiceIn(const Puzzle& sketch) {
    History line(sketch.start());
    const std::span<const Move> solution = sketch.solution();
    if (!endsInMate(sketch)) {
        const auto choice = choiceIn(line, glanceNodes / 2);
        return choice && choice->best.moves.front() == solution.front() ? choice : std::nullopt;
    }
    std::optional<Choice> closest;
    for (std::size_t ply = 0; ply + 1 < solution.size(); ply += 2) {
        const auto choice = choiceIn(line, glanceNodes / 2, solution[ply]);
        if (!choice || choice->second.isMating()) {
            return std::nullopt;
        }
        if (!closest || choice->second > closest->second) {
            closest = choice;
        }
        line.play(solution[ply]);
        line.play(solution[ply + 1]);
    }
    return closest;
}

bool Examiner::evenOut(Puzzle& sketch, Aim aim) {
    constexpr int mostRemoved = 3;
    constexpr int leastGap = 470;
    for (int removed = 0;; ++removed) {
        const auto choice = closestChoiceIn(sketch);
        if (!choice || choice->best.score - choice->second < leastGap) {
            return false;
        }
        // The margin is widest where the two scores lie on either side of level.
        const int gap = choice->best.score - choice->second;
        const int surplus =
            choice->best.score.value() - (aim == Aim::win ? std::max(gap / 2, gap - 350) : 50);
        const Color solver = opposite(sketch.before.sideToMove());
        if (choice->marginFor(aim) >= hurdles[1].accepts || std::abs(surplus) < 100 ||
            removed == mostRemoved ||
            !removeIdleMan(sketch, surplus > 0 ? solver : opposite(solver), std::abs(surplus))) {
            return choice->marginFor(aim) >= glanceMargin;
        }
    }
}

std::vector<Move> Examiner::winOf(const Puzzle& sketch) {
    // To take back what has just been taken is no puzzle.
    const int lead = materialLead(sketch.before.board(), opposite(sketch.before.sideToMove()));
    // A puzzle has no past, so nothing in it may depend on a repetition.
    History line(sketch.start());
    for (int count = 1; count <= longestWin; ++count) {
        if (const auto mates = matingMoves(line.current()); !mates.empty()) {
            line.play(mates.front());
            return count > longestMate || (count == 1 && mates.size() > 1) ? std::vector<Move>()
                                                                           : movesOf(line);
        }
        const auto best = onlyMoveAtGlance(line, Aim::win);
        if (!best) {
            break;
        }
        line.play(best->moves[0]);
        if (!best->score.isMate() && hasCashedIn(line, lead)) {
            return movesOf(line);
        }
        line.play(best->moves[1]);
    }
    return isSlowEnding(line.start()) ? upToLastOnlyMove(line) : std::vector<Move>();
}

std::vector<Move> Examiner::defenceOf(const Position& start) {
    History line(start);
    for (int count = 1; count <= longestDefence && line.occurrences() == 1; ++count) {
        const auto best = onlyMoveAtGlance(line, Aim::hold);
        // A capture, or a choice between two moves, takes no finding.
        if (!best || line.current().capturedBy(best->moves[0]) || countLegalMoves(line.current()) < 3) {
            break;
        }
        line.play(best->moves[0]);
        line.play(best->moves[1]);
    }
    return upToLastOnlyMove(line);
}

bool Examiner::confirms(const Puzzle& puzzle, Aim aim) {
    const bool mates = endsInMate(puzzle);
    // What the engine has learned from the positions nearby would colour its scores.
    engine_.clear();
    std::vector<History> doubtful;
    History line(puzzle.start());
    for (const Move move : puzzle.solution()) {
        if (line.moves().size() % 2 == 0 && !isCheckmate(line.current().after(move))) {
            doubtful.push_back(line);
        }
        line.play(move);
    }
    // Every move takes one hurdle before any takes the next, so that a puzzle fails as early as it can.
    for (const Hurdle& hurdle : hurdles) {
        const bool mayGrow = isPawnEnding(puzzle.start()) && &hurdle != &hurdles.back();
        std::vector<History> rest;
        for (const History& before : doubtful) {
            const Move move = puzzle.solution()[before.moves().size()];
            const auto choice = choiceIn(before, hurdle.nodes, mates ? move : Move{});
            const double margin = choice && choice->best.moves.front() == move ? choice->marginFor(aim) : 0;
            if (margin < hurdle.drops - (mayGrow ? allowanceForPawns : 0)) {
                return false;
            }
            if (margin < hurdle.accepts) {
                rest.push_back(before);
            }
        }
        doubtful = std::move(rest);
    }
    return !mates || isProvedMate(puzzle);
}

bool Examiner::restsOnZugzwang(const Puzzle& puzzle) {
    constexpr std::size_t fewMoves = 15;
    const auto chancesIn = [this](const Position& position) {
        const auto lines = engine_.search(History(position), {.nodes = 20'000}).lines;
        return lines.empty() ? 50 : winningChances(lines.front().score);
    };
    Position position = puzzle.start();
    for (const Move move : puzzle.solution()) {
        position.make(move);
        if (position.sideToMove() == puzzle.before.sideToMove() && !position.inCheck() &&
            legalMoves(position).size() <= fewMoves &&
            100 - chancesIn(position.after(Move::null())) > chancesIn(position) + uniquenessMargin) {
            return true;
        }
    }
    return false;
}

std::optional<Line> Examiner::onlyMoveAtGlance(const History& line, Aim aim) {
    const auto choice = choiceIn(line, glanceNodes);
    const double needed = glanceMargin - (isPawnEnding(line.current()) ? allowanceForPawns : 0);
    return choice && choice->marginFor(aim) >= needed && choice->best.moves.size() > 1
               ? std::optional(choice->best)
               : std::nullopt;
}

std::optional<Examiner::Choice> Examiner::choiceIn(const History& line, std::uint64_t nodes, Move mating) {
    SearchLimits limits{.depth = 24, .nodes = nodes, .lines = mating.isNull() ? 2 : 1};
    std::ranges::remove_copy(legalMoves(line.current()), std::back_inserter(limits.onlyMoves), mating);
    std::vector<Line> lines;
    if (!mating.isNull()) {
        lines.push_back({Score::mateInPlies(1), 0, {mating}});
    }
    if (!limits.onlyMoves.empty()) {
        // With one line to search, half the nodes go as deep.
        limits.nodes = nodes * limits.lines / 2;
        std::ranges::move(finishedLinesOf(engine_, line, limits), std::back_inserter(lines));
    }
    // A first move that is the only legal one asks nothing of the learner.
    if (lines.size() < (line.moves().empty() ? 2U : 1U)) {
        return std::nullopt;
    }
    return Choice{lines[0], lines.size() > 1 ? lines[1].score : Score::matedInPlies(0)};
}

double Examiner::Choice::marginFor(Aim aim) const {
    const bool reachesAim =
        aim == Aim::win ? best.score >= leastWin : best.score >= leastHold && best.score < leastWin;
    // Where there is a mate, a rival that seems only to draw often turns out to win.
    const double doubt = best.score.isMating() ? 10 : 0;
    return reachesAim ? winningChances(best.score) - winningChances(second) - doubt : 0;
}

bool isProvedMate(const Puzzle& puzzle) {
    Position position = puzzle.before;
    for (std::size_t ply = 0; ply < puzzle.moves.size(); position.make(puzzle.moves[ply++])) {
        if (const auto left = static_cast<int>(puzzle.moves.size() - ply + 1) / 2; ply % 2 == 1) {
            const solver::Answer answer = solver::proveMate(position, left);
            if (!answer.isSolved() || answer.depth != left ||
                (left > 1 && answer.keys != std::vector{puzzle.moves[ply]})) {
                return false;
            }
        }
    }
    return true;
}

} // namespace classmate::finding
