#include "ui/board/board_widget.h"

#include "core/text/words.h"
#include "ui/access/commands.h"
#include "ui/board/accessible_board.h"
#include "ui/board/board_painter.h"
#include "ui/board/board_words.h"

#include <QApplication>
#include <QMouseEvent>

namespace classmate {
namespace {

/// As on Lichess. Some desktops keep Alt for themselves, so Meta does the same.
Mark::Tone toneFor(Qt::KeyboardModifiers keys) {
    const bool addsRed = keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (keys.testAnyFlags(Qt::AltModifier | Qt::MetaModifier | Qt::GroupSwitchModifier)) {
        return addsRed ? Mark::Tone::highlight : Mark::Tone::own;
    }
    return addsRed ? Mark::Tone::danger : Mark::Tone::help;
}

} // namespace

BoardWidget::BoardWidget(const Theme& theme, QWidget* parent) : QWidget(parent), theme_(theme) {
    AccessibleBoard::install();
    setAccessibleName(tr("Chess board"));
    //: Each of %1, %2 and %3 is a key.
    setAccessibleDescription(
        tr("%1 puts the cursor on the board, %2 reads out the position, and %3 lists all keys.")
            .arg(keyNameOf(Command::goToBoard), keyNameOf(Command::readPosition),
                 keyNameOf(Command::listKeys)));
    onKeys(*this, Command::goToBoard, [this] { raiseCursor(); });
    onKeys(*this, Command::draw, [this] { drawByKey(); });
    onKeys(*this, Command::readPosition, [this] { readPosition(); });
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setDuration(220);
    animation_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&animation_, &QVariantAnimation::finished, this, [this] { animate({}); });
}

void BoardWidget::setScene(BoardScene scene) {
    const bool moved = scene.board != scene_.board;
    if (moved || scene.options.movable != scene_.options.movable) {
        cancelGesture();
    }
    if (moved) {
        sketch_.clear();
        animate(isVisible() ? PieceMotion::between(scene_.board, scene.board, squares()) : PieceMotion());
    }
    say(BoardWords::change(scene_, scene));
    scene_ = std::move(scene);
    showChange();
}

void BoardWidget::clearSketch() {
    sketch_.clear();
    update();
}

void BoardWidget::showDrawing(const std::optional<Marks>& drawing) {
    const Marks before = sketch_.marks();
    sketch_.keep(drawing);
    if (sketch_.marks() != before) {
        say(BoardWords::drawing(sketch_.marks()));
        showChange();
    }
}

void BoardWidget::finishStroke() {
    if (sketch_.finish() && sketch_.isKept()) {
        emit drawn(sketch_.marks());
    }
    update();
}

void BoardWidget::setBottom(Color color) {
    if (std::exchange(bottom_, color) != color) {
        animate({});
        showChange();
        say({forColor(color, tr("White is at the bottom."), tr("Black is at the bottom."))});
        if (cursorSquare()) {
            AccessibleBoard::reportFocus(*this);
        }
    }
}

void BoardWidget::setShowsCoordinates(bool shown) {
    showsCoordinates_ = shown;
    update();
}

void BoardWidget::select(Square square) {
    selected_ = square;
    if (isCursorUp_ && cursor_ != square) {
        placeCursor(square);
    }
    showChange();
    say(BoardWords::picked(scene_, square));
    emit pieceSelected(square);
}

void BoardWidget::tryMove(Attempt attempt) {
    submit(attempt, std::nullopt);
}

bool BoardWidget::cancelGesture() {
    const bool active = selected_ || chooser_;
    selected_.reset();
    press_.reset();
    const bool wasChoosing = std::exchange(chooser_, std::nullopt).has_value();
    unsetCursor();
    showChange();
    if (wasChoosing) {
        AccessibleBoard::reportFocus(*this);
    }
    return active;
}

void BoardWidget::askPromotion(Attempt attempt) {
    chooser_.emplace(attempt, attempt.to.rank() == Rank::eighth ? Color::white : Color::black);
    setFocus();
    showChange();
    AccessibleBoard::reportFocus(*this);
    say({tr("Choose what the pawn becomes, with the up and down arrows and Enter."),
         BoardWords::piece(*promotionOn(attempt.to))});
}

void BoardWidget::submit(Attempt attempt, std::optional<QPointF> dropped) {
    cancelGesture();
    const Board before = scene_.board;
    const bool isImagined = scene_.options.areImagined;
    emit moveTried(attempt);
    if (chooser_ || isImagined) {
        return;
    }
    const QPointF home = squares().centerOf(attempt.from);
    if (scene_.board == before) {
        // A piece that was clicked leans toward the square, as if it had set out.
        slideBack(attempt.from, dropped.value_or(QLineF(home, squares().centerOf(attempt.to)).pointAt(0.3)));
    } else if (dropped) {
        for (PieceMotion::Glide& glide : motion_.glides) {
            glide.from = glide.from == home ? *dropped : glide.from;
        }
    }
}

