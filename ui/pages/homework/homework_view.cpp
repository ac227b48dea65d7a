#include "ui/pages/homework/homework_view.h"

#include "core/activities/classroom/class_activity.h"
#include "core/classroom/school_class.h"
#include "ui/access/live_text.h"
#include "ui/pages/homework/homework_form.h"
#include "ui/pages/homework/homework_parts.h"
#include "ui/pages/homework/results_card.h"
#include "ui/pages/layouts.h"
#include "ui/theme/art.h"
#include "ui/theme/card_stack.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

#include <QShowEvent>

namespace classmate {

HomeworkView::HomeworkView(const PageContext& context)
    : session_(context.session), desk_(context.session.homeworkDesk()),
      new_(makeButton("newHomework", tr("Set homework"), "primary")),
      collect_(makeButton("collectFolder", tr("Collect results"))),
      message_(makeMessageLabel("homeworkMessage")), report_(makeParagraph("")),
      addLearners_(makeButton("toLearners", tr("Add learners"), "primary")), cards_(new CardStack),
      form_(new HomeworkForm(context)), results_(new HomeworkResultsCard(context)) {
    setIcon(*new_, Icon::homework);
    setIcon(*collect_, Icon::collect);
    for (QWidget* card : std::initializer_list<QWidget*>{empty_, results_, form_}) {
        cards_->addWidget(card);
    }
    auto* heading =
        lineUp<WrappingRow>({{makeLabel("pageTitle", tr("Homework")), 1}, {new_}, {collect_}}, 10);
    setLayout(lineUp<QVBoxLayout>({{heading}, {message_}, {reportCard_}, {cards_, 1}}, 10));
    layout()->setContentsMargins(24, 4, 24, 16);

    onClick(new_, [this] { setHomework(session_); });
    onClick(collect_, [this, &context] { collectResults(*this, context); });
    connect(&desk_, &HomeworkDesk::changed, this, &HomeworkView::refresh);
    connect(&desk_.collector(), &ResultCollector::changed, this, &HomeworkView::refresh);
}

QWidget* HomeworkView::makeReportCard() {
    report_->setObjectName("collectReport");
    report_->setMinimumWidth(1);
    makeLive(*report_);
    QPushButton* dismiss = makeButton("dismissReport", tr("OK"));
    onClick(dismiss, [this] { desk_.collector().dismiss(); });
    QWidget* text = scrolling(lineUp<QVBoxLayout>({{report_}}));
    text->setFocusPolicy(Qt::TabFocus);
    text->setAccessibleName(tr("Collect results"));
    whenScaled(*text, [text](Scale scale) { text->setFixedHeight(scale.text(scale.isRoomy ? 90 : 56)); });
    auto* content = lineUp<QHBoxLayout>({{text, 1}, {dismiss}}, 12);
    content->setAlignment(dismiss, Qt::AlignTop);
    auto* card = new QFrame;
    fillAsCard(*card, content);
    return card;
}

QWidget* HomeworkView::makeEmptyCard() {
    onClick(addLearners_, [this] { session_.go(ClassView::roster); });
    auto* card = new QFrame;
    fillAsCard(
        *card,
        lineUp<QVBoxLayout>(
            {{makeParagraph("title", tr("No homework has been set yet"))},
             {makeParagraph("aside", tr("Learners on this computer find homework in Today. For the others "
                                        "you save it as a file, and each of them hands a file back."))},
             {lineUp<QHBoxLayout>({{addLearners_}, {nullptr, 1}})},
             {nullptr, 1}},
            8));
    return card;
}

void HomeworkView::refresh() {
    if (!isVisible()) {
        return;
    }
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const QWidget* before = cards_->currentWidget();
    const bool isDrafting = desk_.draft() != nullptr;
    const bool hasLearners = !SchoolClass(session_.profiles()).members().empty();
    const QStringList report = desk_.collector().sentences();
    showMessage(*message_, desk_.message());
    report_->setText(report.join('\n'));
    reportCard_->setVisible(!report.isEmpty() && !isDrafting);
    new_->setVisible(!isDrafting && hasLearners);
    collect_->setVisible(!isDrafting);
    addLearners_->setVisible(!hasLearners);
    // The rows are made once, after the last file.
    if (desk_.collector().isBusy() && before == results_) {
        return;
    }
    if (isDrafting) {
        form_->refresh();
        cards_->setCurrentWidget(form_);
    } else if (const auto homework = desk_.shown()) {
        results_->show(*homework);
        cards_->setCurrentWidget(results_);
    } else {
        empty_->setFocusProxy(hasLearners ? new_ : addLearners_);
        cards_->setCurrentWidget(empty_);
    }
    setFocusProxy(cards_->currentWidget());
    if (hadFocus && before != cards_->currentWidget()) {
        setFocus();
    }
}

void HomeworkView::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        refresh();
    }
}

void setHomework(Session& session) {
    if (!SchoolClass(session.profiles()).members().empty()) {
        const TeachNext next = session.classroom().wholeTable().teachNext.value_or(TeachNext());
        session.homeworkDesk().begin(next.lesson, next.skill);
    }
    session.go(ClassView::homework);
}

void collectResults(QWidget& parent, const PageContext& context) {
    askForFolder(parent, HomeworkView::tr("Collect results"),
                 [&session = context.session](const QString& folder) {
                     session.homeworkDesk().collect(folder);
                     session.go(ClassView::homework);
                 });
}

} // namespace classmate
