#pragma once

#include "core/game/game.h"

#include <QString>

// Whose game it is. The first profile's id is empty, and its games have no tag.
namespace classmate {

inline QString profileOf(const Game& game) {
    return QString::fromStdString(std::string(game.tags().find("Profile").value_or("")));
}

inline void assignToProfile(Game& game, const QString& id) {
    if (id.isEmpty()) {
        game.tags().remove("Profile");
    } else {
        game.tags().set("Profile", id.toStdString());
    }
}

} // namespace classmate
