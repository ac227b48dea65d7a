#pragma once

#include "core/rules/castling.h"
#include "core/rules/piece.h"

#include <variant>

namespace classmate {

/// What the text of a move other than castling says, before it meets a position.
struct WrittenTravel {
    /// A pawn if it is not given, unless the whole first square is.
    std::optional<PieceType> type;
    std::optional<File> fromFile;
    std::optional<Rank> fromRank;
    Square to;
    std::optional<PieceType> promotion;
    bool captures = false;

    bool operator==(const WrittenTravel&) const = default;
};

using WrittenMove = std::variant<WrittenTravel, Wing>;

/// Reads SAN, long algebraic and UCI as people write them, in UTF-8: with English or German letters or
/// figurines, with or without "x", "=" and "e.p.", and with any check signs or "!?" at the end.
std::optional<WrittenMove> parseWrittenMove(std::string_view text);

} // namespace classmate
