
#include "core/course/exercise_reader.h"

#include "core/endings/tables.h"
#include "core/text/move_names.h"
#include "core/text/plain_text.h"
#include "core/text/position_errors.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace classmate::course {
namespace {

Parsed<void> checkKeysFor(const Goal& goal, const Section& section) {
    QStringList known{"goal",  "heading", "say",  "hint",  "done",   "fen",
                      "white", "black",   "turn", "marks", "picture"};
    QStringList needed{"say"};
    if (needsKings(goal)) {
        known << "after" << "solution" << "mistake" << "shows" << "continues";
    }
    if (isOneOf<Find, Answer>(goal)) {
        known << "after" << "shows";
    }
    if (isOneOf<Answer>(goal)) {
        known << "right" << "wrong";
        needed << "right" << "wrong";
    }
    if (isOneOf<Guess>(goal)) {
        known << "note" << "given";
    }
    if (isOneOf<Read, Write, Guess>(goal)) {
        needed << "solution";
    }
    if (isOneOf<Finish>(goal)) {
        known << "shuffle";
    }
    return checkKeys(section, known, needed);
}

Parsed<void> playLeadIn(const Section& section, Exercise& exercise) {
    const Field* after = section.find("after");
    return (after ? playMoves(*after, after->value, *exercise.history) : Parsed<void>()).map([&] {
        exercise.setup = exercise.history->current().setup();
    });
}

Parsed<void> continueFrom(const Exercise* previous, const Section& section, Exercise& exercise) {
    const Field& field = *section.find("continues");
    const bool hasBoard = std::ranges::any_of(std::array{"fen", "white", "black", "turn"},
                                              [&](const char* key) { return section.has(key); });
    if (field.value != "yes" || hasBoard || previous == nullptr || previous->solution.empty()) {
        return faultAt(field, Words::tr("cannot continue: write “continues: yes” in place of a board, after "
                                        "an exercise with a solution"));
    }
    exercise.history = previous->history;
    for (const Move move : previous->solution) {
        exercise.history->play(move);
    }
    return playLeadIn(section, exercise);
}

Parsed<void> readPosition(const Section& section, Exercise& exercise) {
    const auto setup = readBoard(section);
    if (!setup) {
        return tl::unexpected(setup.error());
    }
    exercise.setup = *setup;
    const auto position = Position::from(*setup, Scrutiny::playable);
    const bool mayLackKings = !needsKings(exercise.goal) && !section.has("after") && !section.has("shows");
    const bool pawnOnEndRank = setup->board.pieces(PieceType::pawn).intersects(Bitboard::endRanks());
    if (!position && !mayLackKings) {
        return faultAt(section.head, Words::tr("invalid position: %1").arg(describe(position.error())));
    }
    if (pawnOnEndRank) {
        return faultAt(section.head, Words::tr("invalid position: a pawn stands on the first or last rank"));
    }
    if (!position) {
        return {};
    }
    exercise.history.emplace(*position);
    return playLeadIn(section, exercise);
}

Parsed<std::vector<Move>> readMovesFromStart(const Field& field, const QString& moves,
                                             const Exercise& exercise) {
    History history = *exercise.history;
    return playMoves(field, moves, history).map([&] {
        return std::vector(history.moves().begin() + std::ssize(exercise.history->moves()),
                           history.moves().end());
    });
}

/// A move or a choice, a bar, and the reason against it.
Parsed<void> readObjection(const Field& field, Exercise& exercise) {
    const QString subject = field.value.section('|', 0, 0).trimmed();
    const QString reason = field.value.section('|', 1).trimmed();
    if (subject.isEmpty() || reason.isEmpty()) {
        return faultAt(
            field, Words::tr("missing reason: “%1:” needs what is wrong, then “|”, then why").arg(field.key));
    }
    if (field.key == "wrong") {
        exercise.options.push_back({subject, false, reason});
        return {};
    }
    for (const QString& word : wordsOf(subject)) {
        const auto moves = readMovesFromStart(field, word, exercise);
        if (!moves) {
            return tl::unexpected(moves.error());
        }
        for (const Move move : *moves) {
            exercise.mistakes.emplace_back(move, reason);
        }
    }
    return {};
}

/// One of the learner's moves in the solution, with or without its number, then a bar and the words on it.
Parsed<void> readNote(const Field& field, Exercise& exercise) {
    static const QRegularExpression shape(R"(^(?:(\d+)\.+ ?)?(\S+) ?\| ?(.+)$)");
    const auto parts = shape.match(QString::fromStdString(withPlainSigns(field.value.toStdString())));
    const bool isGiven = field.key == "given";
    Position position = exercise.history->current();
    for (std::size_t ply = 0; parts.hasMatch() && ply < exercise.solution.size(); ++ply) {
        const bool isOpen = ply % 2 == 0 && (!isGiven || ply > 0) &&
                            std::ranges::count(exercise.notes, ply, &Exercise::Note::ply) == 0;
        if (isOpen && (parts.captured(1).isEmpty() || parts.captured(1).toInt() == position.moveNumber()) &&
            readMove(position, parts.captured(2).toStdString()) == exercise.solution[ply]) {
            exercise.notes.push_back({ply, field.value.section('|', 1).trimmed(), isGiven});
            return {};
        }
        position = position.after(exercise.solution[ply]);
    }
    return faultAt(
        field,
        isGiven
            ? Words::tr(
                  "stray note: “given:” needs one of the learner’s moves after the first, then “|”, then why")
            : Words::tr("stray note: “note:” needs one of the learner’s moves that has no note yet, then "
                        "“|”, then the words"));
}

Parsed<void> readDetail(const Field& field, Exercise& exercise) {
    if (field.key == "solution") {
        return readMovesFromStart(field, field.value, exercise).map([&](const auto& moves) {
            exercise.solution = moves;
        });
    }
    if (field.key == "marks") {
        return readMarks(field).map([&](const Marks& marks) { exercise.marks = marks; });
    }
    if (field.key == "mistake" || field.key == "wrong") {
        return readObjection(field, exercise);
    }
    if (field.key == "right") {
        exercise.options.push_back({field.value, true});
    } else if (field.key == "shuffle") {
        if (field.value != "yes" || exercise.setup.board.occupied().count() > mostTableMen) {
            return faultAt(
                field,
                Words::tr("cannot shuffle: write “shuffle: yes”, for a board with three or four pieces"));
        }
        exercise.isShuffled = true;
    }
    return {};
}

} // namespace

