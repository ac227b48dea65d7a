#pragma once

#include "ui/pages/page_context.h"

#include <QStackedWidget>

namespace classmate {

/// The lines of a repertoire, or their drill.
class OpeningsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit OpeningsPage(const PageContext& context);

private:
    void refresh();

    const PageContext& context_;
    QWidget* linesView_ = nullptr;
    QWidget* drillView_ = nullptr;
};

} // namespace classmate
