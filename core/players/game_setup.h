#pragma once

#include "core/game/clock.h"
#include "core/game/game.h"
#include "core/opponents/opponent_spec.h"

#include <QDateTime>
#include <QString>

namespace classmate {

/// Empty if the game has no such tag.
inline QString tagOf(const Game& game, std::string_view name) {
    return QString::fromUtf8(game.tags().find(name).value_or(""));
}

/// Who moves a side's pieces: the computer, or else a person.
using Player = std::optional<OpponentSpec>;

/// A learner who plays another person at one board.
struct Seat {
    /// The id, which is empty for the first profile.
    QString profile;
    /// As it was when the game began.
    QString name;

    bool operator==(const Seat&) const = default;
};

/// A guest has none.
using Seats = ByColor<std::optional<Seat>>;

/// What is chosen before a game.
struct GameSetup {
    ByColor<Player> players{{std::nullopt, OpponentSpec()}};
    std::optional<TimeControl> timeControl;
    Position start = Position::initial();
    /// These moves are on the board when the players take over. Nobody has chosen them in the game.
    std::vector<Move> opening;
    /// The computer keeps to the learner's repertoire for as long as that has a move for it.
    bool followsRepertoire = false;
    /// Only if two people play.
    Seats seats;

    [[nodiscard]] bool isPerson(Color color) const { return !players[color]; }
    [[nodiscard]] bool isSelfPlay() const { return !isPerson(Color::white) && !isPerson(Color::black); }
    /// Only such a game says how strong a player is.
    [[nodiscard]] bool isWholeGame() const { return start == Position::initial() && opening.empty(); }
    /// The side of a person who plays against the computer.
    [[nodiscard]] std::optional<Color> learner() const;
    /// Where that learner sits, if two people play.
    [[nodiscard]] std::optional<Color> seatOf(const QString& profile) const;
    /// The computer that plays here, or the usual one if none does.
    [[nodiscard]] OpponentSpec opponent() const;
    /// A game with no clock from that position: a person moves first, against the computer that plays here.
    [[nodiscard]] GameSetup forPersonToMoveIn(const Position& position) const;

    bool operator==(const GameSetup&) const = default;
};

/// "person", or the opponent's own text.
std::string textOf(const Player& player);
std::optional<Player> parsePlayer(std::string_view text);

/// The tags of a game that starts now.
Tags tagsFor(const GameSetup& setup, const QDateTime& now);
void setDateAndTime(Tags& tags, const QDateTime& when);
/// Who they are, and their names as the players'.
void setSeats(Tags& tags, const Seats& seats);

/// Nothing for a game that was not played in Classmate.
std::optional<GameSetup> setupOf(const Game& game);

/// The opening that the game was set up with. The players may have gone back and left it early.
std::vector<Move> givenMovesOf(const Game& game);

/// Stores how the game ended, or that it has not.
void setOutcome(Game& game, std::optional<Outcome> outcome);

/// How the main line ended, as far as the position or the tags say.
std::optional<Outcome> outcomeOf(const Game& game);

} // namespace classmate
