#pragma once

#include <QLineEdit>

#include <functional>

namespace classmate {

/// The field for typing a move. While it is empty, the keys that steer the page pass through it.
class MoveEntry : public QLineEdit {
    Q_OBJECT

public:
    MoveEntry();

    [[nodiscard]] QSize sizeHint() const override;

    /// Takes over a key that was pressed elsewhere, if a move could start with it.
    bool startTyping(const QKeyEvent& key);
    /// From now on it takes no room while nothing is being typed.
    void hideUntilTyped();

    /// Lets whole lines be typed. `reader` sees each first, and gives false to have it `entered` as usual.
    void takeLines(std::function<bool(const QString&)> reader);
    /// Puts text back to be corrected. The next key replaces the part that was refused.
    void giveBack(const QString& refused, const QString& unread);
    /// While it stays open it is as wide as there is room, and keeps the keyboard after Enter.
    void setStaysOpen(bool staysOpen);

signals:
    /// Typing is about to start, so whatever hides the field should give way.
    void wanted();
    void entered(const QString& text);
    /// The keyboard can go back to the board.
    void done();
    /// Escape has been pressed while it stays open and is empty.
    void dismissed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void submit();
    void leave();

    std::function<bool(const QString&)> reader_;
    bool hidesUntilTyped_ = false;
    bool staysOpen_ = false;
};

} // namespace classmate
