#include "core/activities/openings/repertoire_check.h"

#include "core/activities/openings/soundness.h"

namespace classmate {

void RepertoireCheck::check(const SharedRepertoire& repertoire, int rating) {
    if (std::exchange(checked_, repertoire) == repertoire) {
        return;
    }
    gaps_.clear();
    faults_.clear();
    knowsGaps_ = isDone_ = false;
    checker_.start([this, repertoire, rating](const Worker::Job& job) {
        findGaps(*repertoire, rating, job);
        findFaults(*repertoire, rating, job);
        job.reply([this] {
            isDone_ = true;
            emit found();
        });
    });
    emit found();
}

void RepertoireCheck::findGaps(const Repertoire& repertoire, int rating, const Worker::Job& job) {
    const auto chanceOf = [&](const History& line, Move move) {
        return job.stop().stop_requested()
                   ? 0
                   : people_.try_emplace({line.current().hash(), rating}, line, rating)
                         .first->second.chanceOf(move);
    };
    const auto isFaulted = [this](const Position& before, Move move) {
        const auto objection = objections_.find({before.hash(), move.bits()});
        return objection != objections_.end() && objection->second != nullptr;
    };
    job.reply([this, gaps = gapsIn(repertoire, chanceOf, isFaulted)] {
        gaps_ = gaps;
        knowsGaps_ = true;
        emit found();
    });
}

void RepertoireCheck::findFaults(const Repertoire& repertoire, int rating, const Worker::Job& job) {
    for (const NodeId stop : repertoire.stops()) {
        const Position& position = repertoire.tree().position(stop);
        if (!repertoire.isOwnTurn(position)) {
            continue;
        }
        for (const Move move : repertoire.movesFrom(position)) {
            const std::pair key(position.hash(), move.bits());
            if (!objections_.contains(key)) {
                const auto objection = objectionTo(repertoire.tree().historyAt(stop), move, job.stop());
                if (job.stop().stop_requested()) {
                    return;
                }
                objections_[key] = objection ? std::make_unique<const Comment>(*objection) : nullptr;
                if (objection) {
                    findGaps(repertoire, rating, job);
                }
            }
            if (const auto& objection = objections_[key]) {
                const History line = repertoire.tree().historyAt(*repertoire.nodeOf(position, move));
                job.reply([this, fault = Fault{line, *objection}] {
                    faults_.push_back(fault);
                    emit found();
                });
            }
        }
    }
}

void RepertoireCheck::lookAt(const History& line, int rating) {
    if (lookedAt_ && lookedAt_->current() == line.current() && lookedAt_->lastMove() == line.lastMove()) {
        return;
    }
    lookedAt_ = line;
    verdict_.reset();
    judge_.cancel();
    if (const auto move = line.lastMove(); move && !move->isNull()) {
        History before = line;
        before.takeBack();
        judge_.start([this, before, move, rating](const Worker::Job& job) {
            if (const auto comment = commentOnOpeningMove(before, *move, job.stop())) {
                job.reply([this, verdict = Verdict{*comment, People(before, rating).chanceOf(*move)}] {
                    verdict_ = verdict;
                    emit judged();
                });
            }
        });
    }
}

void RepertoireCheck::stop() {
    checker_.cancel();
    judge_.cancel();
    checked_.reset();
    lookedAt_.reset();
    verdict_.reset();
}

} // namespace classmate
