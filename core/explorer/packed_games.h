#pragma once

#include "core/explorer/game_id.h"
#include "core/rules/outcome.h"

#include <string>

namespace classmate {

// Games in about 180 bytes each, laid end to end, so that a search can play through all of them.

/// What a game can lose and never win back.
struct Stock {
    static Stock of(const Board& board);

    /// If not, no moves lead from a position with this stock to one with that.
    [[nodiscard]] bool covers(const Stock& later) const;

    /// A bit for each pawn that has not moved.
    std::uint16_t homePawns;
    ByColor<std::uint8_t> men;
    ByColor<std::uint8_t> pawns;
};

/// What a search needs to choose and count a game.
struct GameLabel {
    GameId id{};
    /// Digests of the two names, and of the id of the profile that a played game belongs to.
    ByColor<std::int64_t> players{};
    std::int64_t profile = 0;
    /// As in 20260314.
    std::int32_t date = 0;
    /// The person's side in a game against the computer. Both, if learners have played at one board, and then
    /// `players` has the digests of their ids.
    ByColor<bool> isLearner{};
    Result result = Result::unfinished;
    bool isDeleted = false;
};

/// The start and the moves.
std::string packLine(const History& history);
void appendGame(std::string& block, const GameLabel& label, std::string_view packedLine);

/// Moves are played unchecked, so a block must be known to be as it was written.
std::int64_t checksumOf(std::string_view block);

/// A view of one game in a block.
struct PackedGame {
    /// Takes the first game off the block.
    static PackedGame takeFrom(std::string_view& block);

    [[nodiscard]] std::size_t plies() const { return moves.size() / sizeof(Move); }
    [[nodiscard]] Move moveAt(std::size_t ply) const;

    GameLabel label;
    Stock atEnd;
    /// Empty for the usual position.
    std::string_view startFen;
    std::string_view moves;
};

} // namespace classmate
