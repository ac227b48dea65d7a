#pragma once

#include "core/activities/environment.h"
#include "core/activities/notice.h"
#include "core/wording/proofs.h"

#include <QTimer>

namespace classmate {

/// "Show me": plays a proof frame by frame, leaving time to read each, and then ends by itself.
class Demonstration : public QObject {
    Q_OBJECT

public:
    explicit Demonstration(const Environment& environment);

    void start(std::vector<Frame> frames);
    void advance();
    void stop();

    /// Null unless it is running.
    [[nodiscard]] const Frame* frame() const { return index_ < frames_.size() ? &frames_[index_] : nullptr; }
    /// It must be running.
    [[nodiscard]] Notice notice();

signals:
    void changed();

private:
    void show(std::size_t index);

    const Environment& environment_;
    std::vector<Frame> frames_;
    std::size_t index_ = 0;
    QTimer timer_;
};

} // namespace classmate
