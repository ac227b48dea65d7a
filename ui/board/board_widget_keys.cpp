// The board's cursor, and what the board says.

#include "ui/access/announcer.h"
#include "ui/access/commands.h"
#include "ui/board/accessible_board.h"
#include "ui/board/board_widget.h"
#include "ui/board/board_words.h"

#include <QToolTip>

namespace classmate {
namespace {

QPoint stepOnScreen(int arrow) {
    switch (arrow) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    default: return {0, 1};
    }
}

} // namespace

std::optional<Square> BoardWidget::cursorSquare() const {
    if (chooser_) {
        return chooser_->focusedSquare();
    }
    return isCursorUp_ ? cursor_ : std::optional<Square>();
}

std::optional<Piece> BoardWidget::promotionOn(Square square) const {
    return chooser_ ? chooser_->pieceOn(square) : std::optional<Piece>();
}

BoardScene BoardWidget::sceneWithSketch() const {
    BoardScene scene = scene_;
    scene.marks.add(sketch_.marks());
    return scene;
}

bool BoardWidget::claims(const QKeyEvent& key) const {
    const bool isCursorKey = isKeyOf(Command::moveCursor, key) || isKeyOf(Command::touchSquare, key) ||
                             isKeyOf(Command::cancel, key);
    return chooser_ || (isCursorUp_ && isCursorKey);
}

void BoardWidget::raiseCursor() {
    const Bitboard movable = scene_.options.movable;
    const Square kingsPawn(File::e, relativeRank(bottom_, Rank::second));
    const Square first = movable.empty() || movable.contains(kingsPawn) ? kingsPawn : movable.first();
    placeCursor(selected_.value_or(cursor_.value_or(first)));
}

void BoardWidget::placeCursor(Square square) {
    isCursorUp_ = true;
    cursor_ = square;
    sketch_.extend(square);
    if (chooser_) {
        chooser_->focusAt(square);
    }
    setFocus();
    showChange();
    AccessibleBoard::reportFocus(*this);
}

void BoardWidget::forgetCursor() {
    lowerCursor();
    cursor_.reset();
}

void BoardWidget::lowerCursor() {
    if (std::exchange(isCursorUp_, false)) {
        update();
        AccessibleBoard::reportFocus(*this);
    }
}

void BoardWidget::touch(Square square) {
    if (chooser_) {
        if (const auto picked = chooser_->pickAt(square)) {
            tryMove(*picked);
        }
    } else if (sketch_.isDrawing()) {
        drawByKey();
    } else if (selected_ == square) {
        putBack();
    } else {
        sketch_.clear();
        pressSquare(square, {});
        press_.reset();
        showChange();
    }
}

void BoardWidget::putBack() {
    cancelGesture();
    say({tr("The piece is put back.")});
}

void BoardWidget::drawByKey() {
    if (sketch_.isDrawing()) {
        finishStroke();
        const Marks marks = sketch_.marks();
        const auto inWords = sketch_.isKept() ? BoardWords::drawing : BoardWords::marks;
        say(marks.empty() ? QStringList(tr("Nothing is drawn.")) : inWords(marks));
    } else {
        raiseCursor();
        cancelGesture();
        sketch_.begin(*cursor_);
        say({tr("Go to where the arrow should end, and press Enter.")});
        if (sketch_.isKept()) {
            say({tr("The keys 1 to 4 make it green, red, blue or yellow.")});
        }
    }
    showChange();
}

bool BoardWidget::chooseToneByKey(const QKeyEvent& key) {
    using enum Mark::Tone;
    constexpr std::array tones{help, danger, own, highlight};
    const int index = key.key() - Qt::Key_1;
    if (!sketch_.isKept() || !sketch_.isDrawing() || index < 0 || index >= std::ssize(tones)) {
        return false;
    }
    sketch_.setTone(tones[index]);
    say({BoardWords::color(tones[index])});
    showChange();
    return true;
}

void BoardWidget::readPosition() {
    const QStringList sentences = sketch_.isKept()
                                      ? BoardWords::position(scene_) + BoardWords::drawing(sketch_.marks())
                                      : BoardWords::position(sceneWithSketch());
    say(sentences);
    QToolTip::showText(mapToGlobal(rect().center() / 4),
                       "<p>" + joinSentences(sentences).toHtmlEscaped() + "</p>", this);
}

void BoardWidget::say(const QStringList& sentences) const {
    if (!sentences.isEmpty()) {
        Announcer::say(*this, sentences, Announcer::Part::board);
    }
}

void BoardWidget::showChange() {
    update();
    AccessibleBoard::report(*this);
}

void BoardWidget::cancelByKey() {
    if (selected_ || chooser_) {
        putBack();
    } else if (sketch_.isDrawing()) {
        sketch_.dropStroke();
        showChange();
    } else {
        lowerCursor();
    }
}

void BoardWidget::choosePromotionByKey(const QKeyEvent& key) {
    if (const auto picked = chooser_->pickByKey(key.key())) {
        tryMove(*picked);
    } else if (isKeyOf(Command::moveCursor, key)) {
        chooser_->focusAt(squares().neighbourOf(chooser_->focusedSquare(), stepOnScreen(key.key())));
        update();
        AccessibleBoard::reportFocus(*this);
    }
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    const bool moves = isKeyOf(Command::moveCursor, *event);
    const bool touches = isKeyOf(Command::touchSquare, *event);
    if (isKeyOf(Command::cancel, *event) && cursorSquare()) {
        cancelByKey();
    } else if (touches && event->isAutoRepeat()) {
        // A key that is held a little too long must not put the piece straight back.
    } else if (chooser_) {
        choosePromotionByKey(*event);
    } else if (!moves && !touches) {
        event->setAccepted(chooseToneByKey(*event));
    } else if (!isCursorUp_) {
        raiseCursor();
    } else if (touches) {
        touch(*cursor_);
    } else if (const auto next = squares().neighbourOf(*cursor_, stepOnScreen(event->key()))) {
        placeCursor(*next);
    }
}

void BoardWidget::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        raiseCursor();
    }
    if (cursorSquare()) {
        // Qt is about to report the board as a whole.
        QTimer::singleShot(0, this, [this] { AccessibleBoard::reportFocus(*this); });
    }
    update();
}

} // namespace classmate
