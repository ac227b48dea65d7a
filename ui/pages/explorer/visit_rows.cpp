#include "ui/pages/explorer/visit_rows.h"

namespace classmate {

VisitRows::VisitRows(const ExplorerActivity& explorer, const Theme& theme)
    : ResultRows(theme, 40, 2), explorer_(explorer) {
    setAccessibleName(tr("Games with this position"));
    // Laying out very many rows in one go would hold up the window.
    setLayoutMode(Batched);
    setBatchSize(10'000);
}

void VisitRows::refresh(bool isNew) {
    showRows(static_cast<int>(explorer_.answer().found.visits.size()), isNew);
}

QString VisitRows::describeRow(int row) const {
    if (row >= std::ssize(explorer_.answer().found.visits)) {
        return {};
    }
    const GameEntry& game = explorer_.entryAt(row);
    return QStringList{headingOf(game), resultTextOf(game), detailsOf(game)}.join(", ");
}

void VisitRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const GameEntry& game = explorer_.entryAt(row);
    const TextStyle resultStyle{colors.muted, 13, QFont::DemiBold, Qt::AlignRight};
    const QRect upper = area.adjusted(8, 2, -8, -area.height() / 2);
    paintGround(painter, area, state);
    paintText(painter, upper.adjusted(0, 0, -sizeOfText(resultTextOf(game), resultStyle).width() - 10, 0),
              headingOf(game), {colors.text, 14, QFont::DemiBold});
    paintText(painter, upper, resultTextOf(game), resultStyle);
    paintText(painter, upper.translated(0, upper.height()), detailsOf(game), {colors.muted, 12});
}

} // namespace classmate
