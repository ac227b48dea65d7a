#include "ui/editor/spare_piece.h"

#include "core/notation/piece_letters.h"
#include "core/wording/words.h"
#include "ui/access/commands.h"
#include "ui/theme/controls.h"
#include "ui/theme/piece_art.h"

#include <QMouseEvent>

namespace classmate {

SparePiece::SparePiece(Piece piece) : piece_(piece) {
    const PerPiece white{tr("White pawn"), tr("White knight"), tr("White bishop"),
                         tr("White rook"), tr("White queen"),  tr("White king")};
    const PerPiece black{tr("Black pawn"), tr("Black knight"), tr("Black bishop"),
                         tr("Black rook"), tr("Black queen"),  tr("Black king")};
    setObjectName(QString("spare") + letterOf(piece));
    setAccessibleName((piece.color == Color::white ? white : black).of(piece.type));
    setToolTip(accessibleName());
    setRole(*this, "spare");
    setIcon(PieceArt::icon(piece));
    setIconSize({32, 32});
    setFixedSize(42, 38);
    setCheckable(true);
    setCursor(Qt::OpenHandCursor);
}

void SparePiece::mouseMoveEvent(QMouseEvent* event) {
    QToolButton::mouseMoveEvent(event);
    if (event->buttons().testFlag(Qt::LeftButton) && cursor().shape() != Qt::BitmapCursor) {
        setCursor(QCursor(icon().pixmap({56, 56}, devicePixelRatio())));
    }
}

void SparePiece::mouseReleaseEvent(QMouseEvent* event) {
    QToolButton::mouseReleaseEvent(event);
    setCursor(Qt::OpenHandCursor);
    if (event->button() == Qt::LeftButton && !rect().contains(event->position().toPoint())) {
        emit dropped(event->globalPosition().toPoint());
    }
}

void SparePiece::keyPressEvent(QKeyEvent* event) {
    isKeyOf(Command::touchSquare, *event) ? click() : QToolButton::keyPressEvent(event);
}

} // namespace classmate
