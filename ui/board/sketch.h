#pragma once

#include "core/text/marks.h"

#include <optional>

namespace classmate {

/// The arrows and rings that the person draws. Drawing one again rubs it out, or gives it another colour.
class Sketch {
public:
    /// From now on it shows these, and only whoever keeps them wipes them. Nothing makes it fleeting again.
    void keep(const std::optional<Marks>& marks);
    /// Wipes a fleeting one.
    void clear();

    void begin(Square square);
    void extend(Square square);
    /// Of the stroke. A fleeting sketch is all blue, so that it is not taken for the coach's marks.
    void setTone(Mark::Tone tone);
    /// False if nothing was being drawn.
    bool finish();
    void dropStroke() { stroke_.reset(); }

    [[nodiscard]] bool isKept() const { return isKept_; }
    [[nodiscard]] bool isDrawing() const { return stroke_.has_value(); }
    [[nodiscard]] Marks marks() const;

private:
    std::vector<Mark> drawn_;
    std::optional<Mark> stroke_;
    bool isKept_ = false;
};

} // namespace classmate
