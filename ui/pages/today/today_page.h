#pragma once

#include "ui/pages/homework/my_homework_card.h"
#include "ui/pages/homework/who_card.h"
#include "ui/pages/page_context.h"
#include "ui/pages/today/greeting_banner.h"
#include "ui/pages/today/plan_card.h"
#include "ui/pages/today/week_card.h"
#include "ui/theme/card_stack.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace classmate {

/// The home page: a greeting, any homework, the day's plan, the week and a few skills.
class TodayPage : public QWidget {
    Q_OBJECT

public:
    explicit TodayPage(const PageContext& context);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    /// Shows the homework, or the question of whose it is, or the plan.
    void refreshWork();

    const PageContext& context_;
    TodayActivity& today_;
    MyHomework& homework_;
    bool showsHomework_ = false;
    GreetingBanner* banner_;
    ChoiceRow* tabs_;
    CardStack* work_ = new CardStack;
    PlanCard* plan_;
    /// Made when they are first needed, since most learners have no homework.
    MyHomeworkCard* homeworkCard_ = nullptr;
    WhoCard* who_ = nullptr;
    WeekCard* week_;
    QVBoxLayout* side_;
    /// Made anew at each change.
    std::vector<QWidget*> cards_;
};

} // namespace classmate
