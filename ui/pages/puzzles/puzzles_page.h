#pragma once

#include "core/activities/puzzles/puzzle_activity.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/page_context.h"

class QPushButton;
namespace classmate {

class CardStack;
class BoardWidget;
class ChoiceRow;
class ImportCard;
class NoticeCard;
class PuzzleFooter;
class SetCard;
class SourceRows;
class WorksheetCard;

class PuzzlesPage : public BoardFrame {
    Q_OBJECT

public:
    PuzzlesPage(PuzzleActivity& puzzles, const PageContext& context);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { puzzles_.setInView(false); }

private:
    QWidget* makeSourcesCard();
    void connectGestures();
    void refresh();
    void showBoard();
    void showSet();
    /// Null for the usual cards.
    void showCard(QWidget* card);
    void bindKeys(Sounds& sounds);

    Session& session_;
    PuzzleActivity& puzzles_;
    const Settings& settings_;
    BoardWidget* board_;
    PuzzleFooter* footer_;
    NoticeCard* notice_;
    SourceRows* sources_;
    ChoiceRow* level_;
    WorksheetCard* worksheet_;
    ImportCard* import_;
    SetCard* set_;
    CardStack* column_;
    QPushButton* hint_;
    QPushButton* solution_;
    QPushButton* skip_;
};

} // namespace classmate
