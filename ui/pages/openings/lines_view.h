#pragma once

#include "core/activities/openings/openings_activity.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/page_context.h"
#include "ui/pages/page_keys.h"
#include "ui/pages/step_button.h"
#include "ui/panels/choice_row.h"

namespace classmate {

/// The board on which a repertoire is made, and under the coach one of four cards about it.
class LinesView : public BoardFrame {
    Q_OBJECT

public:
    LinesView(OpeningsActivity& openings, const PageContext& context);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeHeader();
    QWidget* makeFooter();
    QWidget* makeCards(const PageContext& context);
    QWidget* makeMyGames(const Theme& theme);
    QWidget* makeExplorer(const Theme& theme);
    void bindKeys(Sounds& sounds);
    void followLine();
    void refresh();

    OpeningsActivity& openings_;
    RepertoireEditor& editor_;
    Session& session_;
    BoardWidget* board_;
    ChoiceRow* side_ = new ChoiceRow("repertoireSide", {nameOf(Color::white), nameOf(Color::black)});
    MoveEntry* entry_ = new MoveEntry;
    NoticeCard* notice_ = new NoticeCard;
    QPushButton* first_ = makeStepper("first", tr("First"), Icon::first);
    QPushButton* back_ = makeStepper("back", tr("Back"), Icon::previous);
    QPushButton* next_ = makeStepper("next", tr("Next"), Icon::next);
    QPushButton* last_ = makeStepper("last", tr("Last"), Icon::last);
    QPushButton* play_ = makeButton("playLine", tr("Play this line"));
    QPushButton* practise_ = makeButton("practise", {}, "soft");
};

} // namespace classmate
