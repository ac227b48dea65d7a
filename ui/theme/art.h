#pragma once

#include "ui/theme/theme.h"

#include <QColor>
#include <QIcon>
#include <QPixmap>
#include <QWidget>

class QAbstractButton;

namespace classmate {

enum class Mood : std::uint8_t { calm, pleased, thinking, worried };

enum class Icon : std::uint8_t {
    today,
    learn,
    play,
    puzzles,
    games,
    more,
    openings,
    analyse,
    first,
    previous,
    next,
    last,
    solve,
    progress,
    settings,
    help,
    speak,
    mute,
    stop,
    streak,
    undo,
    redo,
    hint,
    ask,
    info,
    reset,
    eye,
    go,
    check,
    clock,
    forward,
    trophy,
    classroom,
    homework,
    collect,
    present,
};

/// One of the project's square pictures. It is rendered once for each size in device pixels.
class Art {
public:
    static Art owl(Mood mood);
    /// The animal of that level.
    static Art opponent(int level);
    /// As `Profile::picture` numbers them: twelve animals, and the same again in rings of five colours.
    static Art learner(int picture);
    static Art icon(Icon icon, const QColor& ink);

    void draw(QPainter& painter, const QRectF& area) const;
    [[nodiscard]] QPixmap pixmap(int pixels) const;
    /// For an entry of a list.
    [[nodiscard]] QIcon toIcon() const;
    bool operator==(const Art&) const = default;

private:
    explicit Art(QString file, QColor ink = {}) : file_(std::move(file)), ink_(ink) {}
    [[nodiscard]] QByteArray drawing() const;

    QString file_;
    QColor ink_;
    QColor ring_;
};

/// Such as "Fox, blue ring".
QString nameOfLearnerPicture(int picture);

/// A learner's picture in a square area. The plain look has the first letter of their name instead.
void drawLearner(QPainter& painter, const QRectF& area, const Theme& theme, int picture, const QString& name);

/// The icon takes the colour of the button's text, in each theme and state.
void setIcon(QAbstractButton& button, std::optional<Icon> icon);

/// The coach, in a ring. With the plain look it takes no room.
class OwlPicture : public QWidget {
public:
    explicit OwlPicture(int side, Mood mood = Mood::calm);
    void setMood(Mood mood);
    [[nodiscard]] Mood mood() const { return mood_; }
    /// Unscaled.
    void setSide(int side);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fit();

    int side_;
    Mood mood_;
};

} // namespace classmate
