#include "ui/pages/games/comment_box.h"

#include "core/activities/games/game_editor.h"
#include "ui/theme/scale.h"

#include <QAbstractTextDocumentLayout>
#include <QScopedValueRollback>

namespace classmate {

CommentBox::CommentBox() {
    setPlaceholderText(tr("Write a comment"));
    setAccessibleName(tr("Comment"));
    setToolTip(tr("Enter ends the comment. Shift+Enter starts a new line."));
    setTabChangesFocus(true);
    setAcceptDrops(false);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &CommentBox::fitText);
    connect(this, &QPlainTextEdit::textChanged, this, &CommentBox::takeEdit);
}

void CommentBox::show(const QString& comment) {
    const QScopedValueRollback showing(isShowing_, true);
    kept_ = comment;
    setPlainText(comment);
    fitText();
}

void CommentBox::takeEdit() {
    if (isShowing_) {
        return;
    }
    // toPlainText() would turn no-break spaces into ordinary ones.
    const QString text = document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    // A file may bring a longer comment, and that can still be shortened.
    if (text.size() <= std::max(GameEditor::longestComment, kept_.size())) {
        kept_ = text;
        emit edited(text);
        return;
    }
    const auto place = static_cast<int>(textCursor().position() - (text.size() - kept_.size()));
    show(kept_);
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::clamp(place, 0, document()->characterCount() - 1));
    setTextCursor(cursor);
    emit tooLong();
}

void CommentBox::setMostLines(int lines) {
    mostLines_ = lines;
    fitText();
}

void CommentBox::fitText() {
    // This kind of document measures its height in lines.
    const int lines = std::clamp(qRound(document()->size().height()), 1, hasFocus() ? mostLines_ : 2);
    setFixedHeight((lines * fontMetrics().lineSpacing()) + Scale::of(*this).space(6) + 10);
}

void CommentBox::focusInEvent(QFocusEvent* event) {
    QPlainTextEdit::focusInEvent(event);
    fitText();
}

void CommentBox::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    fitText();
}

void CommentBox::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && event->modifiers().testFlag(Qt::ShiftModifier)) {
        insertPlainText("\n");
        ensureCursorVisible();
    } else if (isEnter || event->key() == Qt::Key_Escape) {
        emit done();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        event->accept();
    }
}

} // namespace classmate
