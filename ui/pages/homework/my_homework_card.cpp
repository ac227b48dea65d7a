#include "ui/pages/homework/my_homework_card.h"

#include "ui/pages/homework/homework_parts.h"
#include "ui/pages/layouts.h"
#include "ui/theme/art.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

namespace classmate {

MyHomeworkCard::MyHomeworkCard(const PageContext& context)
    : session_(context.session), homework_(context.session.myHomework()), title_(makeParagraph("heading")),
      due_(makeLabel("badge")), chooser_(makeComboBox("myHomework")), tasks_(new TaskRows(context.theme)),
      message_(makeMessageLabel("myHomeworkMessage")), self_(makeParagraph("caption")),
      notMe_(makeButton("notMe", tr("Not you?"), "link")),
      elsewhere_(makeButton("handInElsewhere", tr("Another folder…"), "link")),
      handIn_(makeButton("handIn", {}, "big")),
      continue_(makeButton("continueHomework", tr("Continue"), "bigPrimary")) {
    chooser_->setAccessibleName(tr("Homework"));
    self_->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    continue_->setLayoutDirection(Qt::RightToLeft);
    setIcon(*continue_, Icon::forward);
    handIn_->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    auto* heading = lineUp<QHBoxLayout>({{title_, 1}, {chooser_, 1}, {due_}}, 10);
    heading->setAlignment(due_, Qt::AlignTop);
    fillAsCard(*this, lineUp<QVBoxLayout>({{heading},
                                           {tasks_, 1},
                                           {message_},
                                           {gap_, 1},
                                           {lineUp<QHBoxLayout>({{self_, 1}, {notMe_}, {elsewhere_}}, 14)},
                                           {lineUp<QHBoxLayout>({{continue_, 2}, {handIn_, 1}}, 10)}},
                                          6));

    connect(chooser_, &QComboBox::activated, this,
            [this] { homework_.show(chooser_->currentData().toString()); });
    connect(tasks_, &MenuRows::rowChosen, this, [this](int row) { session_.go(ToHomework{id_, row}); });
    onClick(continue_, [this] { goOn(); });
    onClick(notMe_, [this] { homework_.inbox().doubt(classId_); });
    onClick(handIn_, [this] { homework_.handIn(); });
    onClick(elsewhere_, [this] {
        askForFolder(*this, tr("Hand in"), [this](const QString& folder) { homework_.handIn(folder); });
    });
}

void MyHomeworkCard::goOn() {
    const auto assignment = homework_.shown();
    if (const auto next = assignment ? assignment->progress.nextTask() : std::nullopt) {
        session_.go(ToHomework{assignment->homework.id, *next});
    }
}

void MyHomeworkCard::refresh() {
    const auto assignment = homework_.shown();
    const QDate today = session_.profiles().record().today();
    std::vector<Homework> all;
    for (const Assignment& each : homework_.assignments()) {
        all.push_back(each.homework);
    }
    id_ = assignment ? assignment->homework.id : QString();
    offerHomework(*chooser_, all, id_, today);
    title_->setText(assignment ? assignment->homework.title : tr("Homework"));
    title_->setVisible(chooser_->isHidden());
    due_->setVisible(all.size() == 1);
    tasks_->setVisible(assignment.has_value());
    gap_->setVisible(!assignment);
    if (assignment) {
        due_->setText(dueWordsFor(assignment->homework.due, today));
        tasks_->show(assignment->homework.tasks, assignment->progress);
    }
    showMessage(*message_, homework_.inbox().message());

    classId_ = assignment ? assignment->homework.classId : homework_.inbox().classId();
    const auto self = homework_.inbox().selfIn(classId_);
    self_->setText(self ? tr("You are %1.").arg(self->name) : QString());
    self_->setVisible(self.has_value());
    notMe_->setVisible(self.has_value());
    refreshButtons(assignment);
}

void MyHomeworkCard::refreshButtons(const std::optional<Assignment>& assignment) {
    const bool goesOn = assignment && !assignment->progress.isDone();
    const bool travels = assignment && assignment->place;
    const bool isHandedIn = travels && homework_.isHandedIn(*assignment->place);
    continue_->setVisible(goesOn);
    handIn_->setVisible(travels);
    handIn_->setText(isHandedIn ? tr("Hand in again") : tr("Hand in"));
    setRole(*handIn_, goesOn || isHandedIn ? "big" : "bigPrimary");
    // It is offered once the usual place has been named, or has failed.
    elsewhere_->setVisible(travels && (isHandedIn || homework_.inbox().message().isError));
    const std::array<QWidget*, 4> order{continue_, handIn_, tasks_, notMe_};
    const auto first = std::ranges::find(order, false, &QWidget::isHidden);
    setFocusProxy(first == order.end() ? nullptr : *first);
}

} // namespace classmate
