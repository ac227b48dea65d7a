#pragma once

#include "core/text/marks.h"
#include "ui/board/board_geometry.h"
#include "ui/theme/colors.h"

#include <QPainter>

namespace classmate {

enum class MarkLayer : std::uint8_t { underPieces, overPieces };

void paintMarks(QPainter& painter, const BoardGeometry& geometry, const BoardColors& colors,
                const Marks& marks, MarkLayer layer);

struct StepNumber {
    Mark arrow;
    QPointF center;
};

/// Where the numbers of the arrows go, so that none covers another.
std::vector<StepNumber> stepNumbersOf(const BoardGeometry& geometry, const Marks& marks);

} // namespace classmate
