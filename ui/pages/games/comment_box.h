#pragma once

#include <QPlainTextEdit>

namespace classmate {

/// The comment on a move. It is as tall as its text, up to a few lines while it is written in, and else two.
class CommentBox : public QPlainTextEdit {
    Q_OBJECT

public:
    CommentBox();

    /// Does not count as an edit.
    void show(const QString& comment);
    void setMostLines(int lines);

signals:
    void edited(const QString& comment);
    /// The edit has been taken back, so the box never shows text that is not kept.
    void tooLong();
    /// The keyboard can go back to the board.
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void takeEdit();
    void fitText();

    QString kept_;
    bool isShowing_ = false;
    int mostLines_ = 3;
};

} // namespace classmate