std::vector<std::string> readClaims(const Section& section) {
    std::vector<std::string> claims;
    for (const QString& code : wordsOf(section.text("shows"))) {
        claims.push_back(code.toStdString());
    }
    return claims;
}

Parsed<Exercise> readExercise(const Section& section, const Section& lesson, const Exercise* previous) {
    const Field* goalField = section.find("goal");
    if (!goalField) {
        return faultAt(section.head, Words::tr("missing key: a line “%1:” is needed here").arg("goal"));
    }
    const auto goal = readGoal(*goalField);
    if (!goal) {
        return tl::unexpected(goal.error());
    }
    const auto inherited = [&](const char* key) { return (section.find(key) ? section : lesson).text(key); };
    Exercise exercise{.heading = inherited("heading"),
                      .task = section.text("say"),
                      .hint = inherited("hint"),
                      .praise = section.text("done"),
                      .goal = *goal,
                      .claims = readClaims(section)};
    if (isOneOf<Finish, Draw>(*goal) && !section.has("shuffle")) {
        exercise.laterHint = lesson.text("hint");
    } else if (!isOneOf<Win, MateIn, Guess>(*goal)) {
        exercise.laterHint = exercise.hint;
    }
    if (exercise.heading.isEmpty()) {
        exercise.heading = lesson.text("title");
    }
    auto read = checkKeysFor(*goal, section).and_then([&] {
        return section.has("continues") ? continueFrom(previous, section, exercise)
                                        : readPosition(section, exercise);
    });
    for (const Field& field : section.fields) {
        read = read.and_then([&] { return readDetail(field, exercise); });
    }
    // The solution may stand below its notes.
    for (const Field& field : section.fields) {
        if (field.key == "note" || field.key == "given") {
            read = read.and_then([&] { return readNote(field, exercise); });
        }
    }
    if (const Field* picture = (section.has("picture") ? section : lesson).find("picture")) {
        read =
            read.and_then([&] { return readPieceName(*picture, picture->value); }).map([&](PieceType type) {
                exercise.picture = type;
            });
    }
    constexpr std::size_t mostOptions = 4;
    if (read && exercise.options.size() > mostOptions) {
        return faultAt(section.head, Words::tr("too many choices: a question may have %1").arg(mostOptions));
    }
    return read.map([&] { return std::move(exercise); });
}

} // namespace classmate::course
