#include "ui/theme/piece_art.h"

#include "core/notation/piece_letters.h"

#include <QPainter>
#include <QSvgRenderer>

namespace classmate {
namespace {

QString pictureFile(Piece piece) {
    return QString(":/pieces/%1%2.svg")
        .arg(piece.color == Color::white ? 'w' : 'b')
        .arg(letterOf(piece.type));
}

} // namespace

void PieceArt::draw(QPainter& painter, Piece piece, const QRectF& area) const {
    const qreal ratio = painter.device()->devicePixelRatio();
    const QPixmap picture = pixmap(piece, std::max(1, qRound(area.width() * ratio)));
    const QPointF corner = QPointF((area.topLeft() * ratio).toPoint()) / ratio;
    painter.drawPixmap(QRectF(corner, QSizeF(picture.size()) / ratio), picture, picture.rect());
}

void PieceArt::drawOutlines(QPainter& painter, Piece piece, const QRectF& area) {
    QSvgRenderer(pictureFile(piece)).render(&painter, area);
}

QIcon PieceArt::icon(Piece piece) {
    return QIcon(pictureFile(piece));
}

QPixmap PieceArt::pixmap(Piece piece, int pixels) const {
    const std::pair key(indexOf(piece), pixels);
    if (const QPixmap* cached = cache_[key]) {
        return *cached;
    }
    QPixmap picture(pixels, pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(pictureFile(piece)).render(&painter);
    painter.end();
    cache_.insert(key, new QPixmap(picture), qsizetype{pixels} * pixels);
    return picture;
}

} // namespace classmate
