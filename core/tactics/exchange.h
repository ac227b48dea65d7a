#pragma once

#include "core/rules/material.h"
#include "core/rules/position.h"

namespace classmate {

/// What a legal move captures, and gains by promoting, before any reply.
inline int pointsTakenBy(const Position& position, Move move) {
    const auto captured = position.capturedBy(move);
    return (captured ? pointsOf(*captured) : 0) + pointsOf(move.promotion().value_or(PieceType::pawn)) -
           pointsOf(PieceType::pawn);
}

/// What a legal move wins, in points, if both sides then capture on its square with their cheapest piece
/// for as long as that pays. Pieces behind others join in, and a piece pinned to its king stays out.
/// It looks at that one square only, so it is an estimate and no proof.
int exchangeValue(const Position& position, Move move);

/// Whether `exchangeValue` is at least `points`. Often much quicker.
bool exchangeReaches(const Position& position, Move move, int points);

} // namespace classmate
