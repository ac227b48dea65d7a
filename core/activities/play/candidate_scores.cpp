#include "core/activities/play/candidate_scores.h"

#include "core/wording/remarks.h"

namespace classmate {
namespace {

/// Deeper than this, the scores hardly change and only the fan is heard.
SearchLimits candidateLimits() {
    return {.depth = 16, .nodes = 6'000'000, .lines = SearchLimits::allLines};
}

} // namespace

CandidateScores::CandidateScores() {
    throttle_.setSingleShot(true);
    throttle_.setInterval(60);
    connect(&throttle_, &QTimer::timeout, this, &CandidateScores::updated);
}

void CandidateScores::score(const History& history, const OutsideEngine& outside) {
    if (position() == history.current() && outside_ == outside) {
        return;
    }
    clear();
    history_ = history;
    outside_ = outside;
    worker_.start([this, history, outside](const Worker::Job& job) { search(history, outside, job); });
}

void CandidateScores::clear() {
    worker_.cancel();
    history_.reset();
    report_ = {};
    arrivedInPause_.reset();
    failure_.reset();
    loading_ = false;
    finished_ = false;
    setPaused(false);
}

void CandidateScores::setPaused(bool paused) {
    {
        const std::scoped_lock lock(pauseMutex_);
        paused_ = paused;
    }
    resumed_.notify_one();
    if (const auto report = paused ? std::nullopt : std::exchange(arrivedInPause_, std::nullopt)) {
        receive(*report);
    }
}

std::optional<Position> CandidateScores::position() const {
    return history_ ? std::optional(history_->current()) : std::nullopt;
}

QString CandidateScores::remarkOn(const Line& line) const {
    return line.depth > 0 ? labelOf(classmate::remarkOn(*history_, line, report_.lines.front().score))
                          : QString();
}

void CandidateScores::search(const History& history, const OutsideEngine& outside, const Worker::Job& job) {
    const auto onProgress = [this, &job](const SearchReport& report) {
        waitWhilePaused(job.stop());
        job.reply([this, report] { receive(report); });
    };
    const auto result = load(outside, job).and_then([&] {
        return analyst_->analyse(history, candidateLimits(), job.stop(), onProgress);
    });
    job.reply([this, result] {
        finished_ = true;
        failure_ = result ? std::nullopt : std::optional(result.error());
        receive(result.value_or(SearchReport()));
    });
}

Readiness CandidateScores::load(const OutsideEngine& outside, const Worker::Job& job) {
    if (!analyst_ || !analyst_->is(outside)) {
        analyst_.emplace(outside);
    }
    Readiness ready =
        analyst_->prepare(job.stop(), [&](const QString&) { job.reply([this] { setLoading(true); }); });
    job.reply([this] { setLoading(false); });
    return ready;
}

void CandidateScores::setLoading(bool loading) {
    if (std::exchange(loading_, loading) != loading) {
        emit updated();
    }
}

void CandidateScores::waitWhilePaused(const std::stop_token& stop) {
    std::unique_lock lock(pauseMutex_);
    resumed_.wait(lock, stop, [this] { return !paused_; });
}

void CandidateScores::receive(const SearchReport& report) {
    if (paused_) {
        arrivedInPause_ = report;
        return;
    }
    report_ = report;
    if (!throttle_.isActive()) {
        throttle_.start();
    }
}

} // namespace classmate
