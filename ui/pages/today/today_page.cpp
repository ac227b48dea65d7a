#include "ui/pages/today/today_page.h"

#include "ui/access/commands.h"
#include "ui/pages/layouts.h"
#include "ui/pages/today/side_cards.h"
#include "ui/theme/controls.h"

#include <QKeyEvent>

namespace classmate {

TodayPage::TodayPage(const PageContext& context)
    : context_(context), today_(context.session.today()), homework_(context.session.myHomework()),
      banner_(new GreetingBanner(context.theme)),
      tabs_(new ChoiceRow("todayWork", {tr("Homework"), tr("My plan")})),
      plan_(new PlanCard(today_, context.settings, context.theme)),
      week_(new WeekCard(context.settings, context.theme)), side_(lineUp<QVBoxLayout>({{week_}}, 14)) {
    QWidget* cards = widgetOf(side_);
    setRole(*cards, "plain");
    auto* column = new QScrollArea;
    column->setObjectName("column");
    column->setWidget(cards);
    column->setWidgetResizable(true);
    column->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column->setFocusPolicy(Qt::NoFocus);
    work_->addWidget(plan_);
    tabs_->setAccessibleName(tr("What to do"));
    QWidget* main = makeCardColumn({{tabs_}, {work_, 1}}, 6);
    // Their shares of the width do not depend on what they say.
    for (QWidget* part : std::initializer_list<QWidget*>{main, column}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    auto* layout =
        lineUp<QVBoxLayout>({{banner_}, {lineUp<QHBoxLayout>({{main, 13}, {column, 6}}, 14), 1}}, 14);
    layout->setContentsMargins(20, 16, 20, 16);
    setLayout(layout);
    setFocusProxy(plan_);
    connect(&today_, &TodayActivity::changed, this, &TodayPage::refresh);
    connect(tabs_, &ChoiceRow::chosen, this, [this](int index) {
        showsHomework_ = index == 0;
        refreshWork();
    });
    connect(&homework_, &MyHomework::changed, this, [this] {
        showsHomework_ = true;
        refreshWork();
    });
    connect(&context.session.profiles(), &Profiles::switched, this, [this] {
        showsHomework_ = homework_.isWaiting();
        refreshWork();
    });
}

void TodayPage::refreshWork() {
    if (!isVisible()) {
        return;
    }
    const bool hadFocus = work_->isAncestorOf(window()->focusWidget());
    const QWidget* before = focusProxy() != nullptr ? focusProxy()->focusProxy() : nullptr;
    const bool asks = homework_.inbox().question() != HomeworkInbox::Question::none;
    const auto assignment = homework_.shown();
    const bool hasHomework = asks || assignment || !homework_.inbox().message().text.isEmpty();
    showsHomework_ = showsHomework_ && hasHomework;
    tabs_->setVisible(hasHomework);
    tabs_->setChoice(showsHomework_ ? 0 : 1);
    if (showsHomework_ && who_ == nullptr) {
        work_->addWidget(homeworkCard_ = new MyHomeworkCard(context_));
        work_->addWidget(who_ = new WhoCard(homework_.inbox(), context_.theme));
    }
    if (showsHomework_) {
        banner_->show(homework_.greeting(),
                      assignment && assignment->progress.isDone() ? Mood::pleased : Mood::calm);
        asks ? who_->refresh() : homeworkCard_->refresh();
        work_->setCurrentWidget(asks ? static_cast<QWidget*>(who_) : homeworkCard_);
    } else {
        banner_->show(today_.greeting(), today_.next() ? Mood::calm : Mood::pleased);
        work_->setCurrentWidget(plan_);
    }
    setFocusProxy(work_->currentWidget());
    if (hadFocus && before != focusProxy()->focusProxy()) {
        setFocus();
    }
}

void TodayPage::refresh() {
    if (!isVisible()) {
        return;
    }
    Session& session = context_.session;
    plan_->refresh();
    refreshWork();
    week_->show(weekOf(session.profiles().record()));

    // One of their buttons may be what has led here.
    for (QWidget* card : std::exchange(cards_, {})) {
        if (card->isAncestorOf(focusWidget())) {
            setFocus();
        }
        card->hide();
        card->deleteLater();
    }
    const bool isWelcoming = today_.isWelcoming();
    constexpr int heightForMoreSkills = 850;
    const std::size_t skills = height() < Scale::of(*this).text(heightForMoreSkills) ? 3 : 5;
    cards_ = {makeSkillsCard(session, context_.theme, skills), makeStartCard(session, isWelcoming)};
    side_->addWidget(cards_.front(), 1);
    side_->insertWidget(isWelcoming ? 0 : -1, cards_.back());
}

void TodayPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        showsHomework_ = homework_.takeAttention() || homework_.isWaiting();
        refresh();
    }
}

void TodayPage::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int heightForAll = 720;
    banner_->setCompact(height() < Scale::of(*this).text(heightForAll));
}

void TodayPage::keyPressEvent(QKeyEvent* event) {
    if (isKeyOf(Command::goOn, *event) && work_->currentWidget() == homeworkCard_) {
        homeworkCard_->goOn();
    } else if (isKeyOf(Command::goOn, *event) && !showsHomework_ && today_.next()) {
        today_.goOn();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace classmate
