#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace classmate {

/// The class at a glance, with the teacher's next steps.
class ClassOverview : public QWidget {
    Q_OBJECT

public:
    explicit ClassOverview(const PageContext& context);

signals:
    void collectWanted();
    void presentWanted();
};

} // namespace classmate
