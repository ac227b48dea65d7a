#include "core/coach/candidates.h"

#include "core/coach/analysis.h"
#include "core/rules/legal_moves.h"

#include <algorithm>

namespace classmate {

namespace {

bool stopsShort(const Line& line) {
    constexpr int fewestPlies = 4;
    return std::ssize(line.moves) < line.score.matePlies().value_or(fewestPlies);
}

/// To pass up a gain is a pity, but no trap.
std::optional<Comment> asTrap(const Assessment& move) {
    constexpr int pawn = 100;
    if (!move.reason || isMiss(*move.reason)) {
        return std::nullopt;
    }
    if (move.grade == Grade::blunder || (move.grade == Grade::mistake && move.proof)) {
        return commentOn(move);
    }
    const auto comment = move.best.score - move.played.score >= pawn ? commentOn(move) : std::nullopt;
    const bool isPunished = comment && comment->answer && comment->answer->force >= Story::Force::threat;
    return isPunished ? comment : std::nullopt;
}

} // namespace

Line checkedLine(const Searches& searches, const History& history, const Line& line) {
    Line checked = line;
    if (stopsShort(line)) {
        const Line own = searches.afresh().lineAfter(history, line.moves.front());
        if (own.score.isMating() == line.score.isMating() && own.score.isMated() == line.score.isMated()) {
            checked.moves = own.moves;
        }
    }
    checked.moves = confirmed(searches.afresh(), history, checked).moves;
    return checked;
}

Comment commentOnLine(const History& history, const Line& best, const Line& line) {
    return commentOn(assess(history, best, line)).value();
}

std::optional<Comment> findTrap(const Searches& searches, const History& history, const People& people) {
    constexpr double natural = 0.08;
    std::vector<Move> moves;
    std::ranges::copy_if(legalMoves(history.current()), std::back_inserter(moves),
                         [&](Move move) { return people.chanceOf(move) >= natural; });
    std::ranges::sort(moves, std::greater(), [&people](Move move) { return people.chanceOf(move); });
    for (const Move move : moves) {
        if (auto trap = asTrap(assess(searches, history, move))) {
            return trap;
        }
    }
    return std::nullopt;
}

} // namespace classmate
