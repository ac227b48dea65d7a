#include "core/activities/presenting/sequence.h"

namespace classmate {

Sequence::Sequence(std::vector<Still> stills, Color bottom, std::optional<ClassQuestion> question,
                   std::function<void()> onLeave)
    : stills_(std::move(stills)), bottom_(bottom), question_(std::move(question)),
      onLeave_(std::move(onLeave)) {}

bool Sequence::canStep(Way way) const {
    return way == Way::forward ? index_ + 1 < stills_.size() : index_ > 0;
}

void Sequence::rewind() {
    index_ = 0;
    if (question_) {
        stills_.resize(1);
    }
}

void Sequence::leave() const {
    if (onLeave_) {
        onLeave_();
    }
}

const ClassQuestion* Sequence::question() const {
    return question_ && index_ == 0 ? &*question_ : nullptr;
}

void Sequence::reveal(const std::vector<Still>& answer) {
    rewind();
    stills_.insert(stills_.end(), answer.begin(), answer.end());
    step(Way::forward);
}

std::vector<Still> stillsAfter(Still start, std::span<const Move> moves) {
    std::vector<Still> stills;
    for (const Move move : moves) {
        start = start.after(move);
        stills.push_back(start);
    }
    return stills;
}

QString captionAmong(const QString& name, std::size_t index, std::size_t count) {
    //: %1 is the name of a lesson, and its exercise %2 of %3 is on show.
    return Words::tr("%1 · %2 of %3").arg(name, QString::number(index + 1), QString::number(count));
}

ClassQuestion::Verdict rightSoFar(std::size_t plies) {
    return {plies, {Words::tr("Right so far"), Words::tr("What comes next?")}};
}

} // namespace classmate
