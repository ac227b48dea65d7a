#pragma once

#include "core/puzzles/puzzle.h"
#include "ui/board/board_scene.h"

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

struct WorksheetItem {
    BoardScene scene;
    Color bottom;
    /// Above the diagram, after its number and at the other end.
    QString caption;
    QString aside;
    /// Under it.
    QString task;
    WorksheetAnswer answer;
};

/// A PDF with up to six diagrams a page, and then the answers on pages of their own. For any thread.
QByteArray worksheetOf(std::span<const WorksheetItem> items, const QString& subject, const QPageSize& paper);
QByteArray worksheetOf(std::span<const Puzzle> puzzles, const QString& subject, const QPageSize& paper);

/// That of the country.
QPageSize usualPaper();

} // namespace classmate
