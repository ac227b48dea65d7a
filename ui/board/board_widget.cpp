#include "ui/board/board_widget.h"

#include "ui/board/board_painter.h"

#include <QApplication>
#include <QMouseEvent>

namespace classmate {

BoardWidget::BoardWidget(const Theme& theme, QWidget* parent) : QWidget(parent), theme_(theme) {
    setAccessibleName(tr("Chess board"));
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
        sketch_ = {};
        animate(isVisible() ? PieceMotion::between(scene_.board, scene.board, squares()) : PieceMotion());
    }
    scene_ = std::move(scene);
    update();
}

void BoardWidget::setBottom(Color color) {
    if (std::exchange(bottom_, color) != color) {
        animate({});
    }
}

void BoardWidget::setShowsCoordinates(bool shown) {
    showsCoordinates_ = shown;
    update();
}

void BoardWidget::select(Square square) {
    selected_ = square;
    update();
    emit pieceSelected(square);
}

void BoardWidget::tryMove(Attempt attempt) {
    submit(attempt, std::nullopt);
}

bool BoardWidget::cancelGesture() {
    const bool active = selected_ || chooser_;
    selected_.reset();
    press_.reset();
    chooser_.reset();
    unsetCursor();
    update();
    return active;
}

void BoardWidget::submit(Attempt attempt, std::optional<QPointF> dropped) {
    cancelGesture();
    const MoveOptions& options = scene_.options;
    if (!attempt.promotion && options.promoting.contains(attempt.from) &&
        options.destinations[attempt.from].contains(attempt.to)) {
        chooser_.emplace(attempt, scene_.board.pieceOn(attempt.from).color);
        setFocus();
        return;
    }
    const Board before = scene_.board;
    emit moveTried(attempt);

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
    if (const auto piece = scene_.board.at(home)) {
        animate({.glides = {{*piece, from, home}}});
    }
}

void BoardWidget::animate(PieceMotion motion) {
    animation_.stop();
    motion_ = std::move(motion);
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
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    const auto square = squares().squareAt(event->position());
    const bool usable = event->button() == Qt::LeftButton && square;
    if (const auto picked = usable && chooser_ ? chooser_->pickAt(square) : std::nullopt) {
        tryMove(*picked);
    } else if (usable && !chooser_) {
        sketch_ = {};
        update();
        pressSquare(*square, event->position());
    } else if (!cancelGesture() && square && event->button() == Qt::RightButton) {
        sketch_.begin(*square);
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
    } else if (sketch_.isDrawing() && square) {
        sketch_.extend(*square);
        update();
    } else if (!press_) {
        setCursor(square && scene_.options.movable.contains(*square) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (press_->dragged ||
               (event->position() - press_->start).manhattanLength() >= QApplication::startDragDistance()) {
        press_->dragged = event->position();
        setCursor(selected_ ? Qt::ClosedHandCursor : Qt::ArrowCursor);
        update();
    }
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    sketch_.finish();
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

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    if (!chooser_ || event->key() == Qt::Key_Escape) {
        event->ignore();
    } else if (const auto picked = chooser_->pickByKey(event->key())) {
        tryMove(*picked);
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const bool hangsFromTop = scene_.board.pieces(bottom_).intersects(scene_.options.promoting);
        chooser_->moveFocus((event->key() == Qt::Key_Down) == hangsFromTop ? 1 : -1);
        update();
    }
}

} // namespace classmate
