#pragma once

#include "core/activities/presenting/slide.h"
#include "core/coach/assessment.h"
#include "core/game/game.h"

#include <memory>

namespace classmate {

struct PuzzleTask;

/// A presentation. It has its own copy of what it shows, so nothing that is done in it can change that.
struct Slides {
    std::vector<std::unique_ptr<Slide>> all;
    /// The one to begin with.
    std::size_t first = 0;
};

/// With its comments, marks and variations. `onLeave` gets the place that was reached.
Slides slidesOf(const Game& game, NodeId from = NodeId::start, Color bottom = Color::white,
                std::function<void(NodeId)> onLeave = {});

/// Its demonstration, and each exercise. With no exercise to start `from`, it begins with the demonstration.
/// `onLeave` gets the exercise that was reached, unless the demonstration was on show.
Slides slidesOf(const Lesson& lesson, std::optional<std::size_t> from = std::nullopt,
                const std::function<void(std::size_t)>& onLeave = {});

Slides slidesOf(const PuzzleTask& puzzle);

/// Each asks for a better move than the one that was played. They name nobody.
Slides slidesOf(std::span<const Assessment> mistakes);

} // namespace classmate
