#include "ui/pages/openings/drill_view.h"

#include "core/activities/openings/drill_notices.h"
#include "core/activities/openings/opening_notices.h"
#include "core/openings/openings.h"
#include "core/session/guidance.h"
#include "ui/pages/layouts.h"
#include "ui/pages/scenes.h"

namespace classmate {

DrillView::DrillView(OpeningDrill& drill, const PageContext& context)
    : drill_(drill), session_(context.session), board_(new BoardWidget(context.theme)) {
    onClick(reveal_, [this] { drill_.reveal(); }, keysOf(Command::hint));
    setParts({makeHeader(), board_, widgetOf(lineUp<WrappingRow>({{reveal_}, {}, {entry_}})),
              makeCardColumn({{notice_}, {makeLineCard()}, {nullptr, 1}})});
    bindKeys(context.sounds);
    connect(&drill_, &OpeningDrill::changed, this, &DrillView::refresh);
    refresh();
}

QWidget* DrillView::makeHeader() {
    QPushButton* close = makeButton("closeDrill", tr("‹ My lines"), "link");
    onClick(close, [this] { drill_.close(); });
    count_->setObjectName("drillCount");
    return widgetOf(lineUp<QHBoxLayout>({{close}, {nullptr, 1}, {count_}}));
}

QWidget* DrillView::makeLineCard() {
    moves_->setObjectName("drillLine");
    QFrame* card = makeCard();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(15, 12, 15, 12);
    layout->addWidget(opening_);
    layout->addWidget(moves_);
    return card;
}

void DrillView::refresh() {
    if (drill_.phase() == OpeningDrill::Phase::closed) {
        return;
    }
    const Preferences& preferences = session_.settings().get();
    const History& line = drill_.line();
    const Notice notice = guided(session_, drillNotice(drill_));
    notice_->show(notice);
    BoardScene scene = sceneOf(line.current(), line.lastMove());
    scene.marks = notice.explanation.marks;
    if (drill_.takesMoves()) {
        scene.options = moveOptionsFor(line.current());
        scene.showsDestinations = preferences.info != InfoMode::off;
    }
    board_->setBottom(drill_.repertoire().side());
    board_->setScene(std::move(scene));
    board_->setShowsCoordinates(preferences.coordinates);
    count_->setText(tr("%1 of %2 done").arg(drill_.tally().done).arg(drill_.tally().all));
    opening_->setText(openingOf(line));
    opening_->setVisible(!opening_->text().isEmpty());
    moves_->setText(nameOfLine(line));
    moves_->parentWidget()->setVisible(line.lastMove().has_value());
    reveal_->setEnabled(drill_.phase() == OpeningDrill::Phase::asking);
}

std::function<void()> DrillView::mainOffer() const {
    return guided(session_, drillNotice(drill_)).mainAction();
}

void DrillView::bindKeys(Sounds& sounds) {
    auto* keys = new PageKeys(*this, *board_, *notice_);
    keys->takeMoves(drill_.input(), *entry_, sounds);
    keys->on(Command::goOn, [this] { mainOffer()(); }, [this] { return mainOffer() != nullptr; });
    keys->on(Command::cancel, [this] {
        if (!board_->cancelGesture()) {
            drill_.close();
        }
    });
}

} // namespace classmate
