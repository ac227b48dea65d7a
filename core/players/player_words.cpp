#include "core/players/player_words.h"

#include "core/players/game_setup.h"
#include "core/text/printable.h"
#include "core/text/words.h"

#include <atomic>

namespace classmate {

namespace {

/// Like the language, it holds for all that the program says, on any thread.
std::atomic<bool>& usesAnimalNames() {
    static std::atomic<bool> used = true;
    return used;
}

struct LevelWords {
    QString title;
    QString expectation;
};

LevelWords wordsOfLevel(int level) {
    const std::array<LevelWords, highestLevel> words{{
        {Words::tr("First steps"),
         Words::tr("Has just learned the moves, and gives pieces away all the time.")},
        {Words::tr("Newcomer"),
         Words::tr("Likes to capture, but often forgets to keep its own pieces safe.")},
        {Words::tr("Beginner"), Words::tr("Takes many of the pieces you leave, and leaves some for you.")},
        {Words::tr("Learner"), Words::tr("Misses simple threats, but can checkmate with a queen or a rook.")},
        {Words::tr("Improver"), Words::tr("Sees most direct attacks, but falls for two-move tricks.")},
        {Words::tr("Hobby player"), Words::tr("Plays sensible moves, with a few big mistakes in a game.")},
        {Words::tr("Keen player"), Words::tr("Guards its pieces, and finds simple tricks of its own.")},
        {Words::tr("Club player"), Words::tr("Punishes most mistakes, but can miss a quiet move.")},
        {Words::tr("Team player"), Words::tr("Seldom gives anything away. You will need a plan.")},
        {Words::tr("Expert"), Words::tr("Looks several moves ahead, and makes few mistakes.")},
        {Words::tr("Master"), Words::tr("Turns small mistakes into wins.")},
        {Words::tr("Champion"), Words::tr("Plays as well as it can. A draw is a triumph.")},
    }};
    return words[std::clamp(level, lowestLevel, highestLevel) - 1];
}

QString causeOf(const OpponentFailure& failure) {
    using Kind = OpponentFailure::Kind;
    switch (failure.kind) {
    case Kind::stopped: return Words::tr("The computer was stopped before it chose a move.");
    case Kind::cannotStart:
        return Words::tr("The engine could not be started. Check that “%1” is there and is a program.")
            .arg(QString::fromStdString(failure.detail));
    case Kind::notAnEngine:
        return Words::tr("The program “%1” does not answer as a UCI chess engine should.")
            .arg(QString::fromStdString(failure.detail));
    case Kind::unknownOption:
        return Words::tr("The engine has no option named “%1”.").arg(excerptOf(failure.detail));
    case Kind::refusedValue:
        return Words::tr("The engine does not allow the setting “%1”.").arg(excerptOf(failure.detail));
    case Kind::silent: return Words::tr("The engine stopped answering, so it was closed.");
    case Kind::crashed: return Words::tr("The engine closed before it gave its answer.");
    case Kind::flooded: return Words::tr("The engine sent far too much text, so it was closed.");
    case Kind::illegalMove:
        return Words::tr("The engine tried to play “%1”, which is not a legal move here.")
            .arg(excerptOf(failure.detail));
    }
    return {};
}

/// PGN writes "?" for what is unknown.
QString knownText(const QString& tag) {
    return tag.trimmed() == "?" ? QString() : printableLine(tag).trimmed();
}

} // namespace

void useAnimalNames(bool used) {
    usesAnimalNames() = used;
}

QString animalName(int level) {
    const std::array<QString, highestLevel> animals{
        Words::tr("Chick"), Words::tr("Mouse"), Words::tr("Rabbit"), Words::tr("Frog"),
        Words::tr("Cat"),   Words::tr("Dog"),   Words::tr("Panda"),  Words::tr("Fox"),
        Words::tr("Wolf"),  Words::tr("Bear"),  Words::tr("Lion"),   Words::tr("Dragon")};
    return animals[std::clamp(level, lowestLevel, highestLevel) - 1];
}

QString opponentName(int level) {
    return usesAnimalNames() ? animalName(level) : Words::tr("Level %1").arg(level);
}

QString nameOf(const OpponentSpec& spec) {
    switch (spec.kind()) {
    case OpponentSpec::Kind::level:
        //: %1 is an animal's name, such as "Rabbit".
        return usesAnimalNames()
                   ? Words::tr("%1 (level %2)").arg(opponentName(spec.number())).arg(spec.number())
                   : opponentName(spec.number());
    case OpponentSpec::Kind::greedy: return Words::tr("Greedy");
    case OpponentSpec::Kind::classic: return Words::tr("Classic %1").arg(spec.number());
    case OpponentSpec::Kind::outside: break;
    }
    return QString::fromStdString(spec.engineName());
}

QString titleOfLevel(int level) {
    return wordsOfLevel(level).title;
}

QString ratingTextOfLevel(int level) {
    const std::optional<int> rating = ratingOfLevel(level);
    //: %1 is a chess rating, such as 600.
    return rating ? Words::tr("about %1").arg(*rating) : Words::tr("full strength");
}

QString whatToExpect(const OpponentSpec& spec) {
    switch (spec.kind()) {
    case OpponentSpec::Kind::level: return wordsOfLevel(spec.number()).expectation;
    case OpponentSpec::Kind::greedy:
        return Words::tr("Follows six simple rules and tells you which it used. Learn them and set a trap.");
    case OpponentSpec::Kind::classic:
        return Words::tr("Tries every move and looks a fixed way ahead, like the first chess programs.");
    case OpponentSpec::Kind::outside: break;
    }
    return Words::tr(
        "Another chess program on this computer. It may be very strong, unless you limit it in Settings.");
}

QString explainSuggestedLevel(int level, int suggested) {
    //: %1 and %2 are opponents' names, such as "Rabbit" or "Level 3".
    const QString sentence = suggested > level
                                 ? Words::tr("You have beaten %1 three times in a row. Are you ready for %2?")
                                 : Words::tr("%1 has won three games in a row. Would you like to try %2?");
    return sentence.arg(opponentName(level), opponentName(suggested));
}

QString describe(GreedyRule rule) {
    switch (rule) {
    case GreedyRule::mate: return Words::tr("Rule 1: Greedy gives checkmate when it sees one.");
    case GreedyRule::capture:
        return Words::tr("Rule 2: Greedy takes the biggest piece that is unguarded, or worth more than the "
                         "piece that takes it.");
    case GreedyRule::rescue:
        return Words::tr("Rule 3: Greedy moves a piece that is in danger to a safe square.");
    case GreedyRule::threat:
        return Words::tr("Rule 4: half of the time, Greedy attacks a piece from a safe square.");
    case GreedyRule::safeMove:
        return Words::tr("Rule 5: Greedy moves any piece to a square where it cannot be taken.");
    case GreedyRule::anyMove: return Words::tr("Rule 6: with no safe move left, Greedy plays any move.");
    }
    return {};
}

QString describe(const OpponentFailure& failure) {
    if (failure.lastWords.empty()) {
        return causeOf(failure);
    }
    return causeOf(failure) + ' ' +
           Words::tr("It last wrote “%1”.").arg(QString::fromStdString(failure.lastWords));
}

QString playerName(const GameSetup& setup, Color color) {
    if (const Player& computer = setup.players[color]) {
        return nameOf(*computer);
    }
    if (const auto& seat = setup.seats[color]) {
        return playerName(seat->name, color);
    }
    return setup.learner() ? Words::tr("You") : nameOf(color);
}

QString playerName(const Game& game, Color color) {
    if (const auto setup = setupOf(game)) {
        return playerName(*setup, color);
    }
    return playerName(tagOf(game, color == Color::white ? "White" : "Black"), color);
}

QString playerName(const QString& tag, Color color) {
    const QString name = knownText(tag);
    return name.isEmpty() ? nameOf(color) : name;
}

QString titleOf(const Game& game) {
    const auto known = [&game](std::string_view name) { return knownText(tagOf(game, name)); };
    if (const QString chapter = known("ChapterName"); !chapter.isEmpty()) {
        const QString study = known("StudyName");
        return study.isEmpty() ? chapter : study + ": " + chapter;
    }
    return game.diagram() || (known("White").isEmpty() && known("Black").isEmpty()) ? known("Event")
                                                                                    : QString();
}

} // namespace classmate
