#pragma once

#include <QColor>

#include <array>

namespace classmate::test {

/// WCAG's ratio, from 1 to 21. Level AA asks for 4.5 in text and 3 in shapes, and level AAA for 7 in text.
double contrastOf(const QColor& one, const QColor& other);

/// What is seen where a translucent colour lies over another.
QColor over(const QColor& top, const QColor& ground);

enum class Vision : std::uint8_t { full, protanopia, deuteranopia, tritanopia };
inline constexpr std::array allVisions{Vision::full, Vision::protanopia, Vision::deuteranopia,
                                       Vision::tritanopia};

/// CIE76 ΔE, as seen with that vision. About 2 can just be noticed, and 20 is plainly another colour.
double differenceOf(const QColor& one, const QColor& other, Vision vision);

} // namespace classmate::test
