#pragma once

#include "core/activities/environment.h"

#include <QTimer>

#include <utility>

namespace classmate {

/// Leaves a person the time to follow before the next thing happens.
class Pause {
public:
    explicit Pause(const Environment& environment) : environment_(environment) {
        timer_.setSingleShot(true);
        timer_.callOnTimeout([this] { std::exchange(action_, {})(); });
    }

    /// Takes the place of whatever was waiting.
    void start(std::chrono::milliseconds length, std::function<void()> action) {
        action_ = std::move(action);
        timer_.start(environment_.pauses ? length : std::chrono::milliseconds(0));
    }
    void cancel() { timer_.stop(); }

private:
    const Environment& environment_;
    std::function<void()> action_;
    QTimer timer_;
};

} // namespace classmate
