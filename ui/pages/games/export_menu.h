#pragma once

#include "core/activities/games/game_exports.h"
#include "core/activities/games/review_activity.h"
#include "ui/board/board_widget.h"

#include <QMenu>

namespace classmate {

/// The ways to take a game, or the position on the board, out of Classmate.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(ReviewActivity& review, const BoardWidget& board, QWidget* parent);

private:
    using Maker = std::function<QByteArray()>;

    /// `prepare` copies what is needed, and what it gives then runs in the background.
    void addFileAction(const QString& label, const QString& kind, const QString& suffix,
                       const std::function<Maker()>& prepare);
    void write(const QString& path, const Maker& make, const QString& remark);
    void copy(const QString& text, const QString& title);
    [[nodiscard]] ReviewSnapshot snapshot() const;

    ReviewActivity& review_;
    Worker worker_;
};

} // namespace classmate
