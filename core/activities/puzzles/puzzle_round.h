#pragma once

#include "core/activities/demonstration.h"
#include "core/activities/move_input.h"
#include "core/activities/pause.h"
#include "core/activities/puzzles/puzzle_task.h"
#include "core/activities/worker.h"
#include "core/progress/puzzle_tries.h"

namespace classmate {

/// The puzzle on the board: right moves, wrong ones, hints and the solution. It stores nothing.
class PuzzleRound : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        /// There is no puzzle.
        idle,
        /// For the next puzzle, the engine's verdict or the opponent's move.
        waiting,
        solving,
        /// A wrong move is on the board.
        refuted,
        finished,
    };

    enum class Rules : std::uint8_t {
        usual,
        /// A miss is final.
        oneTry,
        /// The pieces stay still until the end, when the line is played.
        inTheHead,
    };

    explicit PuzzleRound(const Environment& environment);

    void start(PuzzleTask task, Rules rules = Rules::usual);
    /// Takes no more moves, but leaves the board and the words as they are, so that nothing flickers.
    void hold();
    void clear();

    void tryAgain();
    /// Each call for the same move gives away more.
    void hint();
    void showSolution();
    void endDemonstration() { demonstration_.stop(); }
    /// Through the line, once it is finished.
    void step(int plies);

    [[nodiscard]] MoveInput& input() { return input_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    /// Whether the learner has been asked, and `decided` is still to come.
    [[nodiscard]] bool isUndecided() const {
        return !result_ && (phase_ == Phase::solving || phase_ == Phase::refuted);
    }
    [[nodiscard]] bool isDecided() const { return result_.has_value(); }
    [[nodiscard]] const PuzzleTask* task() const { return task_ ? &*task_ : nullptr; }
    [[nodiscard]] Notice notice();
    /// The position to show, with its last move and its marks.
    [[nodiscard]] Frame frame();
    /// The position in which the learner is to move. It is the frame's, unless the line is played in the
    /// head.
    [[nodiscard]] const Position& position() const { return played_.current(); }
    [[nodiscard]] bool isInTheHead() const {
        return rules_ == Rules::inTheHead && phase_ != Phase::finished && phase_ != Phase::idle;
    }
    [[nodiscard]] bool canStep(int plies) const;

signals:
    void changed();
    /// Once for each puzzle: at the first miss, or else at its end.
    void decided(classmate::PuzzleResult result);

private:
    using Wording = std::function<Notice()>;

    void play(Move move);
    void advance();
    void ask();
    void judgeTry(const PuzzleTry& attempt);
    void finish();
    void replay();
    void decide(PuzzleResult result);
    /// Also cancels the pause and the demonstration.
    void enter(Phase phase, Wording wording);
    [[nodiscard]] Notice wrongNotice(const PuzzleTry& attempt);
    [[nodiscard]] Notice finalNotice();

    Phase phase_ = Phase::idle;
    Rules rules_ = Rules::usual;
    std::optional<PuzzleTask> task_;
    /// The moves of the solution so far.
    History played_;
    /// The same, but with any wrong move and its answer, or with the steps through the finished line.
    History shown_;
    /// Called each time the notice is wanted, so that it follows the language.
    Wording wording_;
    std::optional<PuzzleResult> result_;
    int hintsForMove_ = 0;
    bool wasHelped_ = false;
    bool gaveUp_ = false;
    MoveInput input_{[this] { return phase_ == Phase::solving ? std::optional(played_) : std::nullopt; }};
    Pause pause_;
    Demonstration demonstration_;
    Worker worker_;
};

} // namespace classmate
