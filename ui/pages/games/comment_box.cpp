#include "ui/pages/games/comment_box.h"

#include "core/activities/games/game_editor.h"
#include "ui/theme/scale.h"

#include <QAbstractTextDocumentLayout>
#include <QScopedValueRollback>

namespace classmate {

CommentBox::CommentBox() {
    setPlaceholderText(tr("Write a comment"));
    setAccessibleName(tr("Comment"));
    setTabChangesFocus(true);
    setAcceptDrops(false);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &CommentBox::fitText);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (isShowing_) {
            return;
        }
        if (document()->characterCount() <= GameEditor::longestComment) {
            emit edited(toPlainText());
        } else {
            emit tooLong();
        }
    });
}

void CommentBox::show(const QString& comment) {
    const QScopedValueRollback showing(isShowing_, true);
    setPlainText(comment);
    fitText();
}

void CommentBox::setMostLines(int lines) {
    mostLines_ = lines;
    fitText();
}

void CommentBox::fitText() {
    // This kind of document measures its height in lines.
    const int lines = std::clamp(qRound(document()->size().height()), 1, mostLines_);
    setFixedHeight((lines * fontMetrics().lineSpacing()) + Scale::of(*this).space(6) + 10);
}

void CommentBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape) {
        emit done();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        event->accept();
    }
}

} // namespace classmate
