#pragma once

#include "core/course/course.h"
#include "core/course/fields.h"

namespace classmate {

/// An exercise as its author works on it. It changes single fields of the file's own text, so all that it
/// does not know of stays. Texts are read and written in the language in use, where the file has that.
class ExerciseDraft {
public:
    /// From the start of the exercise, with the replies.
    using Moves = std::vector<Move>;

    struct Line {
        enum class Kind : std::uint8_t { solution, accepted, mistake };

        Kind kind;
        Exercise::Branch branch;
        /// Its place among the section's fields.
        std::size_t field;

        /// With what follows a mistake.
        [[nodiscard]] Moves allMoves() const;
    };

    /// What the author can say at the end of some moves.
    enum class Remark : std::uint8_t { none, hint, clue, note, praise, acceptance, objection };

    explicit ExerciseDraft(course::Section section) : section_(std::move(section)) {}
    /// On the usual board, with a name that no other exercise has had, so that it inherits no stars.
    static ExerciseDraft blank();
    [[nodiscard]] ExerciseDraft copyWithNewName() const;

    [[nodiscard]] const course::Section& section() const { return section_; }
    [[nodiscard]] bool isMarkedUnfinished() const { return section_.text("draft") == "yes"; }
    void markUnfinished(bool isUnfinished) { set("draft", isUnfinished ? "yes" : ""); }

    [[nodiscard]] QString task() const { return text("say"); }
    void setTask(const QString& task) { set("say", task); }
    [[nodiscard]] QString heading() const { return text("heading"); }
    void setHeading(const QString& heading) { set("heading", heading); }
    /// As the file has it.
    [[nodiscard]] QString goalCode() const { return section_.text("goal"); }
    [[nodiscard]] std::optional<course::Goal> goal() const;
    [[nodiscard]] bool isExact() const;
    /// What only the old goal could use goes with it.
    void setGoal(const QString& code);
    [[nodiscard]] Marks marks() const;
    void setMarks(const Marks& marks);

    /// Where the learner starts. Nothing if that is no legal position.
    [[nodiscard]] std::optional<History> start() const;
    /// Any board, also one without kings.
    [[nodiscard]] Setup setup() const;
    /// Whether it is solved by moves under the whole rules.
    [[nodiscard]] bool takesMoves() const;
    /// The moves that can still be played stay.
    void setStart(const History& start);

    /// The solution, the accepted lines and the mistakes, in that order.
    [[nodiscard]] std::vector<Line> lines() const;
    /// The first that starts with those moves.
    [[nodiscard]] std::optional<Line> lineThrough(std::span<const Move> moves) const;
    /// The line through all but the last move now goes on with that one, and ends there.
    void continueLine(const Moves& moves);
    void addAccepted(const Moves& moves);
    void addMistake(const Moves& moves);
    /// The last of them, and all that follows it.
    void removeMove(const Moves& moves);

    [[nodiscard]] Remark remarkAt(const Moves& moves) const;
    [[nodiscard]] QString wordsAt(const Moves& moves) const;
    void setWordsAt(const Moves& moves, const QString& words);

    /// Gives each wrong move a field of its own, so that its words can change alone.
    void splitMistakes();

private:
    [[nodiscard]] QString text(const char* key) const;
    /// An empty value removes the field.
    void set(const char* key, const QString& value);
    void removeKeys(const QStringList& keys);
    [[nodiscard]] Moves solution() const;
    [[nodiscard]] std::optional<std::size_t> fieldOfWordsAt(const Moves& moves) const;
    void setMoves(const Line& line, const Moves& moves);
    /// Removes all that is said of moves which the learner can no longer come to.
    void dropStrays();
    [[nodiscard]] bool isStray(std::size_t field, const std::vector<Line>& lines) const;

    course::Section section_;
};

} // namespace classmate
