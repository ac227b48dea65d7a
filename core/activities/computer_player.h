#pragma once

#include "core/activities/worker.h"
#include "core/opponents/opponent_spec.h"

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
        /// Of an outside engine.
        QString enginePath;
        std::uint64_t seed;
        std::optional<ClockState> clock;
        Pace pace;
    };

    ComputerPlayer();

    /// Each replaces what was asked before.
    void think(const Request& request);
    void offerDraw(const Request& request);
    void cancel();

    /// While it is held, a chosen move waits.
    void setHeld(bool held);
    [[nodiscard]] bool isThinking() const { return thinking_; }

signals:
    void moved(const classmate::Choice& choice);
    void claimedDraw();
    void answeredDrawOffer(bool accepted);
    void failed(const classmate::OpponentFailure& failure);

private:
    Opponent& opponentFor(const Request& request, Color color);
    void deliver(std::function<void()> answer, std::chrono::milliseconds pause);
    void handOverIfDue();

    bool thinking_ = false;
    bool held_ = false;
    std::function<void()> answer_;
    QElapsedTimer sinceAsked_;
    QTimer pause_;

    /// These belong to the worker's thread. An outside engine keeps running from move to move.
    struct Seat {
        std::unique_ptr<Opponent> opponent;
        std::tuple<OpponentSpec, QString, std::uint64_t> madeFrom;
    };
    ByColor<Seat> seats_{};
    Worker worker_{[this] { seats_ = {}; }};
};

} // namespace classmate
