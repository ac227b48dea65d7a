#pragma once

#include "core/rules/position.h"

#include <string>

namespace classmate {

/// Standard algebraic notation, such as "Nbd2" or "exd8=Q+". The move must be legal, or null ("--").
std::string toSan(const Position& position, Move move);

/// With the move's number in front: "5. Nf3" or "5... Nc6".
std::string toNumberedSan(const Position& position, Move move);

/// Such as "e2e4" or "e7e8q". The null move is "0000".
std::string toUci(Move move);

} // namespace classmate
