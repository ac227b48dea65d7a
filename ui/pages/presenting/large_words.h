#pragma once

#include "core/activities/presenting/slide.h"
#include "ui/access/live_text.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace classmate {

/// A title and a text in the largest type that fits. What does not fit in the smallest is turned like pages.
class LargeWords : public QScrollArea {
    Q_OBJECT

public:
    LargeWords();

    void show(const QString& caption, const QString& title, const QString& text);
    /// Has a screen reader say them, though they may be the same as before.
    void sayAgain() { live_->repeat(); }
    [[nodiscard]] bool canTurn(Way way) const;
    void turn(Way way);

    /// As they are read aloud.
    [[nodiscard]] const QString& spoken() const { return spoken_; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }

private:
    struct Part {
        QLabel* label;
        /// Of the text's size.
        double share;
        QFont::Weight weight;

        [[nodiscard]] int sizeBeside(int textSize) const { return qRound(share * textSize); }
    };

    void fit();
    [[nodiscard]] bool fitsAt(int textSize) const;

    std::array<Part, 3> parts_;
    QString spoken_;
    LiveText* live_ = new LiveText(*this);
};

} // namespace classmate
