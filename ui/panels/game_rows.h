#pragma once

#include "core/activities/game_list.h"
#include "ui/panels/painted_rows.h"

namespace classmate {

/// Games with their players, date, length and result. A click or Enter opens one.
class GameRows : public PaintedRows {
    Q_OBJECT

public:
    explicit GameRows(const Theme& theme);

    void show(std::vector<GameSummary> games);

    [[nodiscard]] QString describeRow(int row) const override;

signals:
    void gameChosen(const classmate::GameSource& source);

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QString titleOf(const GameSummary& game);
    static QString detailsOf(const GameSummary& game);
    static QString resultOf(const GameSummary& game);
    void choose(const QModelIndex& index);

    std::vector<GameSummary> games_;
};

} // namespace classmate
