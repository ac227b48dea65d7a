#include "core/activities/authoring/exercise_checks.h"

#include "core/course/exercise_reader.h"
#include "core/course/lesson_writer.h"
#include "core/course/referee.h"
#include "core/course/solution.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "core/text/move_names.h"

namespace classmate {

namespace {

/// It can be read and played through, whatever words are still missing.
course::Section withoutWords(const ExerciseDraft& exercise) {
    course::Section bare{{0, "exercise"}, {{0, "say", "-"}}};
    for (const course::Field& field : exercise.section().in({}).fields) {
        const bool isDressing = QStringList{"say", "heading", "hint", "done", "draft"}.contains(field.key);
        if (QStringList{"mistake", "accept", "clue", "note"}.contains(field.key)) {
            bare.fields.push_back(
                {0, field.key, course::joinWithBar(field.value.section('|', 0, 0).trimmed(), "-")});
        } else if (!isDressing || field.value.isEmpty()) {
            bare.fields.push_back({0, field.key, field.value});
        }
    }
    return bare;
}

QString asSentence(QString cause) {
    cause.replace(0, 1, cause.left(1).toUpper());
    return cause.endsWith('.') || cause.endsWith('!') || cause.endsWith('?') ? cause : QString(cause + '.');
}

std::optional<Explanation> objectionByEngine(const course::Play& play, Move move,
                                             const std::stop_token& stop) {
    std::optional<course::Ruling> ruling;
    // Only what a quick look finds gets a long one.
    for (const std::uint64_t nodes : {20'000U, 200'000U}) {
        Engine engine({.hashMegabytes = 2});
        ruling = course::objectionTo({course::Condition::Kind::sound}, play, move,
                                     {Searches(engine, nodes, stop), stop});
        if (!ruling) {
            return std::nullopt;
        }
    }
    return ruling->explanation;
}

/// A mate that the learner would be turned away with, although the author may not have seen it.
std::optional<Move> overlookedMate(const Exercise& exercise, const Position& position,
                                   std::vector<Move> moves) {
    moves.emplace_back();
    for (const Move move : legalMoves(position)) {
        moves.back() = move;
        if (isCheckmate(position.after(move)) && moves != exercise.solution &&
            branchAt(exercise.accepted, moves) == nullptr && branchAt(exercise.mistakes, moves) == nullptr) {
            return move;
        }
    }
    return std::nullopt;
}

/// Nothing else judges the moves of an exercise that demands them.
std::optional<Checkup> doubtAbout(const Exercise& exercise, std::span<const Move> line,
                                  const std::stop_token& stop) {
    constexpr std::size_t mostPlies = 12;
    course::Play play{*exercise.history, exercise.history->moves().size()};
    for (const Move move : line.first(std::min(line.size(), mostPlies))) {
        const std::vector lead(play.moves().begin(), play.moves().end());
        const bool isLearners = lead.size() % 2 == 0;
        if (const auto mate = isLearners ? overlookedMate(exercise, play.now(), lead) : std::nullopt) {
            return Checkup{
                Checkup::Kind::doubtful,
                Words::tr("%1 is checkmate, but would be turned down. Play it on the board to accept it.")
                    .arg(numberedNameOfMove(play.now(), *mate)),
                lead};
        }
        if (const auto objection = isLearners ? objectionByEngine(play, move, stop) : std::nullopt) {
            //: %1 is a move, and %2 is a sentence on what is wrong with it.
            return Checkup{Checkup::Kind::doubtful,
                           Words::tr("%1 may be a mistake. %2")
                               .arg(numberedNameOfMove(play.now(), move), asSentence(objection->title)),
                           lead};
        }
        play.history.play(move);
    }
    return std::nullopt;
}

Checkup playThrough(const course::Section& section, const std::stop_token& stop) {
    const auto exercise = course::readExercise(section, {}, nullptr);
    if (!exercise) {
        return {Checkup::Kind::faulty, asSentence(exercise.error().cause)};
    }
    if (const auto solved = course::solve(*exercise, 0, stop); !solved) {
        return {Checkup::Kind::faulty, asSentence(solved.error().section(": ", 1))};
    }
    std::optional<Checkup> doubt;
    if (course::isOneOf<course::Exact>(exercise->goal)) {
        doubt = doubtAbout(*exercise, exercise->solution, stop);
        for (const Exercise::Branch& line : exercise->accepted) {
            doubt = doubt ? doubt : doubtAbout(*exercise, line.moves, stop);
        }
    }
    return doubt.value_or(Checkup{Checkup::Kind::ready});
}

} // namespace

QByteArray ExerciseChecks::chessOf(const ExerciseDraft& exercise) {
    return course::writeSections({withoutWords(exercise)});
}

void ExerciseChecks::check(const std::vector<ExerciseDraft>& exercises) {
    QByteArrayList keys;
    course::Sections sections;
    for (const ExerciseDraft& exercise : exercises) {
        if (const QByteArray key = chessOf(exercise); !known_.contains(key) && !keys.contains(key)) {
            keys << key;
            sections.push_back(withoutWords(exercise));
        }
    }
    if (std::exchange(waiting_, keys) == keys) {
        return;
    }
    worker_.start([this, keys, sections](const Worker::Job& job) {
        for (qsizetype index = 0; index < keys.size() && !job.stop().stop_requested(); ++index) {
            job.reply([this, key = keys[index], checkup = playThrough(sections[index], job.stop())] {
                known_.insert(key, checkup);
                waiting_.removeOne(key);
                emit checked();
            });
        }
    });
}

void ExerciseChecks::forget() {
    worker_.cancel();
    known_.clear();
    waiting_.clear();
}

Checkup ExerciseChecks::checkupOf(const ExerciseDraft& exercise) const {
    using enum Checkup::Kind;
    if (exercise.isExact() && !exercise.section().has("solution")) {
        return {lacksSolution};
    }
    if (exercise.task().trimmed().isEmpty()) {
        return {lacksTask};
    }
    for (const ExerciseDraft::Line& line : exercise.lines()) {
        if (line.kind == ExerciseDraft::Line::Kind::mistake && line.branch.words.trimmed().isEmpty()) {
            return {lacksWords, {}, line.branch.moves};
        }
    }
    return known_.value(chessOf(exercise), {checking});
}

} // namespace classmate
