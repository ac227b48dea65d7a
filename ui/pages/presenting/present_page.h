#pragma once

#include "ui/pages/page_context.h"

#include <QStackedWidget>

namespace classmate {

/// Fills the screen during a presentation, with its stage or with a dark curtain.
class PresentPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit PresentPage(const PageContext& context);

private:
    void followPresenter();

    Presenter& presenter_;
    QWidget* stage_;
    QWidget* curtain_;
};

} // namespace classmate
