#pragma once

#include "core/activities/worker.h"
#include "core/opponents/opponent_spec.h"
#include "core/players/outside_engine.h"
#include "core/repertoire/repertoire.h"

#include <QElapsedTimer>
#include <QTimer>

namespace classmate {

enum class Pace : std::uint8_t {
    instant,
    /// It seems to think, as a person would.
    human,
    /// It also leaves time to watch the scores fill in.
    watchable,
};

/// Asks an opponent for its move off the window's thread, and hands the move over when it is due.
class ComputerPlayer : public QObject {
    Q_OBJECT

public:
    struct Request {
        History history;
        OpponentSpec opponent;
        /// If the opponent is one.
        OutsideEngine engine;
        std::uint64_t seed;
        std::optional<ClockState> clock;
        Pace pace;
        /// If there is one, its replies come before the opponent's own moves. In place of an empty one, the
        /// starter for its colour is followed.
        SharedRepertoire repertoire;
        /// Of the players whose habits choose among those replies.
        int repertoireRating;
    };

    ComputerPlayer();

    /// Each replaces what was asked before.
    void think(const Request& request);
    void offerDraw(const Request& request);
    void cancel();
    /// Also closes an outside engine, which would otherwise go on loading.
    void dismiss();

    /// While it is held, a chosen move waits.
    void setHeld(bool held);
    [[nodiscard]] bool isThinking() const { return thinking_; }
    /// It has chosen, and waits for its pause to end or to be let go.
    [[nodiscard]] bool hasMoveReady() const { return answer_ && !pause_.isActive(); }
    /// An outside engine is not ready yet. That time is not thinking time, so its clock should wait.
    [[nodiscard]] bool isLoading() const { return loading_; }

signals:
    void loadingChanged();
    void moved(const classmate::Choice& choice);
    void claimedDraw();
    void answeredDrawOffer(bool accepted);
    void failed(const classmate::OpponentFailure& failure);

private:
    void announce(const Request& request, const Choice& choice, const Worker::Job& job);
    Opponent& opponentFor(const Request& request, Color color);
    Readiness load(Opponent& opponent, const Worker::Job& job);
    void setLoading(bool loading);
    void deliver(std::function<void()> answer, std::chrono::milliseconds pause);
    void handOverIfDue();

    bool thinking_ = false;
    bool loading_ = false;
    bool held_ = false;
    std::function<void()> answer_;
    QElapsedTimer sinceAsked_;
    QTimer pause_;

    /// These belong to the worker's thread. An outside engine keeps running from move to move.
    struct Seat {
        std::unique_ptr<Opponent> opponent;
        std::tuple<OpponentSpec, OutsideEngine, std::uint64_t> madeFrom;
    };
    ByColor<Seat> seats_{};
    Worker worker_{[this] { seats_ = {}; }};
};

} // namespace classmate
