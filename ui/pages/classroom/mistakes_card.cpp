#include "ui/pages/classroom/mistakes_card.h"

#include "core/activities/classroom/mistake_slides.h"
#include "core/activities/presenting/presenter.h"
#include "ui/pages/layouts.h"
#include "ui/pages/progress/even_columns.h"
#include "ui/pages/progress/example_board.h"
#include "ui/theme/art.h"
#include "ui/theme/controls.h"

namespace classmate {

MistakesCard::MistakesCard(const PageContext& context, const QString& title, Caption caption)
    : session_(context.session), caption_(caption),
      present_(makeButton("presentMistakes", tr("Present"), "soft")), note_(makeParagraph("note")) {
    setRole(*this, "card");
    setIcon(*present_, Icon::present);
    onClick(present_, [this] { present(0); });
    auto* layout = lineUp<QVBoxLayout>(
        {{lineUp<WrappingRow>({{makeLabel("title", title), 1}, {present_}}, 8)}, {note_}, {nullptr, 1}}, 8);
    layout->setContentsMargins(18, 14, 18, 14);
    setLayout(layout);
}

void MistakesCard::setMistakes(const std::vector<ClassMistake>& mistakes) {
    note_->setText(mistakes.empty()
                       ? tr("They will show here once a game has been reviewed or a puzzle missed.")
                       : tr("A hollow blue arrow is the move that was played. The other arrow is what was "
                            "overlooked. A presentation hides that, and names nobody."));
    present_->setVisible(!mistakes.empty());
    if (std::exchange(mistakes_, mistakes) == mistakes) {
        return;
    }
    delete std::exchange(boards_, nullptr);
    QList<QWidget*> boards;
    for (std::size_t index = 0; index < mistakes.size(); ++index) {
        boards << makeBoard(index);
    }
    if (!boards.isEmpty()) {
        boards_ = new EvenColumns(boards, 160);
        qobject_cast<QBoxLayout*>(layout())->insertWidget(2, boards_);
    }
}

QWidget* MistakesCard::makeBoard(std::size_t index) {
    const ClassMistake& mistake = mistakes_[index];
    const FaultExample& example = mistake.example;
    QPushButton* board = dressed(mistake.puzzle ? new ExampleBoard(example, tr("Show the puzzle ›"))
                                                : new ExampleBoard(example),
                                 qPrintable(QString("mistake%1").arg(index)), "link");
    board->setAccessibleDescription(mistake.learner.name);
    if (mistake.puzzle) {
        onClick(board, [this, index] { present(index); });
    } else {
        onClick(board, [this, place = ToGamesOf{mistake.learner.id, example.game, example.ply}] {
            session_.go(place);
        });
    }
    QLabel* name = makeParagraph("caption", caption_ == Caption::learner
                                                ? mistake.learner.name
                                                : QLocale().toString(example.date, QLocale::ShortFormat));
    name->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    auto* column = lineUp<QVBoxLayout>({{name, 1}, {board}}, 3);
    column->setAlignment(board, Qt::AlignHCenter);
    return widgetOf(column);
}

void MistakesCard::present(std::size_t first) {
    session_.presenter().present(slidesOf(mistakes_, first));
}

} // namespace classmate
