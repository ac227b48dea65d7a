#pragma once

#include "core/puzzles/puzzle.h"

#include <QByteArray>
#include <QPageSize>

namespace classmate {

/// What the answer page says of one puzzle.
struct WorksheetAnswer {
    /// "1. Nc7+ Kd7 2. Nxa8"
    QString moves;
    QString reason;
};

WorksheetAnswer answerTo(const Puzzle& puzzle);

/// A PDF with six diagrams a page, and then the answers on pages of their own. For any thread.
QByteArray worksheetOf(std::span<const Puzzle> puzzles, const QString& subject, const QPageSize& paper);

} // namespace classmate
