#include "core/course/exercise_reader.h"
#include "core/text/words.h"

namespace classmate::course {
namespace {

/// In the order of `Condition::Kind`.
const QStringList& conditionNames() {
    static const QStringList names{"move",    "to",           "capture",     "check",      "block",
                                   "castle",  "castle-short", "castle-long", "en-passant", "promote",
                                   "develop", "centre",       "defend",      "attack",     "stalemate",
                                   "gain",    "safe",         "sound"};
    return names;
}

Parsed<int> readNumber(const Field& field, const QStringList& words, int highest) {
    const int number = words.size() == 2 ? words[1].toInt() : 0;
    if (number < 1 || number > highest) {
        return faultAt(
            field,
            Words::tr("unreadable goal: “%1” takes one number from 1 to %2").arg(words[0]).arg(highest));
    }
    return number;
}

Parsed<Bitboard> readSquares(const Field& field, const QStringList& words) {
    if (words.size() < 2) {
        return faultAt(field, Words::tr("unreadable goal: “%1” needs at least one square").arg(words[0]));
    }
    Bitboard squares;
    for (const QString& word : words.mid(1)) {
        const auto square = readSquare(field, word);
        if (!square) {
            return tl::unexpected(square.error());
        }
        squares |= *square;
    }
    return squares;
}

Parsed<Goal> readCollect(const Field& field, const QStringList& words) {
    const qsizetype with = words.indexOf("with");
    return readSquares(field, words.mid(0, with)).and_then([&](Bitboard stars) -> Parsed<Goal> {
        if (with < 0) {
            return Collect{stars};
        }
        return readPieceName(field, words.mid(with + 1).join(' ')).map([stars](PieceType mover) {
            return Goal(Collect{stars, mover});
        });
    });
}

constexpr int mostPoints = 39;

Parsed<Condition> readCondition(const Field& field, const QStringList& words) {
    using enum Condition::Kind;
    const qsizetype index = conditionNames().indexOf(words.value(0));
    if (index < 0) {
        return faultAt(field, Words::tr("unknown goal: “%1”").arg(quoted(words.value(0))));
    }
    const auto kind = static_cast<Condition::Kind>(index);
    const QString argument = words.mid(1).join(' ');
    if (kind == gain) {
        return readNumber(field, words, mostPoints).map([](int points) {
            return Condition{.kind = gain, .points = points};
        });
    }
    if (kind == to) {
        return readSquares(field, words).map([](Bitboard squares) {
            return Condition{.kind = to, .destinations = squares};
        });
    }
    if ((kind == move && argument.size() != 2) || (kind == promote && !argument.isEmpty())) {
        return readPieceName(field, argument).map([kind](PieceType piece) { return Condition{kind, piece}; });
    }
    if (kind == move || kind == defend || kind == attack || (kind == capture && !argument.isEmpty())) {
        return readSquare(field, argument).map([kind](Square square) {
            return Condition{.kind = kind, .square = square};
        });
    }
    if (!argument.isEmpty()) {
        return faultAt(field, Words::tr("unreadable goal: a comma is missing after “%1”").arg(words[0]));
    }
    return Condition{kind};
}

Parsed<Goal> readConditions(const Field& field) {
    MoveThat goal;
    for (const QString& part : field.value.toLower().split(',')) {
        const auto condition = readCondition(field, wordsOf(part));
        if (!condition) {
            return tl::unexpected(condition.error());
        }
        goal.conditions.push_back(*condition);
    }
    return goal;
}

} // namespace

Parsed<Goal> readGoal(const Field& field) {
    const QStringList words = wordsOf(field.value.toLower());
    const QString name = words.value(0);
    if (name == "draw" && words.size() > 1) {
        return readNumber(field, words, Draw::longest).map([](int moves) { return Goal(Draw{moves}); });
    }
    static const std::vector<std::pair<QString, Goal>> plainGoals{
        {"answer", Answer{}}, {"capture-all", Collect{}}, {"read", Read{}},
        {"write", Write{}},   {"checkmate", Finish{}},    {"new-queen", Finish{true}},
        {"draw", Draw{}},     {"guess", Guess{}},         {"exact", Exact{}}};
    for (const auto& [plainName, goal] : plainGoals) {
        if (name == plainName && words.size() > 1) {
            return faultAt(field, Words::tr("unreadable goal: nothing may follow “%1”").arg(name));
        }
        if (name == plainName) {
            return goal;
        }
    }
    if (name == "find" || name == "find-one") {
        return readSquares(field, words).map([&](Bitboard squares) {
            return Goal(Find{squares, name != "find"});
        });
    }
    if (name == "collect") {
        return readCollect(field, words);
    }
    if (name == "mate") {
        return readNumber(field, words, MateIn::longest).map([](int moves) { return Goal(MateIn{moves}); });
    }
    if (name == "win") {
        return readNumber(field, words, mostPoints).map([](int points) { return Goal(Win{points}); });
    }
    if (name == "race") {
        return readNumber(field, words, Race::deepest).map([](int depth) { return Goal(Race{depth}); });
    }
    if (name == "name-squares" || name == "find-squares") {
        constexpr int mostSeconds = 600;
        return readNumber(field, words, mostSeconds).map([&](int seconds) {
            return Goal(Sprint{std::chrono::seconds(seconds), name == "name-squares"});
        });
    }
    return readConditions(field);
}

Parsed<PieceType> readPieceName(const Field& field, const QString& word) {
    static const QStringList names{"pawn", "knight", "bishop", "rook", "queen", "king"};
    const qsizetype index = names.indexOf(word.toLower());
    if (index < 0) {
        return faultAt(field,
                       Words::tr("unknown piece: “%1” is none of %2").arg(quoted(word), names.join(", ")));
    }
    return allPieceTypes[index];
}

Parsed<Square> readSquare(const Field& field, const QString& word) {
    if (const auto square = Square::parse(word.toStdString())) {
        return *square;
    }
    return faultAt(field, Words::tr("unknown square: “%1” is not between a1 and h8").arg(quoted(word)));
}

QStringList wordsOf(const QString& value) {
    return QString(value).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
}

} // namespace classmate::course
