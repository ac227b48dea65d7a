#pragma once

#include <QLineEdit>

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

signals:
    void entered(const QString& text);
    /// The keyboard can go back to the board.
    void done();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool hidesUntilTyped_ = false;
};

} // namespace classmate
