#pragma once

#include "ui/board/board_widget.h"
#include "ui/pages/analysis/lines_card.h"
#include "ui/pages/analysis/position_card.h"
#include "ui/pages/analysis/tab_card.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/explorer/explorer_card.h"
#include "ui/pages/games/accuracy_card.h"
#include "ui/pages/games/chances_card.h"
#include "ui/pages/games/details_card.h"
#include "ui/pages/games/moves_card.h"
#include "ui/pages/games/opponent_card.h"
#include "ui/pages/games/review_header.h"
#include "ui/pages/games/score_bar.h"
#include "ui/pages/page_context.h"
#include "ui/panels/notice_card.h"

namespace classmate {

/// One game or free analysis, with what the coach and the engine find in it.
class ReviewPage : public BoardFrame {
    Q_OBJECT

public:
    ReviewPage(AnalysisBoard& analysis, const PageContext& context);

protected:
    void arranged() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Another page may write to the game's file next.
    void hideEvent(QHideEvent* /*event*/) override { review_.editor().document()->flush(); }

private:
    QWidget* makeSteppers();
    QWidget* makeCards();
    void bindKeys(Sounds& sounds);
    void connectExplorer();
    void flip();
    void refresh();
    /// All that changes as the lines deepen.
    void refreshBoard();
    void refreshCards();
    void refreshFigures();
    void fitLines();
    void refreshTabs();
    [[nodiscard]] BoardScene scene() const;

    AnalysisBoard& analysis_;
    ReviewActivity& review_;
    ExplorerActivity& explorer_;
    const Settings& settings_;
    /// The board is turned away from the side that the coach speaks to.
    bool isFlipped_ = false;
    std::optional<Color> exploredSide_;
    BoardWidget* board_;
    ScoreBar* bar_;
    ReviewHeader* header_;
    NoticeCard* notice_ = new NoticeCard;
    OpponentCard* opponent_;
    CardStack* topCard_ = new CardStack;
    QWidget* links_ = nullptr;
    QPushButton* figures_;
    QPushButton* showLines_;
    ChancesCard* chances_;
    AccuracyCard* accuracy_ = new AccuracyCard;
    LinesCard* lines_;
    TabCard* tabs_ = new TabCard;
    MovesCard* moves_;
    PositionCard* position_;
    ExplorerCard* explored_;
    DetailsCard* details_;
    QPushButton* first_;
    QPushButton* back_;
    QPushButton* next_;
    QPushButton* last_;
    QPushButton* nextMistake_;
};

} // namespace classmate
