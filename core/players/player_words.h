#pragma once

#include "core/opponents/opponent_spec.h"
#include "core/players/game_setup.h"

#include <QString>

namespace classmate {

/// From now on, levels go by their animals' names as well as by their numbers, or by their numbers alone.
void useAnimalNames(bool used);
QString animalName(int level);
/// For a sentence: "Rabbit", or "Level 3" while animals' names are not used.
QString opponentName(int level);

/// "Rabbit (level 3)", "Greedy", "Classic 4", or an outside engine's name.
QString nameOf(const OpponentSpec& spec);

/// Such as "Beginner".
QString titleOfLevel(int level);

/// "about 600" or "full strength".
QString ratingTextOfLevel(int level);

/// One line on how that opponent plays.
QString whatToExpect(const OpponentSpec& spec);

/// Why another level is suggested, after a run of wins or losses against `level`.
QString explainSuggestedLevel(int level, int suggested);

/// Why Greedy made its last move.
QString describe(GreedyRule rule);

QString describe(const OpponentFailure& failure);

/// "You", the opponent's name, or when two people play, the learner's name or else the colour.
QString playerName(const GameSetup& setup, Color color);

/// The same for a game of ours, and the tag's text for anyone else's.
QString playerName(const Game& game, Color color);

/// From what the game's White or Black tag says.
QString playerName(const QString& tag, Color color);

/// What a study's chapter is called, or the event of a game with no players. Empty when the names serve.
QString titleOf(const Game& game);

} // namespace classmate
