#pragma once

#include "core/coach/assessment.h"
#include "core/game/game.h"
#include "core/library/library.h"

#include <stop_token>

namespace classmate {

/// A copy of all that an export needs, for a job to take.
struct ReviewSnapshot {
    Game game;
    /// One for each move, or none if the game has not been analysed.
    std::vector<Assessment> moves;
    Color side;
    std::vector<std::size_t> keyMoments;
    std::optional<std::size_t> bestMoment;
};

QByteArray annotatedPgnOf(const ReviewSnapshot& review);
QByteArray moveLogOf(const ReviewSnapshot& review);
QByteArray prologFactsOf(const ReviewSnapshot& review);

/// Writes one PGN file, whole or not at all. Gives how many games it holds: those that cannot be read are
/// left out.
tl::expected<int, QString> exportGames(Library& library, std::span<const GameId> games, const QString& path,
                                       const std::stop_token& stop);

} // namespace classmate
