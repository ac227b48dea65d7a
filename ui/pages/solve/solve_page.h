#pragma once

#include "core/activities/environment.h"
#include "ui/pages/page_context.h"

#include <QStackedWidget>

namespace classmate {

class SetUpView;

/// Goes between setting a problem up, its solution, and trying it.
class SolvePage : public QStackedWidget {
    Q_OBJECT

public:
    SolvePage(const PageContext& context, const Environment& environment);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void turnTo(QWidget* view);

    SetUpView* setUp_;
};

} // namespace classmate
