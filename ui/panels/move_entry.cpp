#include "ui/panels/move_entry.h"

#include "ui/theme/controls.h"

#include <QKeyEvent>

namespace classmate {
namespace {

bool isMoveCharacter(const QKeyEvent& key) {
    const bool command =
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return !command && !key.text().isEmpty() && key.text().front().isPrint() && !key.text().front().isSpace();
}

} // namespace

MoveEntry::MoveEntry() {
    setRole(*this, "compact");
    setPlaceholderText(tr("Type a move"));
    setAccessibleName(placeholderText());
    setMaxLength(32);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize MoveEntry::sizeHint() const {
    const int height = QLineEdit::sizeHint().height();
    const Scale scale = Scale::of(*this);
    return {std::max(scale.text(104), fontMetrics().horizontalAdvance(placeholderText()) + scale.space(24)),
            height};
}

bool MoveEntry::startTyping(const QKeyEvent& key) {
    if (!isMoveCharacter(key) || !(isVisible() || hidesUntilTyped_)) {
        return false;
    }
    emit wanted();
    show();
    setFocus();
    end(false);
    insert(key.text());
    return true;
}

void MoveEntry::hideUntilTyped() {
    hidesUntilTyped_ = true;
    hide();
}

void MoveEntry::takeLines(std::function<bool(const QString&)> reader) {
    reader_ = std::move(reader);
    // Enough for a long game to be pasted.
    setMaxLength(10'000);
}

void MoveEntry::giveBack(const QString& refused, const QString& unread) {
    setText(refused + unread);
    setSelection(0, static_cast<int>(refused.size()));
}

void MoveEntry::setStaysOpen(bool staysOpen) {
    if (std::exchange(staysOpen_, staysOpen) == staysOpen) {
        return;
    }
    setSizePolicy(staysOpen ? QSizePolicy::Expanding : QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (staysOpen) {
        show();
    } else {
        clear();
        leave();
    }
}

void MoveEntry::submit() {
    const QString typed = text();
    clear();
    const bool isRead = reader_ && reader_(typed);
    if (text().isEmpty()) {
        leave();
    }
    if (!isRead) {
        emit entered(typed);
    }
}

void MoveEntry::leave() {
    if (!staysOpen_) {
        emit done();
        setHidden(hidesUntilTyped_);
    }
}

bool MoveEntry::event(QEvent* event) {
    // With no text to undo, Ctrl+Z is about the game.
    if (event->type() == QEvent::ShortcutOverride && text().isEmpty() &&
        !(staysOpen_ && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste))) {
        return false;
    }
    return QLineEdit::event(event);
}

void MoveEntry::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool escape = event->key() == Qt::Key_Escape;
    if (text().isEmpty() && staysOpen_ && escape) {
        emit dismissed();
    } else if (text().isEmpty() && !isMoveCharacter(*event) && !event->matches(QKeySequence::Paste)) {
        event->ignore();
    } else if (enter) {
        submit();
    } else if (escape) {
        clear();
        leave();
    } else {
        QLineEdit::keyPressEvent(event);
        event->accept();
    }
}

} // namespace classmate
