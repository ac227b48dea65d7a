#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

#include <map>

namespace classmate {

/// The teacher's page. It shows the view that the session is at, under the way back to the class.
class ClassPage : public QWidget {
    Q_OBJECT

public:
    explicit ClassPage(const PageContext& context);

private:
    [[nodiscard]] QWidget* makeView(ClassView view);
    [[nodiscard]] QWidget* makeOverview();
    /// For a learner of the class, who is not to see the others' results or the lessons' answers.
    [[nodiscard]] QWidget* makeClosedView();
    void followSession();

    PageContext context_;
    QWidget* backBar_;
    QWidget* shown_ = nullptr;
    QWidget* closedView_ = nullptr;
    std::map<ClassView, QWidget*> views_;
};

} // namespace classmate
