#include "core/activities/analysis/live_lines.h"

namespace classmate {

bool LiveLines::Question::operator==(const Question& other) const {
    return std::ranges::equal(history.positions(), other.history.positions()) && lines == other.lines &&
           engine == other.engine;
}

LiveLines::LiveLines() {
    throttle_.setSingleShot(true);
    connect(&throttle_, &QTimer::timeout, this, &LiveLines::publish);
}

void LiveLines::ask(const Question& question) {
    if (question_ != question) {
        clear();
        question_ = question;
    }
    if (state_ == State::paused) {
        begin();
    }
}

void LiveLines::askAgain() {
    if (question_) {
        begin();
    }
}

void LiveLines::pause() {
    if (isSearching()) {
        worker_.cancel();
        throttle_.stop();
        unpublished_.reset();
        state_ = State::paused;
    }
}

void LiveLines::clear() {
    pause();
    state_ = State::paused;
    question_.reset();
    report_ = {};
    failure_.reset();
}

void LiveLines::begin() {
    failure_.reset();
    worker_.start([this, question = *question_, limits = limits_](const Worker::Job& job) {
        SearchLimits forLines = limits;
        forLines.lines = question.lines;
        search(question, forLines, job);
    });
    enter(State::searching);
}

void LiveLines::search(const Question& question, const SearchLimits& limits, const Worker::Job& job) {
    if (!analyst_ || !analyst_->is(question.engine)) {
        analyst_.emplace(question.engine);
    }
    const auto onLoading = [&](const QString& /*lastWords*/) {
        job.reply([this] { enter(State::loading); });
    };
    const auto onProgress = [&](const SearchReport& report) {
        job.reply([this, report] { receive(report); });
    };
    const auto result = analyst_->prepare(job.stop(), onLoading).and_then([&] {
        job.reply([this] { enter(State::searching); });
        if (question.engine.path.isEmpty()) {
            // A search waits for an ending's table for as long as it may, so a short one comes first.
            analyst_->analyse(question.history,
                              {.time = std::chrono::milliseconds(40), .lines = limits.lines}, job.stop(),
                              onProgress);
        }
        return analyst_->analyse(question.history, limits, job.stop(), onProgress);
    });
    job.reply([this, result] {
        result ? void(unpublished_ = *result) : void(failure_ = result.error());
        state_ = State::finished;
        publish();
    });
}

void LiveLines::enter(State state) {
    if (std::exchange(state_, state) != state) {
        emit updated();
    }
}

void LiveLines::receive(SearchReport report) {
    using namespace std::chrono_literals;
    std::erase_if(report.lines, [](const Line& line) { return line.depth == 0; });
    // A search that is taken up again starts from the top.
    if (report.lines.empty() || report.depth < unpublished_.value_or(report_).depth) {
        return;
    }
    unpublished_ = std::move(report);
    // The first depths pass in a moment, and are worth little. Later the lines must hold still to be read.
    if (!throttle_.isActive()) {
        throttle_.start(report_.lines.empty() ? 30ms : 250ms);
    }
}

void LiveLines::publish() {
    throttle_.stop();
    if (unpublished_) {
        report_ = *std::exchange(unpublished_, std::nullopt);
    }
    emit updated();
}

} // namespace classmate
