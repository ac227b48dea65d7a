#pragma once

#include "core/course/goal.h"
#include "core/rules/history.h"
#include "core/skills/skill.h"
#include "core/text/marks.h"

#include <QStringList>

#include <future>

namespace classmate {

namespace course {

/// What the board shows.
struct View {
    Board board;
    Bitboard lastMove;
    Bitboard check;
    Bitboard stars;
    Marks marks;
};

} // namespace course

/// What a lesson shows on the board before it asks anything.
struct Demo {
    /// "FILE:LINE".
    QString place;
    QString sentence;
    /// The board at the start, and after each step.
    std::vector<course::View> frames;
    /// Where the moves start, unless the board has no kings.
    std::optional<History> history;
    std::vector<Move> moves;
    /// As an exercise's.
    std::vector<std::string> claims;
};

struct Exercise {
    struct Option {
        QString label;
        bool isRight;
        QString whyNot;
    };

    /// The author's words on one of the learner's moves in the solution.
    struct Note {
        /// Its place in the solution.
        std::size_t ply;
        QString text;
        /// The move is played for the learner, because it would be unfair to ask for it.
        bool isGiven;
    };

    /// Moves from the start, with the replies, and the author's words for where they end.
    struct Branch {
        std::vector<Move> moves;
        QString words;
        /// What shows a mistake to be one.
        std::vector<Move> sequel;
    };

    /// The lesson's id and its own, as in "pin/3".
    QString id;
    /// "FILE:LINE", and then the chapter if it comes from a study.
    QString place;
    QString heading;
    QString task;
    QString hint;
    /// For after the first move, when a hint about that move would be false.
    QString laterHint;
    /// For the end of the solution, or of any way there if none is given.
    QString praise;
    course::Goal goal;
    /// Where the learner starts. It may have no kings.
    Setup setup;
    /// The moves that led there, if it is a legal position.
    std::optional<History> history;
    /// With the replies. It may be left for the program to find.
    std::vector<Move> solution;
    /// Each ends with the wrong move.
    std::vector<Branch> mistakes;
    /// Other solutions, for `Exact`.
    std::vector<Branch> accepted;
    /// Hints for later moves.
    std::vector<Branch> clues;
    std::vector<Note> notes;
    std::vector<Option> options;
    Marks marks;
    /// The codes of the tactics or the ending that the solution must show.
    std::vector<std::string> claims;
    /// The pieces get new squares each time.
    bool isShuffled = false;
    PieceType picture = PieceType::pawn;
};

/// Null if none has just those moves.
const Exercise::Branch* branchAt(const std::vector<Exercise::Branch>& branches, std::span<const Move> moves);

/// What plans, stars and the path need to know of an exercise.
struct ExerciseOutline {
    QString id;
    course::Goal goal;
    /// Of its solution, if one is given.
    std::size_t plies = 0;
    bool isShuffled = false;
};

struct Lesson {
    struct Body {
        std::optional<Demo> demo;
        std::vector<Exercise> exercises;
    };

    QString id;
    QString title;
    QString summary;
    PieceType picture = PieceType::pawn;
    std::optional<Skill> skill;
    /// One for each exercise. Prefer it, since a built-in lesson's body is read only when it is asked for.
    std::vector<ExerciseOutline> outline;
    std::shared_future<Body> body;

    /// Sets both the body and the outline.
    void fill(Body whole);
    [[nodiscard]] const std::optional<Demo>& demo() const { return body.get().demo; }
    [[nodiscard]] const std::vector<Exercise>& exercises() const { return body.get().exercises; }
};

/// A stretch of the path. A lesson file calls it a unit.
struct Stage {
    QString id;
    QString title;
    std::vector<Lesson> lessons;
};

/// It is played for fun and practice, differs each time, and need not be won to go on.
bool isMiniGame(const Lesson& lesson);
/// About how long it takes a learner who meets it for the first time.
int minutesFor(const Lesson& lesson);

struct Course {
    std::vector<Stage> stages;
    /// The places of the exercises that are left out, because they are unfinished or have no moves.
    QStringList drafts;

    [[nodiscard]] std::vector<const Lesson*> lessons() const;
    /// Null if there is none with that id.
    [[nodiscard]] const Lesson* find(const QString& lesson) const;
    /// The lesson must be one of this course's.
    [[nodiscard]] const Stage& stageOf(const Lesson& lesson) const;
    /// From 1. The stage must be one of this course's.
    [[nodiscard]] int numberOf(const Stage& stage) const {
        return static_cast<int>(&stage - stages.data()) + 1;
    }
    /// Null after the last.
    [[nodiscard]] const Lesson* after(const Lesson& lesson) const;
};

} // namespace classmate
