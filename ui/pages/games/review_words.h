#pragma once

#include "core/coach/assessment.h"
#include "core/game/game.h"

#include <QString>

// The labels that the page and its printout share.
namespace classmate {

struct Heading {
    /// The title or the players.
    QString name;
    /// The result and the opening.
    QString facts;
};

/// As `playerName`, but a teacher reads the name of the `visited` learner in place of "You".
QString nameInReview(const Game& game, Color side, const QString& visited);

Heading headingPartsOf(const Game& game, const QString& visited = {});
/// Both in one line.
QString headingOf(const Game& game);

/// Such as "48%", or a dash if that side has not moved.
QString accuracyText(std::span<const Assessment> moves, Color side);

/// Such as "1 mistake, 2 blunders".
QString faultCountText(std::span<const Assessment> moves, Color side);

} // namespace classmate
