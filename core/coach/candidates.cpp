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
bool isTrap(const Assessment& move) {
    return move.grade >= Grade::mistake && move.reason && !isMiss(*move.reason) &&
           (move.proof || move.grade == Grade::blunder);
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
        if (const Assessment verdict = assess(searches, history, move); isTrap(verdict)) {
            return commentOn(verdict);
        }
    }
    return std::nullopt;
}

} // namespace classmate
