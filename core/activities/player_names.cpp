#include "core/activities/player_names.h"

#include "core/wording/opponents.h"
#include "core/wording/words.h"

namespace classmate {

QString playerName(const GameSetup& setup, Color color) {
    if (const Player& computer = setup.players[color]) {
        return nameOf(*computer);
    }
    return setup.learner() ? Words::tr("You") : nameOf(color);
}

QString playerName(const Game& game, Color color) {
    if (const auto setup = setupOf(game)) {
        return playerName(*setup, color);
    }
    const std::string_view tag = game.tags().find(color == Color::white ? "White" : "Black").value_or("");
    return tag.empty() || tag == "?" ? nameOf(color) : QString::fromUtf8(tag).simplified();
}

} // namespace classmate
