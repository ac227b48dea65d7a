#include "ui/pages/authoring/answers_card.h"

#include "core/activities/authoring/editor_notices.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

namespace {

constexpr QMargins answerMargins(8, 5, 8, 5);

} // namespace

AnswerRows::AnswerRows(const Theme& theme) : MenuRows(theme, 28) {
    setObjectName("answerLines");
    setAccessibleName(tr("Right and wrong moves"));
}

void AnswerRows::show(const QStringList& lines, int marked) {
    lines_ = lines;
    marked_ = marked;
    setRowCount(static_cast<int>(lines.size()));
    updateGeometry();
    if (marked >= 0) {
        setCurrentIndex(model()->index(marked, 0));
    }
}

QSize AnswerRows::minimumSizeHint() const {
    constexpr int mostRows = 8;
    return {0, MenuRows::minimumSizeHint().height() * std::clamp(rowCount(), 2, mostRows) / 2};
}

int AnswerRows::heightOfRow(int row, int width) const {
    const int room = width - answerMargins.left() - answerMargins.right();
    return sizeOfText(describeRow(row), {}, room).grownBy(answerMargins).height();
}

void AnswerRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    paintBackground(painter, QRectF(area).adjusted(1, 1, -1, -1), row == marked_, state);
    paintParagraph(painter, area.marginsRemoved(answerMargins), describeRow(row), {theme().colors().text});
}

AnswersCard::AnswersCard(LessonEditor& editor, const Theme& theme)
    : editor_(editor), prompt_(makeParagraph("caption")), rows_(new AnswerRows(theme)),
      tip_(makeParagraph("note", tr("Drag with the right mouse button to draw an arrow or a ring."))) {
    setRole(*this, "card");
    prompt_->setObjectName("wordsPrompt");
    words_->setPlaceholderText({});
    setLayout(lineUp<QVBoxLayout>({{prompt_}, {words_}, {rows_, 1000}, {nullptr, 1}, {tip_}}, 6));
    layout()->setContentsMargins(15, 10, 15, 10);
    connect(words_, &CommentBox::edited, &editor_, &LessonEditor::setWords);
    connect(words_, &CommentBox::done, this, &AnswersCard::done);
    connect(&editor_, &LessonEditor::wordsWanted, words_, [this] { words_->setFocus(); });
    connect(rows_, &MenuRows::rowChosen, this,
            [this](int row) { editor_.goTo(editor_.exercise().lines()[row].branch.moves); });
}

void AnswersCard::refresh() {
    const ExerciseDraft& exercise = editor_.exercise();
    const std::vector<Move>& path = editor_.path();
    prompt_->setText(promptFor(editor_.undecided() ? ExerciseDraft::Remark::none : exercise.remarkAt(path)));
    words_->setAccessibleName(prompt_->text());
    words_->follow(exercise.wordsAt(path));
    if (prompt_->text().isEmpty() && words_->hasFocus()) {
        emit done();
    }
    prompt_->setVisible(!prompt_->text().isEmpty());
    words_->setVisible(!prompt_->text().isEmpty());

    const auto start = exercise.start();
    const auto shown = path.empty() ? std::nullopt : exercise.lineThrough(path);
    QStringList lines;
    int marked = -1;
    for (const ExerciseDraft::Line& line : exercise.lines()) {
        marked = shown && shown->field == line.field ? static_cast<int>(lines.size()) : marked;
        lines << describeLine(line, start->current());
    }
    rows_->show(lines, marked);
    rows_->setVisible(!lines.isEmpty());
    tip_->setVisible(path.empty() && !editor_.undecided() && exercise.marks().empty());
}

} // namespace classmate
