#pragma once

#include "core/activities/learn/exercise_round.h"
#include "core/course/course_reader.h"
#include "core/course/own_lessons.h"
#include "core/course/stage_test.h"
#include "core/course/standing.h"
#include "core/progress/profiles.h"
#include "core/puzzles/theme.h"
#include "core/settings/settings.h"

namespace classmate {

/// Where the learner is, in the built-in course or in a teacher's file, and what they have earned there.
class LearnActivity : public QObject {
    Q_OBJECT

public:
    /// What has just come to an end.
    enum class Milestone : std::uint8_t { none, lesson, stage, test };

    LearnActivity(Settings& settings, Profiles& profiles, const Environment& environment);

    /// Goes to where the learner left off, unless they are there already.
    void resume();
    /// A lesson of the built-in course.
    void openBuiltIn(const QString& lesson);
    /// At its first exercise without stars. If that is the very first, its demo comes before it.
    void open(const Lesson& lesson);
    /// A test's questions cannot be chosen.
    void goToExercise(std::size_t index);
    void restart();
    void showDemo();
    /// The next exercise, or the next lesson, or after the last one the path. In a test, a question that is
    /// left open counts as missed.
    void goOn();
    /// Or the path, after the last.
    void openNextLesson();
    /// The stage must have enough questions.
    void startTest(const Stage& stage);
    void showPath();
    void showStage(const Stage& stage);
    /// After a change of language. The open exercise or question starts over in the new one.
    void retranslate();

    /// Reads and checks it in the background. If it has faults, the course stays as it is.
    /// With a lesson's id it goes on to `open` that.
    void openFile(const QString& path, const QString& lesson = {});
    void closeFile();
    /// For an author: plays the course from that exercise. From then on no stars and no place are stored.
    void tryOut(Course course, const QString& exercise);

    [[nodiscard]] const Course& course() const;
    /// The one that was chosen or last worked in, or else that of the next lesson.
    [[nodiscard]] const Stage& shownStage() const;
    /// Empty for the built-in course.
    [[nodiscard]] const QString& file() const { return file_; }
    [[nodiscard]] bool isTrial() const { return trialStars_.has_value(); }
    [[nodiscard]] bool isCheckingFile() const { return isChecking_; }
    [[nodiscard]] const LessonFaults& faults() const { return faults_; }
    /// Null while the path is shown. In a test it holds the questions.
    [[nodiscard]] const Lesson* lesson() const { return lesson_; }
    /// Null unless one is being taken.
    [[nodiscard]] const StageTest* test() const { return test_.get(); }
    [[nodiscard]] Milestone milestone() const { return milestone_; }
    [[nodiscard]] bool canShowDemo() const;
    [[nodiscard]] std::size_t exerciseIndex() const { return index_; }
    [[nodiscard]] ExerciseRound& round() { return round_; }
    /// Null if all are complete.
    [[nodiscard]] const Lesson* lessonToTake() const;
    /// As they are now.
    [[nodiscard]] StarsOf starsOf() const;
    [[nodiscard]] std::optional<int> bestScore() const;
    [[nodiscard]] std::optional<Notice> notice();

signals:
    void changed();
    void puzzlesWanted(classmate::PuzzleTheme theme);

private:
    /// `place` is the id of an exercise, or of a lesson.
    void load(const QString& path, const QString& place, const std::optional<StageTest::Bookmark>& test = {});
    void useCourse(std::shared_ptr<const Course> course, const QString& file);
    bool returnTo(const QString& exercise);
    bool returnTo(const std::optional<StageTest::Bookmark>& test);
    void setTest(const Stage& stage, std::uint64_t seed, const std::vector<bool>& answers);
    void remember();
    void record();
    void recordAnswer(bool isRight);
    void startExercise(std::size_t index);
    void leaveLesson();
    [[nodiscard]] QString keyOf(const QString& exercise) const { return starsKeyOf(file_, exercise); }

    Settings& settings_;
    Profiles& profiles_;
    /// A teacher's, or else null.
    std::shared_ptr<const Course> course_;
    /// Fixed at first use, so that `lesson_` stays inside it until `retranslate`.
    mutable const Course* builtIn_ = nullptr;
    QString stage_;
    QString file_;
    LessonFaults faults_;
    bool isChecking_ = false;
    bool isResumed_ = false;
    std::optional<QHash<QString, int>> trialStars_;
    const Lesson* lesson_ = nullptr;
    std::shared_ptr<StageTest> test_;
    Milestone milestone_ = Milestone::none;
    std::size_t index_ = 0;
    Random seeds_;
    ExerciseRound round_;
    Worker checker_;
};

} // namespace classmate