void BoardWidget::slideBack(Square home, QPointF from) {
    if (const auto piece = scene_.board.at(home); piece && !scene_.options.areImagined) {
        animate({.glides = {{*piece, from, home}}});
    }
}

void BoardWidget::animate(PieceMotion motion) {
    animation_.stop();
    motion_ = theme_.appearance().reducedMotion ? PieceMotion() : std::move(motion);
    if (!motion_.glides.empty() || !motion_.fades.empty()) {
        animation_.start();
    }
    update();
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    const BoardGeometry geometry = squares();
    QPainter painter(this);
    BoardPainter draw(painter, geometry, theme_);
    draw.squares();
    draw.highlights(scene_, selected_);
    draw.marks(scene_.marks, MarkLayer::underPieces);
    draw.roundCorners(theme_.colors().background);
    if (showsCoordinates_) {
        draw.coordinates();
    }
    if (selected_ && scene_.showsDestinations) {
        draw.destinations(scene_.options, *selected_);
    }
    draw.stars(scene_.stars);
    if (const auto below = isCarrying() ? geometry.squareAt(*press_->dragged) : std::nullopt) {
        draw.target(*below);
    }
    draw.pieces(scene_.board, motion_, animation_.currentValue().toReal(),
                isCarrying() ? *selected_ : Bitboard());
    draw.safety(scene_.safety);
    draw.marks(sketch_.marks().add(scene_.marks), MarkLayer::overPieces);
    if (selected_) {
        draw.labels(scene_.labels, *selected_);
    }
    if (isCarrying()) {
        draw.piece(scene_.board.pieceOn(*selected_), geometry.rectAround(*press_->dragged));
    }
    if (chooser_) {
        chooser_->paint(painter, geometry, theme_);
    }
    if (isCursorUp_ && hasFocus()) {
        draw.cursor(*cursorSquare());
    }
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    const auto square = squares().squareAt(event->position());
    lowerCursor();
    cursor_ = square;
    const bool usable = event->button() == Qt::LeftButton && square;
    if (const auto picked = usable && chooser_ ? chooser_->pickAt(square) : std::nullopt) {
        tryMove(*picked);
    } else if (usable && !chooser_) {
        clearSketch();
        pressSquare(*square, event->position());
    } else if (!cancelGesture() && square && event->button() == Qt::RightButton) {
        sketch_.begin(*square);
        sketch_.setTone(toneFor(event->modifiers()));
    }
}

void BoardWidget::pressSquare(Square square, QPointF point) {
    const bool movable = scene_.options.movable.contains(square);
    if (selected_ && (!movable || scene_.options.partners[*selected_].contains(square))) {
        tryMove({*selected_, square});
    } else if (movable) {
        press_ = {square, point, selected_ == square};
        select(square);
    } else if (scene_.board.at(square) || scene_.options.picksSquares) {
        emit moveTried({square, square});
    } else {
        press_ = {square, point, false};
    }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    const auto square = squares().squareAt(event->position());
    if (chooser_) {
        chooser_->focusAt(square);
        update();
    } else if (sketch_.isDrawing() && square && !isCursorUp_) {
        sketch_.extend(*square);
        update();
    } else if (!press_) {
        setCursor(square && scene_.options.movable.contains(*square) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (press_->dragged ||
               (event->position() - press_->start).manhattanLength() >= QApplication::startDragDistance()) {
        carryTo(event->position());
    }
}

void BoardWidget::carryTo(QPointF point) {
    const BoardGeometry geometry = squares();
    // At first this is the piece's own square, on which it fades.
    const QPointF last = std::exchange(press_->dragged, point).value_or(geometry.centerOf(press_->square));
    for (const QPointF center : {last, point}) {
        const auto below = geometry.squareAt(center);
        const QRectF changed = geometry.rectAround(center) | (below ? geometry.rectOf(*below) : QRectF());
        update(changed.toAlignedRect().adjusted(-1, -1, 1, 1));
    }
    setCursor(selected_ ? Qt::ClosedHandCursor : Qt::ArrowCursor);
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (sketch_.isDrawing()) {
        finishStroke();
    }
    if (event->button() != Qt::LeftButton || !press_) {
        return;
    }
    const Press press = *std::exchange(press_, std::nullopt);
    const auto square = press.dragged ? squares().squareAt(event->position()) : press.square;
    unsetCursor();
    if (square && square != press.square) {
        submit({press.square, *square}, event->position());
        return;
    }
    if (press.dragged) {
        slideBack(press.square, event->position());
    }
    if (!square || press.wasSelected) {
        cancelGesture();
    }
    update();
}

} // namespace classmate
