#pragma once

#include "core/activities/environment.h"
#include "core/activities/learn/demo_player.h"
#include "core/activities/move_input.h"
#include "core/activities/notice.h"
#include "core/activities/pause.h"
#include "core/activities/worker.h"
#include "core/course/hints.h"
#include "core/rules/random.h"

#include <QTimer>

namespace classmate {

/// One try at an exercise: its pace, its hints and what they cost.
class ExerciseRound : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        /// For the drill to start, or for a ruling.
        waiting,
        /// The lesson's demo covers the exercise.
        showing,
        asking,
        /// A wrong move is on the board, with what follows from it.
        refuting,
        /// A move of a guessed game is on the board, with the words on it.
        telling,
        over,
    };

    enum class Mode : std::uint8_t {
        practice,
        /// There are no hints, and a wrong move or a broken rule ends the try.
        test,
    };

    ExerciseRound(const Settings& settings, const Environment& environment);

    /// The seed changes with each start, so a shuffled exercise gets a new position.
    void start(std::shared_ptr<const Exercise> exercise, Mode mode);
    void stop();

    /// Covers the exercise, which stays as it is.
    void showDemo(const Demo& demo);
    /// While a demo, a wrong move or the words on a move are shown, any input only clears it away.
    void take(const course::Input& input);
    void returnToExercise();
    void hint();
    /// Puts it on the board in place of the miss.
    void showAnswer();

    [[nodiscard]] MoveInput& input() { return input_; }
    [[nodiscard]] DemoPlayer& demo() { return demo_; }
    [[nodiscard]] Phase phase() const;
    /// Null until the first exercise has started.
    [[nodiscard]] const course::Drill* drill() const { return drill_.get(); }
    [[nodiscard]] const Exercise& exercise() const { return *exercise_; }
    [[nodiscard]] course::View view() const;
    /// The side at the bottom of that view.
    [[nodiscard]] Color bottom() const { return demo_.isOn() ? Color::white : bottom_; }
    [[nodiscard]] std::optional<Notice> notice() const { return input_.remark() ? input_.remark() : notice_; }
    /// What would have been right, from soon after a miss in a test until it is shown.
    [[nodiscard]] const std::optional<Explanation>& answer() const { return answer_; }
    /// 0 unless it is solved.
    [[nodiscard]] int stars() const { return stars_; }
    /// For a game against the clock, which starts with the first answer.
    [[nodiscard]] std::optional<std::chrono::seconds> timeLeft() const;
    [[nodiscard]] bool isClockRunning() const { return clock_.isActive(); }

signals:
    void changed();
    /// It is solved if there are `stars`.
    void ended();

private:
    [[nodiscard]] std::optional<History> openGame() const;
    bool takeUnlessChessMove(const MoveInput::Entry& entry);
    void submit(const course::Input& input);
    void judge();
    void receive(const course::Feedback& feedback);
    void noteRemark();
    void end();
    void endWithMiss();
    void showNextHint();
    void showNextFrame();
    void tick();

    const Settings& settings_;
    const Environment& environment_;
    Random seeds_;
    std::shared_ptr<const Exercise> exercise_;
    /// It keeps its exercise alive, because a stopped job may outlast the course.
    std::shared_ptr<course::Drill> drill_;
    Mode mode_ = Mode::practice;
    Phase phase_ = Phase::waiting;
    Color bottom_ = Color::white;
    std::optional<Notice> notice_;
    std::optional<Explanation> answer_;
    /// What is still to be shown of a wrong move, with the present frame first.
    std::vector<course::View> frames_;
    std::vector<course::HintStep> hints_;
    std::size_t hintsShown_ = 0;
    int hintCost_ = 0;
    int wrongMoves_ = 0;
    int stars_ = 0;
    std::optional<Clock::Instant> deadline_;
    MoveInput input_{[this] { return openGame(); },
                     [this](const auto& entry) { return takeUnlessChessMove(entry); }};
    DemoPlayer demo_;
    Pause pause_;
    QTimer clock_;
    Worker worker_;
};

} // namespace classmate
