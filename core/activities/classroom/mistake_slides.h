#pragma once

#include "core/activities/presenting/slides.h"
#include "core/standings/class_mistakes.h"

namespace classmate {

/// Each asks the class for the better move, and names nobody.
Slides slidesOf(std::span<const ClassMistake> mistakes, std::size_t first);

} // namespace classmate
