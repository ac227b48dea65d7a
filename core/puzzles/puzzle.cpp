#include "core/puzzles/puzzle.h"

#include "core/rules/legal_moves.h"
#include "core/rules/status.h"

#include <algorithm>

namespace classmate {

bool Puzzle::hasTag(std::string_view tag) const {
    return std::ranges::find(tags, tag) != tags.end();
}

ThemeSet Puzzle::themes() const {
    // To take a free piece teaches nothing of the fork or the pin that the capture happens to make.
    const bool isFreePiece = hasTag("hangingPiece") && hasTag("oneMove") && !hasTag("mate");
    ThemeSet themes;
    for (const std::string& tag : tags) {
        const auto theme = parsePuzzleTheme(tag);
        if (theme && (!isFreePiece || theme == PuzzleTheme::hangingPiece || !skillOf(*theme))) {
            themes.add(*theme);
        }
    }
    return themes;
}

std::string puzzleIdFor(const Position& start) {
    constexpr std::string_view letters = "0123456789abcdefghijkmnpqrstuvwxyz";
    std::string id = "c";
    for (std::uint64_t bits = start.hash(); id.size() < 7; bits /= letters.size()) {
        id += letters[bits % letters.size()];
    }
    return id;
}

std::vector<Move> matingMoves(const Position& position) {
    std::vector<Move> mates;
    for (const Move move : legalMoves(position)) {
        if (isCheckmate(position.after(move))) {
            mates.push_back(move);
        }
    }
    return mates;
}

} // namespace classmate
