#pragma once

#include "core/game/game.h"

namespace classmate {

/// The small repertoire that comes with the program for that side. Each move's comment is its reason, in the
/// language in use. Lines that reach the same position go on in one of them only.
Game starterRepertoire(Color side);

} // namespace classmate
