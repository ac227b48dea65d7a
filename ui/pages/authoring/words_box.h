#pragma once

#include "core/text/words.h"
#include "ui/pages/games/comment_box.h"

namespace classmate {

/// For words that are saved with each letter, and then come back to be shown.
class WordsBox : public CommentBox {
public:
    explicit WordsBox(const char* name) {
        setObjectName(name);
        setToolTip(Words::tr("Shift+Enter starts a new line."));
        setMostLines(4);
        connect(this, &CommentBox::edited, this, [this](const QString& words) { shown_ = words; });
    }

    /// Leaves the cursor where it is, if the box says that already.
    void follow(const QString& words) {
        if (std::exchange(shown_, words) != words) {
            show(words);
            moveCursor(QTextCursor::End);
        }
    }

private:
    QString shown_;
};

} // namespace classmate
