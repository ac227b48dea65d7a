#include "ui/pages/openings/finding_rows.h"

#include "ui/theme/art.h"

#include <QPainter>

namespace classmate {

namespace {

constexpr QMargins findingMargins(46, 0, 8, 0);

} // namespace

FindingRows::FindingRows(const Theme& theme, const char* name, const QString& label) : MenuRows(theme, 48) {
    setObjectName(name);
    setAccessibleName(label);
    // A copy, because going there may bring new findings.
    connect(this, &MenuRows::rowChosen, this, [this](int row) { std::function{findings_[row].go}(); });
}

void FindingRows::show(std::vector<Finding> findings) {
    findings_ = std::move(findings);
    setRowCount(static_cast<int>(findings_.size()));
}

int FindingRows::heightOfRow(int row, int width) const {
    return 12 + heightOfEntry(findings_[row].title, findings_[row].summary,
                              width - findingMargins.left() - findingMargins.right());
}

void FindingRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const Finding& finding = findings_[row];
    paintBackground(painter, QRectF(area).adjusted(1, 1, -1, -1), false, state);
    const QRect sign(8, (area.height() - 28) / 2, 28, 28);
    paintPlate(painter, sign, finding.isFault ? colors.dangerSoft : colors.accentSoft, 14);
    if (finding.isFault) {
        paintText(painter, sign, "?", {colors.danger, 16, QFont::Bold, Qt::AlignHCenter});
    } else {
        Art::icon(Icon::openings, colors.accent).draw(painter, sign.adjusted(5, 5, -5, -5));
    }
    paintEntry(painter, area.marginsRemoved(findingMargins), finding.title, finding.summary);
}

} // namespace classmate
