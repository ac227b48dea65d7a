#include "ui/panels/candidate_list.h"

#include "core/notation/move_writing.h"
#include "core/wording/scores.h"

namespace classmate {

CandidateList::CandidateList(const Theme& theme) : PaintedRows(theme, 30) {
    setAccessibleName(tr("Every move, with its score"));
    setFocusPolicy(Qt::TabFocus);
}

void CandidateList::show(const Position& position, const SearchReport& report) {
    rows_.clear();
    for (const Line& line : report.lines) {
        rows_.push_back({QString::fromStdString(toSan(position, line.moves.front())),
                         line.depth > 0 ? std::optional(line.score) : std::nullopt});
    }
    setRowCount(static_cast<int>(rows_.size()));
}

QString CandidateList::describeRow(int row) const {
    const auto& [move, score, remark] = rows_[row];
    return QStringList{move, score ? scoreText(*score) : QString(), remark}.join(' ').simplified();
}

void CandidateList::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const auto& [move, score, remark] = rows_[row];
    if (state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
        paintPlate(painter, area, colors.background);
    }
    const auto column = [&area](int left, int width) {
        return QRect(area.left() + left, area.top(), width, area.height());
    };
    paintText(painter, column(8, 66), move, {colors.text, 15, QFont::DemiBold});
    if (!score) {
        return;
    }
    const bool bad = *score < Score::centipawns(-50);
    paintText(painter, column(66, 46), scoreText(*score),
              {bad ? colors.danger : colors.text, 14, QFont::Normal, Qt::AlignRight});

    const int barWidth = area.width() > 400 ? 80 : 40;
    QRectF bar(area.left() + 124, area.center().y() - 3, barWidth, 8);
    paintPlate(painter, bar, colors.track, 4);
    bar.setWidth(std::max(8.0, barWidth * winningChances(*score) / 100));
    paintPlate(painter, bar, bad ? colors.danger : colors.accent, 4);
    paintText(painter, area.adjusted(124 + barWidth + 14, 0, 0, 0), remark, {colors.muted, 13});
}

} // namespace classmate
