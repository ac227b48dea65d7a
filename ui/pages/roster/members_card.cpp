#include "ui/pages/roster/members_card.h"

#include "core/activities/roster/roster_activity.h"
#include "core/session/profile_keeper.h"
#include "ui/access/live_text.h"
#include "ui/pages/layouts.h"
#include "ui/pages/roster/learner_grid.h"
#include "ui/theme/art.h"
#include "ui/theme/controls.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace classmate {

MembersCard::MembersCard(const PageContext& context)
    : session_(context.session), count_(makeLabel("title")),
      empty_(makeParagraph("aside",
                           tr("Nobody is in the class yet. Paste a list of names to add everyone at once."))),
      members_(new LearnerGrid(context.theme, {.smallest = 100, .largest = 130})),
      pictures_(new LearnerGrid(context.theme, {.smallest = 100, .largest = 100})),
      prompt_(makeParagraph("name")), name_(new QLineEdit),
      confirm_(makeButton("confirmLearner", {}, "primary")), message_(makeParagraph("status")),
      actions_(makeActions()), questionBox_(makeQuestion()) {
    setRole(*this, "card");
    members_->setObjectName("members");
    members_->setAccessibleName(tr("Learners"));
    pictures_->setObjectName("pictures");
    message_->setObjectName("membersMessage");
    makeLive(*message_);
    setLayout(lineUp<QVBoxLayout>(
        {{count_}, {empty_, 1}, {members_, 1}, {pictures_, 1}, {message_}, {actions_}, {questionBox_}}, 8));
    layout()->setContentsMargins(15, 12, 15, 12);

    connect(members_, &LearnerGrid::currentRowChanged, this, [this] {
        if (question_ != Question::none && members_->chosen() != subject_) {
            ask(Question::none);
        }
    });
    connect(pictures_, &LearnerGrid::picked, this, [this](const Profile& face) {
        ask(Question::none);
        session_.profiles().setPicture(subject_.id, face.picture);
    });
    connect(&session_.profiles(), &Profiles::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    connect(&session_.profileKeeper(), &ProfileKeeper::reported, this,
            [this](const QString& message, bool isError) {
                if (isVisible()) {
                    say(message, isError);
                }
            });
    say({}, false);
    refresh();
}

QWidget* MembersCard::makeActions() {
    auto* row = new WrappingRow;
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(8);
    const auto add = [&](const char* name, const QString& text, Question question) {
        QPushButton* button = makeButton(name, text);
        onClick(button, [this, question] { ask(question); });
        row->addWidget(button, 1);
    };
    add("renameLearner", tr("Rename"), Question::name);
    add("changePicture", tr("Change the picture"), Question::picture);
    add("removeLearner", tr("Remove"), Question::removal);
    return widgetOf(row);
}

QWidget* MembersCard::makeQuestion() {
    name_->setObjectName("learnerName");
    name_->setMaxLength(Profiles::longestName);
    QPushButton* cancel = makeButton("cancelLearner", tr("Cancel"));
    onClick(confirm_, [this] { confirm(); });
    onClick(cancel, [this] { ask(Question::none); });
    connect(name_, &QLineEdit::returnPressed, this, &MembersCard::confirm);
    QLayout* answers = lineUp<QHBoxLayout>({{name_, 1}, {confirm_}, {cancel}, {}}, 8);
    return widgetOf(lineUp<QVBoxLayout>({{prompt_}, {answers}}, 6));
}

void MembersCard::refresh() {
    members_->setLearners(session_.roster().members());
    const bool isEmpty = members_->count() == 0;
    count_->setText(tr("%n learner(s)", nullptr, members_->count()));
    empty_->setVisible(isEmpty);
    members_->setVisible(!isEmpty && question_ != Question::picture);
    pictures_->setVisible(question_ == Question::picture);
    actions_->setVisible(!isEmpty && question_ == Question::none);
    questionBox_->setVisible(question_ != Question::none);
    name_->setVisible(question_ == Question::name);
    confirm_->setVisible(question_ != Question::picture);
}

void MembersCard::ask(Question question) {
    const auto word = [this](const QString& prompt, const QString& answer, QWidget* field) {
        prompt_->setText(prompt.arg(subject_.name));
        confirm_->setText(answer);
        field == confirm_ ? field->setAccessibleDescription(prompt_->text())
                          : field->setAccessibleName(prompt_->text());
        field->setFocus();
    };
    question_ = question;
    subject_ = members_->chosen().value_or(Profile());
    say({}, false);
    refresh();
    switch (question) {
    case Question::name:
        name_->setText(subject_.givenName);
        name_->selectAll();
        word(tr("What should “%1” be called?"), tr("Rename"), name_);
        break;
    case Question::picture:
        showPictures(subject_.picture);
        word(tr("Pick a picture for “%1”."), {}, pictures_);
        break;
    case Question::removal: word(tr("Remove “%1”? A backup is kept."), tr("Remove"), confirm_); break;
    case Question::none: members_->setFocus(); break;
    }
}

void MembersCard::showPictures(int current) {
    std::vector<Profile> faces;
    faces.reserve(pictureCount);
    for (int picture = 0; picture < pictureCount; ++picture) {
        faces.push_back(
            {.id = QString::number(picture), .name = nameOfLearnerPicture(picture), .picture = picture});
    }
    pictures_->setLearners(faces);
    pictures_->setCurrentRow(current);
}

void MembersCard::confirm() {
    const Profile learner = subject_;
    if (question_ == Question::removal) {
        ask(Question::none);
        session_.profileKeeper().remove(learner);
    } else if (const Stored renamed = session_.profiles().rename(learner.id, name_->text())) {
        ask(Question::none);
    } else {
        say(renamed.error(), true);
    }
}

void MembersCard::say(const QString& message, bool isError) {
    setRole(*message_, isError ? "error" : "status");
    message_->setText(message);
    message_->setVisible(!message.isEmpty());
}

void MembersCard::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void MembersCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && question_ != Question::none) {
        ask(Question::none);
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace classmate
