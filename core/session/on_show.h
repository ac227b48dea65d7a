#pragma once

#include "core/activities/presenting/slides.h"

namespace classmate {

class Session;

/// The game, lesson or puzzle of the present page, from where the person is in it. None on other pages.
Slides slidesOnShow(Session& session, std::optional<Color> bottom);

} // namespace classmate
