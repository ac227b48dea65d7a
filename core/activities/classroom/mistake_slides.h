#pragma once

#include "core/activities/presenting/slides.h"
#include "core/standings/class_mistakes.h"

namespace classmate {

/// About as many as a class gets through in one meeting.
inline constexpr std::size_t mostMistakesShown = 18;

/// Each asks the class for the better move, and names nobody.
Slides slidesOf(std::span<const ClassMistake> mistakes, std::size_t first);

} // namespace classmate
