#include "ui/theme/art.h"

#include "ui/theme/scale.h"
#include "ui/theme/stamps.h"

#include <QAbstractButton>
#include <QDir>
#include <QFile>
#include <QIconEngine>
#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QPointer>
#include <QSvgRenderer>

namespace classmate {

namespace {

/// Asks for the colour each time that it is drawn, so it follows the theme and the button's role.
class ButtonIcon : public QIconEngine {
public:
    ButtonIcon(const QAbstractButton& button, Icon icon) : button_(&button), icon_(icon) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ButtonIcon(*this); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    /// In a wide size, the empty part keeps the icon off the text.
    QPixmap pixmap(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        if (button_) {
            QPainter(&picture).drawPixmap(0, 0, Art::icon(icon_, ink()).pixmap(size.height()));
        }
        return picture;
    }

private:
    [[nodiscard]] QColor ink() const {
        const Colors& colors = Theme::of(*button_).colors();
        const QString role = button_->property("role").toString();
        if (!button_->isEnabled()) {
            return colors.faint;
        }
        if (role == "primary" || role == "bigPrimary") {
            return colors.onAccent;
        }
        const bool isAccented = button_->isChecked() || role == "link" || role == "pill" || role == "round";
        return isAccented ? colors.accent : colors.text;
    }

    QPointer<const QAbstractButton> button_;
    Icon icon_;
};

} // namespace

Art Art::owl(Mood mood) {
    constexpr Table<Mood, const char*, 4> names{{"calm", "pleased", "thinking", "worried"}};
    return Art(QString(":/coach/%1.svg").arg(names[mood]));
}

Art Art::opponent(int level) {
    // Their names start with the level.
    static const QFileInfoList files = QDir(":/opponents").entryInfoList(QDir::Files, QDir::Name);
    return Art(files[std::clamp(level, lowestLevel, highestLevel) - lowestLevel].filePath());
}

Art Art::icon(Icon icon, const QColor& ink) {
    constexpr Table<Icon, const char*, 36> names{
        {"today",    "learn",  "play",  "puzzles", "games",    "more",     "openings", "analyse", "first",
         "previous", "next",   "last",  "solve",   "progress", "settings", "help",     "speak",   "mute",
         "stop",     "streak", "undo",  "redo",    "hint",     "ask",      "info",     "reset",   "eye",
         "go",       "check",  "clock", "forward", "trophy",   "class",    "homework", "collect", "present"}};
    return Art(QString(":/icons/%1.svg").arg(names[icon]), ink);
}

void Art::draw(QPainter& painter, const QRectF& area) const {
    if (painter.paintEngine()->type() == QPaintEngine::Pdf) {
        QSvgRenderer(drawing()).render(&painter, area);
    } else {
        drawOnDevicePixels(painter, area, [this](int pixels) { return pixmap(pixels); });
    }
}

QPixmap Art::pixmap(int pixels) const {
    const QString key = file_ + ink_.name() + ' ' + QString::number(pixels);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(pixels, pixels);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(drawing()).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

QByteArray Art::drawing() const {
    QFile file(file_);
    QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return ink_.isValid() ? svg.replace("#22252a", ink_.name().toLatin1()) : svg;
}

QIcon Art::toIcon() const {
    const QPixmap picture = pixmap(96);
    QIcon icon(picture);
    // Qt would tint the chosen entry's picture.
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

void setIcon(QAbstractButton& button, std::optional<Icon> icon) {
    // A new icon has the button laid out again, and a card sets its buttons at every move.
    const QVariant number = icon ? QVariant(indexOf(*icon)) : QVariant();
    if (button.property("iconNumber") != number) {
        button.setProperty("iconNumber", number);
        button.setIcon(icon ? QIcon(new ButtonIcon(button, *icon)) : QIcon());
    }
}

OwlPicture::OwlPicture(int side, Mood mood) : side_(side), mood_(mood) {
    setObjectName("owl");
    whenScaled(*this, [this](Scale /*scale*/) { fit(); });
}

void OwlPicture::setMood(Mood mood) {
    if (std::exchange(mood_, mood) != mood) {
        update();
    }
}

void OwlPicture::setSide(int side) {
    side_ = side;
    fit();
}

void OwlPicture::fit() {
    const int side = Theme::of(*this).isPlain() ? 0 : Scale::of(*this).space(side_);
    setFixedSize(side, side);
}

void OwlPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::of(*this).colors().card);
    painter.drawEllipse(rect());
    const int ring = std::max(2, width() / 34);
    Art::owl(mood_).draw(painter, rect().adjusted(ring, ring, -ring, -ring));
}

} // namespace classmate
