#pragma once

#include "core/library/library.h"
#include "core/players/game_setup.h"

#include <QTime>

namespace classmate {

/// What a list shows of a game.
struct GameEntry {
    GameId id{};
    /// As the tags have them.
    ByColor<QString> names;
    /// Of a study's chapter. Empty if the names serve.
    QString title;
    /// The players of a game that was played in Classmate.
    std::optional<GameSetup> setup;
    /// The side that the learner had, if they played in it.
    std::optional<Color> ownSide;
    /// As in 20260314, with zeros for what is not known.
    int date = 0;
    QTime time;
    int plies = 0;
    Result result = Result::unfinished;
    /// As its file has it, if that is none of the four, such as the "0-0" of a double forfeit.
    QString oddResult;
    /// In English.
    QString opening;
    /// Why the game cannot be read. Nothing else is known then.
    QString error;
};

/// Which games to list, and in what order.
struct GameFilter {
    /// `own` are played here, and `byLearner` adds the imported games under the learner's names.
    enum class Shelf : std::uint8_t { all, own, collection, bin, byLearner };
    enum class Verdict : std::uint8_t { any, won, lost, whiteWins, blackWins, draw, unfinished };
    enum class Order : std::uint8_t { newest, oldest, lastAdded, white, black, longest, shortest };

    /// Other profiles' own games are never listed.
    QString profile;
    Shelf shelf = Shelf::all;
    qint64 collection = 0;
    /// A FEN, or words, each of which must be in a player's name, the title, the event, the opening or a
    /// comment.
    QString search;
    Verdict verdict = Verdict::any;
    std::optional<int> level;
    /// In English. It takes in its variations, whose names go on after a colon.
    QString opening;
    /// The first and last day, as in `GameEntry`.
    std::optional<std::pair<int, int>> dates;
    Order order = Order::newest;

    bool operator==(const GameFilter&) const = default;
};

tl::expected<std::vector<GameId>, QString> findGames(Library& library, const GameFilter& filter,
                                                     const QStringList& ownNames = {});

/// Nothing if the text is words. If it is meant as a FEN and is none, the error is a whole sentence.
std::optional<tl::expected<Position, QString>> positionSought(const QString& search);

/// From its code in the index.
Result resultWithCode(const QString& code);

/// Quick enough for the window's thread. If the game is gone, the entry says so.
GameEntry entryOf(Library& library, GameId id, const QStringList& ownNames = {}, const QString& profile = {});

/// What there is to filter by.
struct FilterChoices {
    /// Each id with its name as it is stored, for `titleOfCollection`.
    std::vector<std::pair<qint64, QString>> collections;
    /// Without their variations.
    QStringList openings;
    /// The latest first.
    std::vector<int> years;

    bool operator==(const FilterChoices&) const = default;
};

FilterChoices filterChoicesOf(Library& library);
/// Its id, if it has a game outside the bin.
std::optional<qint64> collectionNamed(Library& library, const QString& name);

} // namespace classmate
