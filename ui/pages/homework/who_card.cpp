#include "ui/pages/homework/who_card.h"

#include "ui/access/live_text.h"
#include "ui/pages/homework/homework_parts.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

WhoCard::WhoCard(HomeworkInbox& inbox, const Theme& theme)
    : inbox_(inbox), title_(makeParagraph("heading")), sentence_(makeParagraph("aside")),
      pupils_(new PupilRows(theme, "whoAreYou")), wrongPick_(makeWrappingButton("wrongPick", "big")),
      leave_(makeButton("leaveQuestion", {}, "link")) {
    QPushButton* another = makeWrappingButton("anotherChild", "big");
    wrongPick_->setText(tr("I picked the wrong name"));
    another->setText(tr("Two of us use this computer"));
    reasons_ = widgetOf(lineUp<QVBoxLayout>({{wrongPick_}, {another}, {nullptr, 1}}, 8));
    makeLive(*sentence_);
    fillAsCard(
        *this,
        lineUp<QVBoxLayout>(
            {{title_}, {sentence_}, {pupils_, 1}, {reasons_, 1}, {lineUp<QHBoxLayout>({{leave_}, {}})}}, 6));

    // A copy, because the list is filled anew meanwhile.
    connect(pupils_, &MenuRows::rowChosen, this,
            [this](int row) { inbox_.pick(Pupil(pupils_->pupilAt(row))); });
    onClick(wrongPick_, [this] { inbox_.ask(HomeworkInbox::Question::whoInstead); });
    onClick(another, [this] { inbox_.ask(HomeworkInbox::Question::whoElse); });
    onClick(leave_, [this] { inbox_.dropQuestion(); });
}

void WhoCard::refresh() {
    using enum HomeworkInbox::Question;
    const auto question = inbox_.question();
    const QString name = inbox_.selfIn(inbox_.classId()).value_or(Pupil()).name;
    title_->setText(question == whyNot ? tr("You are not %1?").arg(name) : tr("Who are you?"));
    const Table<HomeworkInbox::Question, QString, 5> sentences{
        {QString(), tr("This homework is from “%1”. Pick your name.").arg(inbox_.className()),
         tr("What has happened?"), tr("Pick your name. What you have done stays yours."),
         tr("Pick your name. You get a place of your own, and %1 keeps theirs.").arg(name)}};
    sentence_->setText(sentences[question]);
    pupils_->show(inbox_.pupils());
    pupils_->setVisible(question != whyNot);
    reasons_->setVisible(question == whyNot);
    leave_->setText(question == who ? tr("I am not in this list") : tr("Cancel"));
    setFocusProxy(question == whyNot ? static_cast<QWidget*>(wrongPick_) : pupils_);
}

} // namespace classmate
