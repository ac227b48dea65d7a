#include "core/players/game_setup.h"

#include "core/notation/move_lists.h"

namespace classmate {
namespace {

constexpr ByColor<const char*> playerTags{{"WhitePlayedBy", "BlackPlayedBy"}};
constexpr ByColor<const char*> nameTags{{"White", "Black"}};
constexpr ByColor<const char*> seatTags{{"WhiteProfile", "BlackProfile"}};
/// Its id is empty, and other programs drop a tag that is.
constexpr const char* firstProfileCode = "first";
constexpr const char* givenMovesTag = "GivenMoves";
constexpr const char* repertoireTag = "FollowsRepertoire";

/// The version of our own tags and comment commands. A game without the tag has the first.
constexpr const char* formatTag = "ClassmateFormat";
constexpr int gameFormat = 1;

constexpr Table<Ending, std::string_view, 11> endingCodes{
    {"checkmate", "stalemate", "insufficient-material", "dead-position", "seventy-five-moves", "fivefold",
     "fifty-moves", "threefold", "agreement", "resignation", "timeout"}};

/// For other programs, so it is in English. Classmate reads the "PlayedBy" tags.
std::string storedName(const Player& player) {
    if (!player) {
        return "Person";
    }
    switch (player->kind()) {
    case OpponentSpec::Kind::level: return "Classmate level " + std::to_string(player->number());
    case OpponentSpec::Kind::classic: return "Classmate Classic " + std::to_string(player->number());
    case OpponentSpec::Kind::greedy: return "Classmate Greedy";
    case OpponentSpec::Kind::outside: break;
    }
    return player->engineName();
}

/// Files are edited by hand too, and no sentence may repeat an ending that the game contradicts.
bool isPossible(Outcome outcome, const History& history) {
    switch (outcome.ending) {
    case Ending::agreement: return outcome.result == Result::draw;
    case Ending::resignation:
        return outcome.result != Result::draw || std::ranges::any_of(bothColors, [&](Color color) {
                   return outcome == resignationOutcome(history.current(), color);
               });
    case Ending::timeout: return outcome == timeoutOutcome(history.current(), history.current().sideToMove());
    default: return outcome == claimableOutcome(history);
    }
}

Seats seatsOf(const Game& game) {
    Seats seats;
    for (const Color color : bothColors) {
        if (const QString code = tagOf(game, seatTags[color]); !code.isEmpty()) {
            seats[color] = Seat{code == firstProfileCode ? QString("") : code, tagOf(game, nameTags[color])};
        }
    }
    return seats;
}

} // namespace

std::optional<Color> GameSetup::seatOf(const QString& profile) const {
    const auto found = std::ranges::find_if(
        bothColors, [&](Color color) { return seats[color] && seats[color]->profile == profile; });
    return found == bothColors.end() ? std::nullopt : std::optional(*found);
}

std::optional<Color> GameSetup::learner() const {
    if (isPerson(Color::white) == isPerson(Color::black)) {
        return std::nullopt;
    }
    return isPerson(Color::white) ? Color::white : Color::black;
}

OpponentSpec GameSetup::opponent() const {
    return players[Color::black].value_or(players[Color::white].value_or(OpponentSpec()));
}

GameSetup GameSetup::forPersonToMoveIn(const Position& position) const {
    GameSetup setup{.players = {}, .start = position};
    setup.players[opposite(position.sideToMove())] = opponent();
    return setup;
}

std::string textOf(const Player& player) {
    return player ? player->text() : "person";
}

std::optional<Player> parsePlayer(std::string_view text) {
    const Player player = OpponentSpec::parse(text);
    return player || text == "person" ? std::optional<Player>(player) : std::nullopt;
}

Tags tagsFor(const GameSetup& setup, const QDateTime& now) {
    Tags tags;
    tags.set("Event", "Classmate game");
    setDateAndTime(tags, now);
    tags.set("Round", "-");
    tags.set("White", storedName(setup.players[Color::white]));
    tags.set("Black", storedName(setup.players[Color::black]));
    tags.set("TimeControl", setup.timeControl ? setup.timeControl->text() : "-");
    for (const Color color : bothColors) {
        tags.set(playerTags[color], textOf(setup.players[color]));
    }
    if (setup.isPerson(Color::white) && setup.isPerson(Color::black)) {
        setSeats(tags, setup.seats);
    }
    if (!setup.opening.empty()) {
        tags.set(givenMovesTag, toUciList(setup.opening));
    }
    if (setup.followsRepertoire) {
        tags.set(repertoireTag, "1");
    }
    tags.set(formatTag, std::to_string(gameFormat));
    return tags;
}

void setDateAndTime(Tags& tags, const QDateTime& when) {
    tags.set("Date", when.toString("yyyy.MM.dd").toStdString());
    tags.set("Time", when.toString("HH:mm:ss").toStdString());
}

void setSeats(Tags& tags, const Seats& seats) {
    for (const Color color : bothColors) {
        if (const auto& seat = seats[color]) {
            tags.set(nameTags[color], seat->name.toStdString());
            tags.set(seatTags[color],
                     seat->profile.isEmpty() ? firstProfileCode : seat->profile.toStdString());
        } else {
            tags.remove(seatTags[color]);
        }
    }
}

std::optional<GameSetup> setupOf(const Game& game) {
    // It is then treated as another program's game, which is never written to.
    if (QByteArrayView(game.tags().find(formatTag).value_or("")).toInt() > gameFormat) {
        return std::nullopt;
    }
    GameSetup setup{.timeControl = TimeControl::parse(game.tags().find("TimeControl").value_or("-")),
                    .start = game.position(NodeId::start),
                    .opening = givenMovesOf(game),
                    .followsRepertoire = game.tags().find(repertoireTag) == "1"};
    for (const Color color : bothColors) {
        const auto player = parsePlayer(game.tags().find(playerTags[color]).value_or(""));
        if (!player) {
            return std::nullopt;
        }
        setup.players[color] = *player;
    }
    if (setup.isPerson(Color::white) && setup.isPerson(Color::black)) {
        setup.seats = seatsOf(game);
    }
    return setup;
}

std::vector<Move> givenMovesOf(const Game& game) {
    return readMoveList(game.tags().find(givenMovesTag).value_or(""), game.position(NodeId::start));
}

void setOutcome(Game& game, std::optional<Outcome> outcome) {
    game.setResult(outcome ? outcome->result : Result::unfinished);
    if (outcome) {
        game.tags().set("Termination", outcome->ending == Ending::timeout ? "time forfeit" : "normal");
        game.tags().set("Ending", std::string(endingCodes[outcome->ending]));
    } else {
        game.tags().remove("Termination");
        game.tags().remove("Ending");
    }
}

std::optional<Outcome> outcomeOf(const Game& game) {
    const History history = game.historyAt(game.last());
    const auto automatic = automaticOutcome(history);
    // Players overlook a locked board and play on, and then the result that they wrote down stands.
    const bool wasOverlooked = automatic && automatic->ending == Ending::deadPosition &&
                               game.result() != Result::unfinished && game.result() != Result::draw;
    if (automatic && !wasOverlooked) {
        return automatic;
    }
    const auto code = std::ranges::find(endingCodes.values, game.tags().find("Ending"));
    if (code == endingCodes.values.end() || game.result() == Result::unfinished) {
        return std::nullopt;
    }
    const Outcome stated{game.result(), static_cast<Ending>(code - endingCodes.values.begin())};
    return isPossible(stated, history) ? std::optional(stated) : std::nullopt;
}

} // namespace classmate
