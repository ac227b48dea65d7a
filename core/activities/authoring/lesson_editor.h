#pragma once

#include "core/activities/authoring/exercise_checks.h"
#include "core/activities/authoring/lesson_document.h"
#include "core/activities/authoring/lesson_shelf.h"
#include "core/activities/destination.h"
#include "core/activities/learn/learn_activity.h"

namespace classmate {

/// Makes a lesson on the board. Each change is saved at once, and an exercise is hidden from learners until
/// it has passed its checks.
class LessonEditor : public QObject {
    Q_OBJECT

public:
    /// What a move is that no line has yet.
    enum class Verdict : std::uint8_t { wrong, rightToo, instead };

    LessonEditor(const QString& dataFolder, Settings& settings, Profiles& profiles,
                 const Environment& environment);

    [[nodiscard]] LessonShelf& shelf() { return shelf_; }
    void open(const OwnLesson& lesson);
    void startNew();
    /// Into the open lesson, or a new one. `origin` is the page that shows the game.
    void addFromGame(const ToNewExercise& wanted, Page origin);
    void close();
    /// False if a change is still not in its file.
    bool save();
    void retranslate();

    // All below needs an open lesson.
    [[nodiscard]] bool isOpen() const { return isOpen_; }
    [[nodiscard]] const LessonDocument& document() const { return *document_; }
    [[nodiscard]] const ExerciseDraft& exercise() const { return document_->content().exercise(); }
    [[nodiscard]] Checkup checkupOf(const ExerciseDraft& draft) const { return checks_.checkupOf(draft); }
    [[nodiscard]] std::optional<Page> origin() const { return origin_; }
    [[nodiscard]] const QString& saveError() const { return saveError_; }
    /// Why the last change was not made.
    [[nodiscard]] const QString& refusal() const { return refusal_; }
    void undo();
    void redo();

    /// An empty one is not taken.
    void setTitle(const QString& title);
    void select(std::size_t index);
    [[nodiscard]] bool hasRoom() const {
        return document_->content().exercises.size() < course::mostExercises;
    }
    void addExercise() { insert(ExerciseDraft::blank()); }
    void duplicateExercise() { insert(exercise().copyWithNewName()); }
    void moveExercise(std::size_t place);
    /// The last one leaves a blank one behind.
    void removeExercise();

    void setPosition(const Position& position);
    void setHeading(const QString& heading);
    void setTask(const QString& task);
    void setGoal(const QString& code);
    void setMarks(const Marks& marks);

    [[nodiscard]] MoveInput& input() { return input_; }
    /// The moves that are on the board. They are always the start of a line.
    [[nodiscard]] const std::vector<Move>& path() const { return path_; }
    /// A move after those, of which the author has not yet said what it is.
    [[nodiscard]] std::optional<Move> undecided() const { return undecided_; }
    /// With both. Nothing if the board is no legal position.
    [[nodiscard]] std::optional<History> shownGame() const;
    void goTo(std::vector<Move> path);
    void back();
    [[nodiscard]] std::optional<Move> nextMove() const;
    void forward();
    void decide(Verdict verdict);
    void removeMove();
    /// Those that belong to the moves on the board.
    void setWords(const QString& words);

    /// The open lesson, as learners get it.
    [[nodiscard]] tl::expected<Course, LessonFaults> finishedCourse() const {
        return courseOf(document_->lessonAlone(), document_->title());
    }
    /// From the exercise on show, which must be finished.
    void startPreview();
    /// Null unless the lesson is being tried out.
    [[nodiscard]] LearnActivity* preview() const {
        return preview_ && preview_->lesson() ? preview_.get() : nullptr;
    }

signals:
    void changed();
    /// The author's next step is to write something about the move on the board.
    void wordsWanted();

private:
    void play(Move move);
    void insert(const ExerciseDraft& draft);
    void change(const std::function<void(LessonDocument::Content&)>& edit, const QString& burst = {});
    void changeExercise(const std::function<void(ExerciseDraft&)>& edit, const QString& burst = {});
    /// After any step of the author's.
    void settle();
    void followChecks();
    void endPreview();

    Settings& settings_;
    Profiles& profiles_;
    const Environment& environment_;
    LessonShelf shelf_;
    /// It outlasts `close`, so that the checks can still finish its exercises.
    std::optional<LessonDocument> document_;
    bool isOpen_ = false;
    std::optional<Page> origin_;
    std::vector<Move> path_;
    std::optional<Move> undecided_;
    QString saveError_;
    QString refusal_;
    MoveInput input_;
    std::unique_ptr<LearnActivity> preview_;
    ExerciseChecks checks_;
};

} // namespace classmate
