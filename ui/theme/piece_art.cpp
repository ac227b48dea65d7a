#include "ui/theme/piece_art.h"

#include "core/notation/piece_letters.h"
#include "ui/theme/stamps.h"

#include <QFile>
#include <QSvgRenderer>

namespace classmate {
namespace {

QString pictureFile(Piece piece) {
    return QString(":/pieces/%1%2.svg")
        .arg(piece.color == Color::white ? 'w' : 'b')
        .arg(letterOf(piece.type));
}

/// The same shapes with a sheen. Silver is much lighter than gold, so that hue is not all that tells the
/// sides apart.
QByteArray inMetal(QByteArray picture, Color color) {
    const auto [lit, shaded] =
        color == Color::white ? std::pair("#ffffff", "#c3cad6") : std::pair("#d19a1e", "#7d4f05");
    const QString sheen =
        QString(
            R"(<defs><linearGradient id="metal" gradientUnits="userSpaceOnUse" x1="25" y1="25" x2="75" y2="65">)"
            R"(<stop offset="0" stop-color="%1"/><stop offset="1" stop-color="%2"/></linearGradient></defs>)")
            .arg(lit, shaded);
    return picture.insert(picture.indexOf("<g "), sheen.toLatin1())
        .replace("#fdfaf3", "url(#metal)")
        .replace("#26272b", "#39414f")
        .replace("#3b3d44", "url(#metal)")
        .replace("#17181b", "#2e1c02")
        .replace("#c9ccd4", "#ffe9a6");
}

QByteArray pictureOf(Piece piece, PieceSet set) {
    QFile file(pictureFile(piece));
    const QByteArray picture = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return set == PieceSet::classic ? picture : inMetal(picture, piece.color);
}

} // namespace

void PieceArt::use(PieceSet set) {
    if (std::exchange(set_, set) != set) {
        cache_.clear();
    }
}

void PieceArt::draw(QPainter& painter, Piece piece, const QRectF& area) const {
    drawOnDevicePixels(painter, area, [&](int pixels) { return pixmap(piece, pixels); });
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
    QSvgRenderer(pictureOf(piece, set_)).render(&painter);
    painter.end();
    cache_.insert(key, new QPixmap(picture), qsizetype{pixels} * pixels);
    return picture;
}

} // namespace classmate
