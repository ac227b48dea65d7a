#include "core/engine/table_search.h"

#include "core/rules/legal_moves.h"
#include "core/rules/status.h"

namespace classmate {

namespace {

/// The quickest mate against the longest defence. Nothing if a rule would draw the game first.
std::optional<std::vector<Move>> movesToMate(History history, const std::stop_token& stop) {
    std::vector<Move> moves;
    while (statusOf(history) == Status::ongoing && !stop.stop_requested()) {
        const Position& position = history.current();
        moves.push_back(std::ranges::max(legalMoves(position), {}, [&](Move move) {
            return std::pair(tableScoreOf(position, move, stop), move.promotion());
        }));
        history.play(moves.back());
    }
    return isCheckmate(history.current()) ? std::optional(moves) : std::nullopt;
}

std::optional<Line> lineToMate(History history, Move move, Score score, const std::stop_token& stop) {
    history.play(move);
    auto moves = movesToMate(history, stop);
    if (!moves) {
        return std::nullopt;
    }
    moves->insert(moves->begin(), move);
    return Line{score, *score.matePlies(), *moves};
}

/// Cuts the engine's line where one side would throw the draw away.
Line keptLevel(Position position, Line line, const std::stop_token& stop) {
    const auto slip = std::ranges::find_if(line.moves.begin(), line.moves.end(), [&](Move move) {
        position.make(move);
        return tableResult(position, stop) != TableResult::draw;
    });
    line.moves.erase(std::max(slip, line.moves.begin() + 1), line.moves.end());
    line.score = Score();
    return line;
}

struct RootMoves {
    std::vector<Line> decided;
    std::vector<Move> drawn;
    std::vector<Move> unknown;
};

RootMoves sortOut(const History& history, const std::vector<Move>& onlyMoves, const std::stop_token& stop) {
    const MoveList legal = legalMoves(history.current());
    std::vector<Move> moves;
    std::ranges::copy_if(legal, std::back_inserter(moves),
                         [&](Move move) { return std::ranges::find(onlyMoves, move) != onlyMoves.end(); });
    if (moves.empty()) {
        moves.assign(legal.begin(), legal.end());
    }
    RootMoves root;
    for (const Move move : moves) {
        const auto score = tableScoreOf(history.current(), move, stop);
        if (score == Score()) {
            root.drawn.push_back(move);
        } else if (const auto line = score ? lineToMate(history, move, *score, stop) : std::nullopt) {
            root.decided.push_back(*line);
        } else {
            root.unknown.push_back(move);
        }
    }
    return root;
}

} // namespace

std::optional<TableResult> provenResult(const History& history, const std::stop_token& stop) {
    constexpr int fiftyMoves = 100;
    const Position& position = history.current();
    const auto plies = tableScore(position, stop).value_or(Score()).matePlies();
    if (plies && position.halfmoveClock() + *plies > fiftyMoves && !movesToMate(history, stop)) {
        return std::nullopt;
    }
    return tableResult(position, stop);
}

SearchReport searchWithTables(Engine& engine, const History& history, const SearchLimits& limits,
                              const std::stop_token& stop,
                              const std::function<void(const SearchReport&)>& onProgress) {
    RootMoves root = sortOut(history, limits.onlyMoves, stop);
    if (root.decided.empty() && root.drawn.empty()) {
        return engine.search(history, limits, stop, onProgress);
    }
    SearchReport known{.lines = std::move(root.decided), .depth = 1};
    const auto wins = std::ranges::count_if(known.lines, &Score::isMating, &Line::score);
    if (!root.drawn.empty() && wins < limits.lines) {
        // All draws are alike to the tables. A short search finds the one that keeps most to play for.
        constexpr std::uint64_t nodes = 10'000;
        const SearchReport draws =
            engine.search(history, {.nodes = nodes, .lines = limits.lines, .onlyMoves = root.drawn}, stop);
        for (const Line& line : draws.lines) {
            known.lines.push_back(keptLevel(history.current(), line, stop));
        }
        known.nodes = draws.nodes;
    }
    const auto joined = [&](SearchReport report) {
        report.lines.insert(report.lines.begin(), known.lines.begin(), known.lines.end());
        sortBestFirst(report.lines);
        report.lines.resize(std::min<std::size_t>(report.lines.size(), std::max(limits.lines, 1)));
        return report;
    };
    const auto tell = [&](const SearchReport& report) {
        if (onProgress) {
            onProgress(joined(report));
        }
    };
    if (root.unknown.empty()) {
        const SearchReport none{.depth = known.depth, .nodes = known.nodes};
        tell(none);
        return joined(none);
    }
    SearchLimits rest = limits;
    rest.onlyMoves = root.unknown;
    return joined(engine.search(history, rest, stop, tell));
}

} // namespace classmate
