#include "ui/pages/presenting/present_stage.h"

#include "ui/pages/layouts.h"
#include "ui/pages/scenes.h"
#include "ui/pages/step_button.h"
#include "ui/panels/speak_button.h"

#include <QScrollBar>

namespace classmate {
namespace {

/// A finger on a whiteboard has no right button, so while the pen is down the left one draws.
class PenBoard : public BoardWidget {
public:
    PenBoard(const Theme& theme, const QPushButton& pen) : BoardWidget(theme), pen_(pen) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        QMouseEvent right(event->type(), event->position(), event->globalPosition(), Qt::RightButton,
                          Qt::RightButton, event->modifiers());
        BoardWidget::mousePressEvent(pen_.isChecked() ? &right : event);
    }

private:
    const QPushButton& pen_;
};

BoardScene sceneOfStill(const Still& still) {
    const course::View& view = still.view;
    return {.board = view.board,
            .lastMove = view.lastMove,
            .check = view.check,
            .stars = view.stars,
            .marks = view.marks,
            .options = still.game ? moveOptionsFor(still.game->current())
                                  : moveOptionsFor(view.board, still.moves()),
            // Where a piece can go may be the very question.
            .showsDestinations = false};
}

} // namespace

PresentStage::PresentStage(Presenter& presenter, const PageContext& context)
    : presenter_(presenter), pen_(makeButton("pen", tr("Pen"))), board_(new PenBoard(context.theme, *pen_)),
      speak_(new SpeakButton([this] { return words_->spoken(); })),
      ask_(makeWrappingButton("reveal", "soft")), back_(makeStepper("back", tr("Back"), Icon::previous)),
      next_(makeStepper("next", tr("Next"), Icon::next)),
      variation_(makeButton("variation", tr("Other move"))),
      rubOut_(makeButton("rubOut", tr("Rub out"), "link")), column_(makeColumn()) {
    board_->setParent(this);
    column_->setParent(this);
    setFocusProxy(board_);
    bindKeys(context.sounds);
    connect(board_, &BoardWidget::drawn, &presenter, &Presenter::draw);
    connect(&presenter, &Presenter::changed, this, &PresentStage::refresh);
    connect(&presenter, &Presenter::switched, this, [this] {
        pen_->setChecked(false);
        board_->forgetCursor();
        board_->cancelGesture();
    });
    connect(words_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &PresentStage::refreshButtons);
    connect(words_->verticalScrollBar(), &QScrollBar::valueChanged, this, &PresentStage::refreshButtons);
    refresh();
}

QWidget* PresentStage::makeColumn() {
    QPushButton* flip = makeButton("flip", tr("Flip"), "link");
    QPushButton* leave = makeButton("leave", tr("Leave"), "link");
    onClick(ask_, [this] { presenter_.ask(); });
    onClick(back_, [this] { step(Way::back); });
    onClick(next_, [this] { step(Way::forward); });
    onClick(variation_, [this] { presenter_.turnToVariation(Way::forward); });
    onClick(flip, [this] { presenter_.flip(); }, keysOf(Command::flip));
    onClick(rubOut_, [this] { presenter_.draw({}); }, keysOf(Command::remove));
    onClick(leave, [this] { presenter_.leave(); });
    ask_->setToolTip(keyNameOf(Command::reveal));
    leave->setToolTip(keyNameOf(Command::cancel));
    pen_->setCheckable(true);
    pen_->setToolTip(tr("Draw arrows and rings with a finger or the left button"));
    entry_->hideUntilTyped();
    return widgetOf(
        lineUp<QVBoxLayout>({{words_, 1},
                             {entry_},
                             {ask_},
                             {lineUp<WrappingRow>({{back_}, {next_}, {pen_}, {variation_}, {}, {speak_}}, 6)},
                             {lineUp<WrappingRow>({{flip}, {rubOut_}, {}, {leave}}, 16)}},
                            8));
}

void PresentStage::bindKeys(Sounds& sounds) {
    auto* keys = new PageKeys(*this, *board_, [this] { words_->sayAgain(); });
    keys->takeMoves(presenter_.input(), *entry_, sounds);
    for (const Command command : {Command::stepForward, Command::nextStep}) {
        keys->on(command, [this] { step(Way::forward); });
    }
    for (const Command command : {Command::stepBack, Command::previousStep}) {
        keys->on(command, [this] { step(Way::back); });
    }
    keys->on(Command::firstMove, [this] { presenter_.goToStart(); });
    keys->on(Command::lastMove, [this] { presenter_.goToEnd(); });
    keys->on(Command::lineAbove, [this] { presenter_.turnToVariation(Way::back); });
    keys->on(Command::lineBelow, [this] { presenter_.turnToVariation(Way::forward); });
    keys->on(Command::reveal, [this] { presenter_.ask(); });
    keys->on(Command::blank, [this] { presenter_.setBlank(true); });
    keys->on(Command::cancel, [this] {
        if (!board_->cancelGesture()) {
            presenter_.leave();
        }
    });
}

void PresentStage::step(Way way) {
    words_->canTurn(way) ? words_->turn(way) : presenter_.step(way);
}

void PresentStage::refresh() {
    if (!presenter_.isOn()) {
        return;
    }
    const Still still = presenter_.still();
    board_->setBottom(presenter_.bottom());
    board_->setScene(sceneOfStill(still));
    board_->showDrawing(presenter_.drawing());
    words_->show(still.caption, still.title, still.text);
    speak_->follow();
    refreshButtons();
}

void PresentStage::refreshButtons() {
    if (!presenter_.isOn()) {
        return;
    }
    ask_->setText(labelOfRequest());
    ask_->setEnabled(presenter_.request() != Presenter::Request::none);
    back_->setEnabled(presenter_.canStep(Way::back) || words_->canTurn(Way::back));
    next_->setEnabled(presenter_.canStep(Way::forward) || words_->canTurn(Way::forward));
    variation_->setVisible(presenter_.hasVariations());
    rubOut_->setEnabled(!presenter_.drawing().empty());
}

QString PresentStage::labelOfRequest() const {
    if (presenter_.isThinking()) {
        return tr("The coach is thinking…");
    }
    switch (presenter_.request()) {
    case Presenter::Request::verdict: return tr("Check this move");
    case Presenter::Request::bestMove: return tr("Show the best move");
    case Presenter::Request::hide: return tr("Hide the best move");
    case Presenter::Request::answer:
    case Presenter::Request::none: break;
    }
    return tr("Show the answer");
}

void PresentStage::resizeEvent(QResizeEvent* /*event*/) {
    const int margin = Scale::of(*this).space(16);
    const int gap = Scale::of(*this).space(24);
    const int side = std::min(height() - (2 * margin), width() * 5 / 8) / 8 * 8;
    const int top = (height() - side) / 2;
    const int columnWidth = std::min(width() - side - gap - (2 * margin), side);
    const int left = (width() - side - gap - columnWidth) / 2;
    board_->setGeometry(left, top, side, side);
    column_->setGeometry(left + side + gap, top, columnWidth, side);
}

} // namespace classmate
