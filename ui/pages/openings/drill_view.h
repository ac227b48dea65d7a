#pragma once

#include "core/activities/openings/opening_drill.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/page_context.h"
#include "ui/pages/page_keys.h"
#include "ui/theme/controls.h"

namespace classmate {

/// A position of the repertoire, with nothing on show that would give its move away.
class DrillView : public BoardFrame {
    Q_OBJECT

public:
    DrillView(OpeningDrill& drill, const PageContext& context);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QWidget* makeHeader();
    QWidget* makeLineCard();
    void bindKeys(Sounds& sounds);
    void refresh();
    [[nodiscard]] std::function<void()> mainOffer() const;

    OpeningDrill& drill_;
    Session& session_;
    BoardWidget* board_;
    NoticeCard* notice_ = new NoticeCard;
    MoveEntry* entry_ = new MoveEntry;
    QLabel* count_ = makeLabel("name");
    QLabel* opening_ = makeParagraph("name");
    QLabel* moves_ = makeParagraph("sentence");
    QPushButton* reveal_ = makeButton("revealMove", tr("Show me the move"), "wide");
};

} // namespace classmate
