#pragma once

#include "core/activities/games/ready_comments.h"
#include "core/activities/worker.h"
#include "core/coach/review.h"
#include "core/opponents/opponent.h"
#include "core/players/outside_engine.h"
#include "core/storage/data_folder.h"

namespace classmate {

/// The assessment of each move of a game, made in the background once and then kept.
class GameAnalysis : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { cancelled, running, done };

    explicit GameAnalysis(DataFolder folder) : folder_(std::move(folder)) {}

    /// Turns to a game, with the opening that it was set up with if it has one, and waits for `start`.
    void turnTo(const History& game, std::vector<Move> given);
    void start();
    void cancel();
    /// From the next start on. With no path, it is our own.
    void setEngine(OutsideEngine engine) { engine_ = std::move(engine); }

    /// One more move, which is not part of the game. It is measured against `best`, if that is given.
    /// A new question drops the one before it.
    void assessMove(const History& before, Move move, const std::optional<Line>& best,
                    const std::function<void(const Assessment&)>& receive);
    void dropQuestion() { questions_.cancel(); }

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const OutsideEngine& engine() const { return engine_; }
    /// Why an outside engine did not get to the end. The state is then `cancelled`.
    [[nodiscard]] const std::optional<OpponentFailure>& failure() const { return failure_; }
    /// Whether it was last turned to these moves.
    [[nodiscard]] bool isAbout(const History& game) const;
    /// Empty until it is done.
    [[nodiscard]] std::span<const Assessment> moves() const { return moves_; }
    /// For a move that is no pass.
    [[nodiscard]] Comment commentFor(const Assessment& move) const { return comments_.on(move); }
    [[nodiscard]] int percentDone() const { return percentDone_; }

signals:
    void progressed();
    void finished();

private:
    void analyse(const History& game, std::span<const Move> given, const OutsideEngine& engine,
                 const Worker::Job& job);
    void forget();

    DataFolder folder_;
    History game_;
    std::vector<Move> given_;
    OutsideEngine engine_;
    std::optional<OpponentFailure> failure_;
    State state_ = State::cancelled;
    int percentDone_ = 0;
    std::vector<Assessment> moves_;
    ReadyComments comments_;
    Worker worker_;
    Worker questions_;
};

} // namespace classmate
