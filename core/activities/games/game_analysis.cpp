#include "core/activities/games/game_analysis.h"

#include "core/activities/games/outside_review.h"
#include "core/library/analysis_store.h"
#include "core/library/library.h"

#include <QThread>

namespace classmate {

void GameAnalysis::turnTo(const History& game, std::vector<Move> given) {
    game_ = game;
    given_ = std::move(given);
    forget();
    emit progressed();
}

void GameAnalysis::start() {
    forget();
    state_ = State::running;
    worker_.start([this, game = game_, given = given_, engine = engine_](const Worker::Job& job) {
        analyse(game, given, engine, job);
    });
    emit progressed();
}

void GameAnalysis::forget() {
    worker_.cancel();
    state_ = State::cancelled;
    failure_.reset();
    percentDone_ = 0;
    moves_.clear();
}

void GameAnalysis::analyse(const History& game, std::span<const Move> given, const OutsideEngine& engine,
                           const Worker::Job& job) {
    const auto tell = [&](std::size_t plies) {
        job.reply([this, percent = static_cast<int>(100 * plies / game.moves().size())] {
            percentDone_ = percent;
            emit progressed();
        });
    };
    Library library(folder_);
    std::optional<std::vector<MoveAnalysis>> analysis;
    if (engine.path.isEmpty() || game.moves().empty()) {
        analysis = analysisOf(library.index(), game,
                              {.threads = QThread::idealThreadCount(), .onProgress = tell}, job.stop());
    } else if (auto found = outsideAnalysisOf(library.index(), game, engine, tell, job.stop())) {
        analysis = std::move(*found);
    } else {
        job.reply([this, cause = found.error()] {
            failure_ = cause;
            cancel();
        });
    }
    if (!analysis) {
        return;
    }
    const std::vector<Assessment> moves = assessGame(game, *analysis, given);
    for (const Assessment& move : moves) {
        comments_.prepare(move, job.stop());
    }
    job.reply([this, moves] {
        moves_ = moves;
        state_ = State::done;
        emit finished();
    });
}

void GameAnalysis::cancel() {
    if (state_ == State::running) {
        worker_.cancel();
        state_ = State::cancelled;
        emit progressed();
    }
}

bool GameAnalysis::isAbout(const History& game) const {
    return game.start() == game_.start() && std::ranges::equal(game.moves(), game_.moves());
}

void GameAnalysis::assessMove(const History& before, Move move, const std::optional<Line>& best,
                              const std::function<void(const Assessment&)>& receive) {
    questions_.start([this, before, move, best, receive](const Worker::Job& job) {
        Engine engine(coachEngine);
        const Searches searches(engine, 3 * ReviewOptions().nodes, job.stop());
        const bool isBest = best && best->moves.front() == move;
        const auto played = [&] { return isBest ? *best : searches.lineAfter(before, move); };
        const Assessment assessment = best ? assess(before, *best, played()) : assess(searches, before, move);
        comments_.prepare(assessment, job.stop());
        job.reply([receive, assessment] { receive(assessment); });
    });
}

} // namespace classmate
