#include "core/activities/play/computer_player.h"

#include "core/opponents/manners.h"
#include "core/repertoire/replies.h"
#include "core/rules/status.h"
#include "core/starters/starters.h"
#include "core/uci/external_engine.h"

namespace classmate {
namespace {

using namespace std::chrono_literals;

std::chrono::milliseconds pauseFor(const ComputerPlayer::Request& request, Move move) {
    if (request.pace == Pace::instant) {
        return 0ms;
    }
    const auto human = pauseBefore(request.history, move, request.clock, request.seed);
    const auto affordable = request.clock ? request.clock->remaining / 60 : 1h;
    return request.pace == Pace::watchable ? std::max(human, std::min(2500ms, affordable)) : human;
}

std::optional<Move> replyFromRepertoire(const ComputerPlayer::Request& request) {
    if (!request.repertoire) {
        return std::nullopt;
    }
    Repertoire starter(request.repertoire->side());
    if (request.repertoire->isEmpty()) {
        starter.merge(std::array{starterRepertoire(starter.side())});
    }
    Random dice = diceFor(request.seed, request.history);
    return drawReply(starter.isEmpty() ? *request.repertoire : starter, request.history,
                     request.repertoireRating, dice);
}

} // namespace

ComputerPlayer::ComputerPlayer() {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ComputerPlayer::handOverIfDue);
}

void ComputerPlayer::think(const Request& request) {
    cancel();
    thinking_ = true;
    sinceAsked_.start();
    worker_.start([this, request](const Worker::Job& job) {
        if (const auto reply = replyFromRepertoire(request)) {
            announce(request, {*reply}, job);
            return;
        }
        const History& history = request.history;
        const Color own = history.current().sideToMove();
        Opponent& opponent = opponentFor(request, own);
        if (const Readiness ready = load(opponent, job); !ready) {
            job.reply([this, ready] { deliver([this, ready] { emit failed(ready.error()); }, 0ms); });
        } else if (isClaimable(statusOf(history)) && opponent.acceptsDraw(history, own, job.stop())) {
            job.reply([this] { deliver([this] { emit claimedDraw(); }, 0ms); });
        } else if (const auto choice = opponent.choose(history, request.clock, job.stop())) {
            announce(request, *choice, job);
        } else {
            job.reply([this, choice] { deliver([this, choice] { emit failed(choice.error()); }, 0ms); });
        }
    });
}

void ComputerPlayer::announce(const Request& request, const Choice& choice, const Worker::Job& job) {
    job.reply([this, choice, pause = pauseFor(request, choice.move)] {
        deliver([this, choice] { emit moved(choice); }, pause);
    });
}

void ComputerPlayer::offerDraw(const Request& request) {
    cancel();
    worker_.start([this, request](const Worker::Job& job) {
        const Color own = opposite(request.history.current().sideToMove());
        const bool accepted = opponentFor(request, own).acceptsDraw(request.history, own, job.stop());
        job.reply([this, accepted] { emit answeredDrawOffer(accepted); });
    });
}

void ComputerPlayer::cancel() {
    worker_.cancel();
    pause_.stop();
    answer_ = nullptr;
    thinking_ = false;
    loading_ = false;
}

void ComputerPlayer::dismiss() {
    cancel();
    worker_.start([this](const Worker::Job&) { seats_ = {}; });
}

void ComputerPlayer::setHeld(bool held) {
    held_ = held;
    // Not at once, because the caller may be in the middle of a change that the move would cut into.
    QMetaObject::invokeMethod(this, &ComputerPlayer::handOverIfDue, Qt::QueuedConnection);
}

Opponent& ComputerPlayer::opponentFor(const Request& request, Color color) {
    Seat& seat = seats_[color];
    const std::tuple wanted(request.opponent, request.engine, request.seed);
    if (!seat.opponent || seat.madeFrom != wanted) {
        seat.madeFrom = wanted;
        seat.opponent = request.opponent.kind() == OpponentSpec::Kind::outside
                            ? std::make_unique<ExternalEngine>(programOf(request.engine))
                            : makeOpponent(request.opponent, request.seed);
    }
    return *seat.opponent;
}

Readiness ComputerPlayer::load(Opponent& opponent, const Worker::Job& job) {
    auto* engine = dynamic_cast<ExternalEngine*>(&opponent);
    if (!engine) {
        return {};
    }
    Readiness ready =
        engine->prepare(job.stop(), [&](const QString&) { job.reply([this] { setLoading(true); }); });
    job.reply([this] { setLoading(false); });
    return ready;
}

void ComputerPlayer::setLoading(bool loading) {
    if (std::exchange(loading_, loading) != loading) {
        emit loadingChanged();
    }
}

void ComputerPlayer::deliver(std::function<void()> answer, std::chrono::milliseconds pause) {
    answer_ = std::move(answer);
    pause_.start(std::max(0ms, pause - std::chrono::milliseconds(sinceAsked_.elapsed())));
}

void ComputerPlayer::handOverIfDue() {
    if (answer_ && !held_ && !pause_.isActive()) {
        thinking_ = false;
        std::exchange(answer_, nullptr)();
    }
}

} // namespace classmate
