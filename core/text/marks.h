#pragma once

#include "core/rules/bitboard.h"

#include <vector>

namespace classmate {

/// Something to draw on the board beside a sentence.
struct Mark {
    enum class Shape : std::uint8_t {
        arrow,
        /// Round a piece to look at.
        ring,
        /// On a square that is barred.
        cross,
        /// On a square that may be moved to.
        dot,
        /// Colours the square under a piece.
        fill,
    };
    /// Red, green, blue and yellow. `own` is for the person's own move, and the last has no set meaning.
    enum class Tone : std::uint8_t { danger, help, own, highlight };

    Shape shape;
    Tone tone;
    /// The same square twice, except for an arrow.
    Square from;
    Square to;
    /// The numbered step of an explanation that it belongs to, from 1. Other marks have 0.
    int step = 0;

    bool operator==(const Mark&) const = default;
};

class Marks {
public:
    Marks& add(Mark::Shape shape, Bitboard squares, Mark::Tone tone = Mark::Tone::danger) {
        for (const Square square : squares) {
            marks_.push_back({shape, tone, square, square});
        }
        return *this;
    }

    Marks& addArrows(Bitboard sources, Square target, Mark::Tone tone = Mark::Tone::danger) {
        for (const Square source : sources) {
            marks_.push_back({Mark::Shape::arrow, tone, source, target});
        }
        return *this;
    }

    Marks& add(Mark mark) {
        marks_.push_back(mark);
        return *this;
    }

    Marks& add(const Marks& others) {
        marks_.insert(marks_.end(), others.begin(), others.end());
        return *this;
    }

    [[nodiscard]] std::vector<Mark>::const_iterator begin() const { return marks_.begin(); }
    [[nodiscard]] std::vector<Mark>::const_iterator end() const { return marks_.end(); }
    [[nodiscard]] bool empty() const { return marks_.empty(); }

    bool operator==(const Marks&) const = default;

private:
    std::vector<Mark> marks_;
};

} // namespace classmate
