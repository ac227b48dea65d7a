#pragma once

#include "ui/board/board_widget.h"
#include "ui/board/safety_marks.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/page_context.h"
#include "ui/pages/play_controls.h"
#include "ui/panels/info_card.h"
#include "ui/panels/move_entry.h"
#include "ui/panels/move_rows.h"
#include "ui/panels/new_game_form.h"
#include "ui/panels/notice_card.h"
#include "ui/panels/player_bar.h"
#include "ui/theme/card_stack.h"

namespace classmate {

class PlayPage : public BoardFrame {
    Q_OBJECT

public:
    PlayPage(PlayCoach& coach, const PageContext& context);
    ~PlayPage() override;

    [[nodiscard]] NewGameForm& newGameForm() const { return *form_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeCards();
    void connectGestures();
    void bindKeys(Sounds& sounds);

    void refresh();
    void refreshBoard();
    void refreshScores();
    void refreshPlayers();
    void refreshClocks();
    [[nodiscard]] QString statusOf(Color color) const;
    [[nodiscard]] PlayerBar& barOf(Color color) const;

    void setBottom(Color color);
    void propose(const GameSetup& setup);
    void showForm(bool shown);
    void view(NodeId node);
    void escape();

    Session& session_;
    PlayCoach& coach_;
    PlayActivity& play_;
    Settings& settings_;
    const Profiles& profiles_;
    BoardWidget* board_;
    PlayerBar* topBar_;
    PlayerBar* bottomBar_;
    CardStack* column_ = new CardStack;
    Marks noticeMarks_;
    NoticeCard* notice_ = new NoticeCard;
    QLabel* opening_;
    MoveEntry* entry_ = new MoveEntry;
    MoveRows* moves_;
    SafetyLegend* legend_;
    InfoCard* info_;
    QVBoxLayout* cards_ = new QVBoxLayout;
    PlayControls* controls_;
    NewGameForm* form_ = new NewGameForm;
};

} // namespace classmate
