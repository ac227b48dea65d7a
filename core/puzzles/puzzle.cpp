#include "core/puzzles/puzzle.h"

#include "core/rules/legal_moves.h"
#include "core/rules/status.h"

#include <algorithm>

namespace classmate {
namespace {

std::string phaseTag(const Position& position) {
    const Board& board = position.board();
    const int pieces =
        (board.occupied() & ~board.pieces(PieceType::pawn) & ~board.pieces(PieceType::king)).count();
    if (pieces <= 6) {
        return "endgame";
    }
    return pieces > 10 && position.moveNumber() <= 12 ? "opening" : "middlegame";
}

std::string lengthTag(const Puzzle& puzzle) {
    constexpr std::array names{"oneMove", "short", "long", "veryLong"};
    return names[std::min(puzzle.moves.size() / 2, names.size()) - 1];
}

} // namespace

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

std::vector<std::string> tagsFor(const Puzzle& puzzle) {
    const Tactic tactic = tacticBehind(puzzle.start(), puzzle.solution());
    std::vector<std::string> tags = decisiveMotifsOf(tactic);
    if (tactic.outcome.end == LineOutcome::End::mates) {
        tags.emplace_back("mate");
    }
    tags.push_back(phaseTag(puzzle.start()));
    tags.push_back(lengthTag(puzzle));
    std::ranges::sort(tags);
    return tags;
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
