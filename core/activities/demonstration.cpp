#include "core/activities/demonstration.h"

namespace classmate {

Demonstration::Demonstration(const Environment& environment) : environment_(environment) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Demonstration::advance);
}

void Demonstration::start(std::vector<Frame> frames) {
    frames_ = std::move(frames);
    show(0);
}

void Demonstration::advance() {
    show(index_ + 1);
}

void Demonstration::stop() {
    if (frame()) {
        show(frames_.size());
    }
}

void Demonstration::show(std::size_t index) {
    using namespace std::chrono_literals;
    index_ = index;
    timer_.stop();
    if (const Frame* shown = frame()) {
        const std::chrono::milliseconds reading = 800ms + (shown->explanation.sentence.size() * 45ms);
        timer_.start(environment_.pauses ? reading : 50ms);
    }
    emit changed();
}

Notice Demonstration::notice() {
    Notice notice{Notice::Kind::demonstration, frame()->explanation};
    if (index_ + 1 < frames_.size()) {
        notice.offers.push_back({"nextFrame", tr("Next"), [this] { advance(); }});
    }
    notice.offers.push_back({"endDemonstration", tr("Back to the game"), [this] { stop(); }});
    return notice;
}

} // namespace classmate
