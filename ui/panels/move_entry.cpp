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

bool MoveEntry::event(QEvent* event) {
    // With no text to undo, Ctrl+Z is about the game.
    if (event->type() == QEvent::ShortcutOverride && text().isEmpty()) {
        return false;
    }
    return QLineEdit::event(event);
}

void MoveEntry::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (text().isEmpty() && !isMoveCharacter(*event) && !event->matches(QKeySequence::Paste)) {
        event->ignore();
    } else if (enter || event->key() == Qt::Key_Escape) {
        const QString typed = text();
        clear();
        emit done();
        setHidden(hidesUntilTyped_);
        if (enter) {
            emit entered(typed);
        }
    } else {
        QLineEdit::keyPressEvent(event);
        event->accept();
    }
}

} // namespace classmate
