#include "ui/board/sketch.h"

#include <algorithm>
#include <utility>

namespace classmate {

void Sketch::keep(const std::optional<Marks>& marks) {
    if (marks) {
        drawn_.assign(marks->begin(), marks->end());
    } else if (isKept_) {
        drawn_.clear();
    }
    isKept_ = marks.has_value();
}

void Sketch::clear() {
    stroke_.reset();
    if (!isKept_) {
        drawn_.clear();
    }
}

void Sketch::begin(Square square) {
    stroke_ = {Mark::Shape::ring, isKept_ ? Mark::Tone::help : Mark::Tone::own, square, square};
}

void Sketch::extend(Square square) {
    if (stroke_) {
        stroke_->to = square;
        stroke_->shape = square == stroke_->from ? Mark::Shape::ring : Mark::Shape::arrow;
    }
}

void Sketch::setTone(Mark::Tone tone) {
    if (stroke_ && isKept_) {
        stroke_->tone = tone;
    }
}

bool Sketch::finish() {
    const auto stroke = std::exchange(stroke_, std::nullopt);
    if (!stroke) {
        return false;
    }
    const bool wasThere = std::ranges::count(drawn_, *stroke) > 0;
    std::erase_if(drawn_,
                  [&stroke](const Mark& mark) { return mark.from == stroke->from && mark.to == stroke->to; });
    if (!wasThere) {
        drawn_.push_back(*stroke);
    }
    return true;
}

Marks Sketch::marks() const {
    Marks marks;
    for (const Mark& mark : drawn_) {
        marks.add(mark);
    }
    return stroke_ ? marks.add(*stroke_) : marks;
}

} // namespace classmate
