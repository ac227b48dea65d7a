#pragma once

#include "core/explorer/result_counts.h"
#include "ui/panels/painted_rows.h"

namespace classmate {

/// A short list that tells how games ended. A click or Enter chooses a row.
class ResultRows : public PaintedRows {
    Q_OBJECT

public:
    /// It asks for the room of at most `wantedRows`.
    ResultRows(const Theme& theme, int rowHeight, int wantedRows);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void rowChosen(int row);

protected:
    /// `isNew` if the rows are about something else than before.
    void showRows(int count, bool isNew);
    void paintGround(QPainter& painter, const QRect& area, QStyle::State state) const;
    /// A bar with a labelled part for each result. With a side they are that side's wins, draws and losses.
    void paintResults(QPainter& painter, const QRect& area, const ResultCounts& results,
                      std::optional<Color> side) const;
    /// The same in words, after the number of games.
    static QString describeResults(const ResultCounts& results, std::optional<Color> side);

    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { isSecondClick_ = true; }

private:
    int wantedRows_;
    /// By then the rows may be those of the next position.
    bool isSecondClick_ = false;
};

} // namespace classmate
