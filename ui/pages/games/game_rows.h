#pragma once

#include "core/activities/games/library_activity.h"
#include "ui/panels/painted_rows.h"

namespace classmate {

/// The listed games, with their players, date, opening and result. A click or Enter opens one.
class GameRows : public PaintedRows {
    Q_OBJECT

public:
    GameRows(const LibraryActivity& library, const Theme& theme);

    void refresh();

    [[nodiscard]] QString describeRow(int row) const override;
    /// Of the row's link, which deletes the game or brings it back. In the viewport.
    [[nodiscard]] QRect rectOfLink(int row) const { return inViewport(row, linkArea(areaOfRow(row))); }

signals:
    void gameChosen(classmate::GameId id);
    /// By that link, or the Delete key.
    void moveWanted(classmate::GameId id);

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { isSecondClick_ = true; }

private:
    static QRect linkArea(const QRect& row);
    [[nodiscard]] bool isBin() const { return library_.filter().shelf == GameFilter::Shelf::bin; }

    const LibraryActivity& library_;
    GameFilter shownFilter_;
    /// By then another game may be under the pointer.
    bool isSecondClick_ = false;
};

} // namespace classmate
