#include "core/coach/searches.h"

#include "core/coach/short_mates.h"
#include "core/engine/table_search.h"
#include "core/rules/status.h"

namespace classmate {
namespace {

/// The ending tables see mates that no learner does. The coach speaks of such a win as of any large lead: by
/// the piece that falls, or the pawn that queens.
Line asLead(Line farMate, int lead) {
    constexpr std::size_t mostPlies = 24;
    farMate.moves.resize(std::min(farMate.moves.size(), mostPlies));
    farMate.score = Score::centipawns(farMate.score.isMating() ? lead : -lead);
    return farMate;
}

} // namespace

Line Searches::bestLine(const History& history) const {
    Line line = bestAmong(history);
    if (line.score.isMate()) {
        extendToMate(history, line);
    }
    return withShortMateProved(history, std::move(line), stop_, std::min(shortMateNodes, 2 * nodes_));
}

Line Searches::lineAfter(const History& history, Move move) const {
    History after = history;
    after.play(move);
    return lineOfLastMove(after, endsGame(statusOf(after)) ? std::nullopt : std::optional(bestLine(after)));
}

Line Searches::bestAmong(const History& history, std::vector<Move> moves) const {
    const SearchLimits limits{.nodes = nodes_, .onlyMoves = std::move(moves)};
    Line line = searchWithTables(engine_, history, limits, stop_).lines.front();
    if (line.moves.size() == 1 && !line.score.isMate()) {
        addSequel(history, line);
    }
    constexpr int nearPlies = 10;
    if (const auto plies = line.score.matePlies(); plies > nearPlies) {
        constexpr int certain = 1000;
        if (isInTables(history.current())) {
            return asLead(line, certain - *plies);
        }
        // The other moves have only a search's scores, and might win as surely.
        if (isInTables(history.current().after(line.moves.front()))) {
            constexpr int clear = 400;
            const Score seen = engine_.search(history, limits, stop_).lines.front().score;
            return asLead(line, std::clamp((line.score.isMating() ? seen : -seen).value(), clear, certain));
        }
    }
    // The grades are made for deep scores, and a short search gives a lead as smaller than it is.
    constexpr std::uint64_t longSearch = 80'000;
    const int percent = nodes_ < longSearch ? 120 : 110;
    if (!line.score.isMate()) {
        line.score = Score::centipawns(line.score.value() * percent / 100);
    }
    return line;
}

/// A move that took the lead just before the search ended has no line yet.
void Searches::addSequel(History history, Line& line) const {
    history.play(line.moves.front());
    if (statusOf(history) == Status::ongoing) {
        const Line rest = engine_.search(history, {.nodes = nodes_ / 4}, stop_).lines.front();
        line.moves.insert(line.moves.end(), rest.moves.begin(), rest.moves.end());
    }
}

/// A line stops short where the search met a position that it already knew.
void Searches::extendToMate(const History& history, Line& line) const {
    History end = history;
    for (const Move move : line.moves) {
        end.play(move);
    }
    while (std::ssize(line.moves) < *line.score.matePlies() && !endsGame(statusOf(end))) {
        const Line rest = engine_.search(end, {.nodes = nodes_ / 8}, stop_).lines.front();
        if (!rest.score.isMate()) {
            return;
        }
        for (const Move move : rest.moves) {
            end.play(move);
            line.moves.push_back(move);
        }
    }
}

Line lineOfLastMove(const History& after, const std::optional<Line>& reply) {
    Line line{.depth = 1, .moves = {*after.lastMove()}};
    if (!reply) {
        line.score = isCheckmate(after.current()) ? Score::mateInPlies(1) : Score();
        return line;
    }
    line.depth += reply->depth;
    line.moves.insert(line.moves.end(), reply->moves.begin(), reply->moves.end());
    line.score = -reply->score;
    if (const auto plies = line.score.matePlies()) {
        line.score = line.score.isMating() ? Score::mateInPlies(*plies + 1) : Score::matedInPlies(*plies + 1);
    }
    // The other side would claim the draw, unless it has something better.
    if (isClaimable(statusOf(after)) && line.score > Score()) {
        return {.score = Score(), .depth = 1, .moves = {line.moves.front()}};
    }
    return line;
}

} // namespace classmate
