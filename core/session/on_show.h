#pragma once

#include "core/rules/piece.h"

#include <optional>

namespace classmate {

class Session;

/// Presents the game, lesson or puzzle of the present page, from where the person is in it, with that side at
/// the bottom of a game's board.
void presentWhatIsOnShow(Session& session, std::optional<Color> bottom = std::nullopt);

} // namespace classmate
