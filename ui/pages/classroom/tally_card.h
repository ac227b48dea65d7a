#pragma once

#include "core/activities/classroom/class_activity.h"
#include "ui/pages/page_context.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace classmate {

/// How many have finished the newest homework.
class TallyCard : public QFrame {
    Q_OBJECT

public:
    explicit TallyCard(const PageContext& context);

private:
    class Ring;

    void refresh();

    const ClassActivity& activity_;
    Ring* ring_;
    QLabel* due_;
    QLabel* title_;
    QLabel* counts_;
    QPushButton* results_;
};

} // namespace classmate
