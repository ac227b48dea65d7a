#pragma once

#include "core/activities/authoring/lesson_editor.h"
#include "ui/pages/authoring/words_box.h"
#include "ui/pages/menu_rows.h"

#include <QFrame>
#include <QLabel>

namespace classmate {

/// The solution, the other right lines and the wrong moves, one in a row.
class AnswerRows : public MenuRows {
    Q_OBJECT

public:
    explicit AnswerRows(const Theme& theme);

    void show(const QStringList& lines, int marked);
    [[nodiscard]] QString describeRow(int row) const override { return lines_.value(row); }
    /// The column scrolls already, so a few rows do not.
    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override;
    [[nodiscard]] int heightOfRow(int row, int width) const override;

    QStringList lines_;
    int marked_ = -1;
};

/// The moves that the author has played, and the words on the one that is on the board.
class AnswersCard : public QFrame {
    Q_OBJECT

public:
    AnswersCard(LessonEditor& editor, const Theme& theme);

    void refresh();

signals:
    /// The keyboard can go back to the board.
    void done();

private:
    LessonEditor& editor_;
    QLabel* prompt_;
    WordsBox* words_ = new WordsBox("moveWords");
    AnswerRows* rows_;
    QLabel* tip_;
};

} // namespace classmate
