#pragma once

#include "core/settings/settings.h"
#include "core/storage/game_document.h"

namespace classmate {

/// Remembers which side of each game the learner has chosen to review. The game's file is left as it is,
/// since other learners share it.
class ReviewedSides {
public:
    static constexpr qsizetype mostGames = 2'000;

    explicit ReviewedSides(Settings& settings) : settings_(settings) {}

    /// Turns to that game. Nothing if no side has been chosen in it.
    std::optional<Color> recall(const GameDocument& document);
    void choose(const GameDocument& document, Color side);
    /// A game is known by its names and its moves, so the choice has to follow a change of those.
    void follow(const GameDocument& document);

private:
    Settings& settings_;
    /// Only to be compared.
    const GameDocument* document_ = nullptr;
    std::optional<Color> side_;
    QString entry_;
};

} // namespace classmate
