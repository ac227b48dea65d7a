#include "ui/theme/art.h"

#include "core/players/player_words.h"
#include "core/text/words.h"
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
#include <QTextBoundaryFinder>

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

/// The animals that a beginner does not meet as opponents come first.
constexpr std::array levelsOfLearners{8, 7, 11, 10, 9, 12, 6, 5, 4, 3, 2, 1};
constexpr std::array ringColors{0x2563c9, 0xd1342f, 0xf0b400, 0x23904f, 0x8a3fc4};

int animalOf(int picture) {
    return levelsOfLearners[static_cast<std::size_t>(picture) % levelsOfLearners.size()];
}

/// 0 for none.
std::size_t ringOf(int picture) {
    return static_cast<std::size_t>(picture) / levelsOfLearners.size() % (ringColors.size() + 1);
}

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

Art Art::learner(int picture) {
    Art art = opponent(animalOf(picture));
    if (const std::size_t ring = ringOf(picture); ring > 0) {
        art.ring_ = QColor::fromRgb(ringColors[ring - 1]);
    }
    return art;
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
    const QString key = file_ + ink_.name() + ring_.name() + ' ' + QString::number(pixels);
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
    if (ring_.isValid()) {
        svg.replace("</svg>", R"(<circle cx="48" cy="48" r="43.5" fill="none" stroke-width="9" stroke=")" +
                                  ring_.name().toLatin1() + R"("/></svg>)");
    }
    return ink_.isValid() ? svg.replace("#22252a", ink_.name().toLatin1()) : svg;
}

QIcon Art::toIcon() const {
    const QPixmap picture = pixmap(96);
    QIcon icon(picture);
    // Qt would tint the chosen entry's picture.
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QString nameOfLearnerPicture(int picture) {
    //: %1 is an animal, such as "Fox". This names a learner's picture.
    const std::array<QString, ringColors.size() + 1> names{"%1",
                                                           Words::tr("%1, blue ring"),
                                                           Words::tr("%1, red ring"),
                                                           Words::tr("%1, yellow ring"),
                                                           Words::tr("%1, green ring"),
                                                           Words::tr("%1, purple ring")};
    return names[ringOf(picture)].arg(animalName(animalOf(picture)));
}

void drawLearner(QPainter& painter, const QRectF& area, const Theme& theme, int picture,
                 const QString& name) {
    if (!theme.isPlain()) {
        Art::learner(picture).draw(painter, area);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.colors().accentSoft);
    painter.drawEllipse(area);
    painter.setPen(theme.colors().accent);
    painter.setFont(Theme::font(qRound(area.height() * 0.46), QFont::DemiBold));
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    painter.drawText(area, Qt::AlignCenter, name.left(letters.toNextBoundary()).toUpper());
    painter.restore();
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
