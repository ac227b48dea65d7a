#include "ui/pages/homework/results_card.h"

#include "ui/pages/homework/homework_parts.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

namespace classmate {

HomeworkResultsCard::HomeworkResultsCard(const PageContext& context)
    : session_(context.session), desk_(context.session.homeworkDesk()), title_(makeParagraph("heading")),
      chooser_(makeComboBox("earlierHomework")), summary_(makeParagraph("caption")),
      withdraw_(makeButton("withdrawHomework", {}, "link")), rows_(new HomeworkResultRows(context.theme)) {
    QPushButton* save = makeButton("saveHomework", tr("Save the file…"), "soft");
    QPushButton* change = makeButton("changeHomework", tr("Change"), "link");
    chooser_->setAccessibleName(tr("Homework"));
    summary_->setObjectName("homeworkSummary");
    for (QLabel* label : {title_, summary_}) {
        label->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    }
    fillAsCard(*this, lineUp<QVBoxLayout>({{lineUp<QHBoxLayout>({{title_, 1}, {chooser_, 1}, {save}}, 10)},
                                           {lineUp<QHBoxLayout>({{summary_, 1}, {change}, {withdraw_}}, 18)},
                                           {rows_, 1}},
                                          6));
    setFocusProxy(save);

    connect(chooser_, &QComboBox::activated, this,
            [this] { desk_.show(chooser_->currentData().toString()); });
    connect(rows_, &MenuRows::rowChosen, this,
            [this](int row) { session_.go(ToGamesOf{rows_->learnerAt(row).id}); });
    onClick(change, [this] { desk_.change(); });
    onClick(withdraw_, [this] { desk_.setWithdrawn(!desk_.shown().value_or(Homework()).isWithdrawn); });
    onClick(save, [this] {
        const Homework homework = desk_.shown().value_or(Homework());
        askWhereToSave(*this, storedDate(homework.due) + ' ' + homework.title,
                       {tr("Homework"), {homeworkFormat}},
                       [this](const QString& path) { desk_.saveFile(path); });
    });
}

void HomeworkResultsCard::show(const Homework& homework) {
    const QDate today = session_.profiles().record().today();
    std::vector<HomeworkDesk::Row> rows = desk_.rowsOf(homework);
    const auto finished =
        std::ranges::count_if(rows, [](const HomeworkDesk::Row& row) { return row.progress.isDone(); });
    offerHomework(*chooser_, desk_.book().all(), homework.id, today);
    title_->setText(homework.title);
    title_->setVisible(chooser_->isHidden());
    summary_->setText((homework.isWithdrawn ? tr("Withdrawn") : dueWordsFor(homework.due, today)) + " · " +
                      tr("Finished: %1 of %2").arg(finished).arg(rows.size()));
    withdraw_->setText(homework.isWithdrawn ? tr("Set it again") : tr("Withdraw"));
    rows_->show(homework, std::move(rows));
}

} // namespace classmate
