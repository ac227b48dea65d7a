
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
        known << "after" << "solution" << "mistake" << "shows" << "continues" << "clue";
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
    if (isOneOf<Exact>(goal)) {
        known << "note" << "accept";
    }
    if (isOneOf<Read, Write, Guess, Exact>(goal)) {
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

/// As in "(Nc7+ Kd7) Nb5 Ne6 (Kxe6)": what comes first, the wrong moves, and what follows each.
Parsed<std::vector<Exercise::Branch>> readMistakes(const Field& field, const History& start) {
    static const QRegularExpression shape(R"(^(?:\(([^()]+)\))?([^()]+)(?:\(([^()]+)\))?$)");
    const QString subject = field.value.section('|', 0, 0).trimmed();
    const auto parts = shape.match(subject);
    History reached = start;
    if (const auto led = parts.hasCaptured(1) ? playMoves(field, parts.captured(1), reached) : Parsed<void>();
        !led) {
        return tl::unexpected(led.error());
    }
    std::vector<Exercise::Branch> mistakes;
    for (const QString& word : wordsOf(parts.hasMatch() ? parts.captured(2) : subject)) {
        History wrong = reached;
        const auto sequel = playMoves(field, word, wrong).and_then([&] {
            return parts.hasCaptured(3) ? readMoves(field, parts.captured(3), wrong) : std::vector<Move>();
        });
        if (!sequel) {
            return tl::unexpected(sequel.error());
        }
        const auto moves = wrong.moves().subspan(start.moves().size());
        mistakes.push_back({{moves.begin(), moves.end()}, wordsAfterBar(field.value), *sequel});
    }
    return mistakes;
}

/// A move or a choice, a bar, and the reason against it.
Parsed<void> checkObjection(const Field& field) {
    if (field.value.section('|', 0, 0).trimmed().isEmpty() || wordsAfterBar(field.value).isEmpty()) {
        return faultAt(
            field, Words::tr("missing reason: “%1:” needs what is wrong, then “|”, then why").arg(field.key));
    }
    return {};
}

Parsed<void> addBranches(const Field& field, const History& start, std::vector<Exercise::Branch>& branches) {
    return readBranches(field, start).map([&](const std::vector<Exercise::Branch>& read) {
        branches.insert(branches.end(), read.begin(), read.end());
    });
}

Parsed<void> readNote(const Field& field, Exercise& exercise) {
    const bool isGiven = field.key == "given";
    const auto plyFrom = [&](std::size_t first) {
        return plyOfNote(field, exercise.history->current(), exercise.solution, first);
    };
    for (auto ply = plyFrom(isGiven ? 2 : 0); ply; ply = plyFrom(*ply + 2)) {
        if (std::ranges::count(exercise.notes, *ply, &Exercise::Note::ply) == 0) {
            exercise.notes.push_back({*ply, wordsAfterBar(field.value), isGiven});
            return {};
        }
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
        return readMoves(field, field.value, *exercise.history).map([&](const auto& moves) {
            exercise.solution = moves;
        });
    }
    if (field.key == "marks") {
        return readMarks(field).map([&](const Marks& marks) { exercise.marks = marks; });
    }
    if (field.key == "mistake") {
        return checkObjection(field).and_then(
            [&] { return addBranches(field, *exercise.history, exercise.mistakes); });
    }
    if (field.key == "accept" || field.key == "clue") {
        return addBranches(field, *exercise.history,
                           field.key == "clue" ? exercise.clues : exercise.accepted);
    }
    if (field.key == "wrong") {
        return checkObjection(field).map([&] {
            exercise.options.push_back(
                {field.value.section('|', 0, 0).trimmed(), false, wordsAfterBar(field.value)});
        });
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

Parsed<std::vector<Exercise::Branch>> readBranches(const Field& field, const History& start) {
    if (field.key == "mistake") {
        return readMistakes(field, start);
    }
    return readMoves(field, field.value.section('|', 0, 0), start).map([&](const std::vector<Move>& moves) {
        return std::vector{Exercise::Branch{moves, wordsAfterBar(field.value)}};
    });
}

std::optional<std::size_t> plyOfNote(const Field& field, const Position& start,
                                     std::span<const Move> solution, std::size_t firstPly) {
    static const QRegularExpression shape(R"(^(?:(\d+)\.+ ?)?([^\s|]+) ?\|.)");
    const auto parts = shape.match(QString::fromStdString(withPlainSigns(field.value.toStdString())));
    Position position = start;
    for (std::size_t ply = 0; parts.hasMatch() && ply < solution.size(); ++ply) {
        if (ply % 2 == 0 && ply >= firstPly &&
            (parts.captured(1).isEmpty() || parts.captured(1).toInt() == position.moveNumber()) &&
            readMove(position, parts.captured(2).toStdString()) == solution[ply]) {
            return ply;
        }
        position = position.after(solution[ply]);
    }
    return std::nullopt;
}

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
    } else if (!isOneOf<Win, MateIn, Guess, Exact>(*goal)) {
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
