#pragma once

#include "core/activities/explorer/explorer_activity.h"
#include "ui/theme/controls.h"
#include "ui/theme/theme.h"

namespace classmate {

class ExploredMoves;
class VisitRows;

/// What was played from a position and how it ended, or the games themselves. The explorer works only while
/// this is on show.
class ExplorerCard : public QFrame {
    Q_OBJECT

public:
    ExplorerCard(ExplorerActivity& explorer, const Theme& theme);

signals:
    /// It is legal in the explorer's position.
    void moveChosen(classmate::Move move);
    /// The game has the position after `ply` half-moves of its main line.
    void gameChosen(classmate::GameId id, int ply);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void connectControls();
    void refresh();
    void refreshScopes();
    [[nodiscard]] QString remark() const;

    ExplorerActivity& explorer_;
    QComboBox* scope_ = makeComboBox("explorerScope");
    QComboBox* rating_ = makeComboBox("explorerRating");
    QPushButton* turn_ = makeButton("explorerGames", {}, "link");
    QLabel* remark_ = makeParagraph("note");
    ExploredMoves* moves_;
    VisitRows* games_;
    std::vector<GameScope> scopes_;
    bool wantsGames_ = false;
    std::optional<std::pair<Position, GameScope>> shown_;
};

} // namespace classmate
