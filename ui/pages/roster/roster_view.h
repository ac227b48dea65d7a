#pragma once

#include "core/classroom/school_class.h"
#include "ui/pages/page_context.h"

#include <QWidget>

class QLineEdit;

namespace classmate {

class ChoiceRow;

/// The part of the Class page that says who is in the class, and what it is called.
class RosterView : public QWidget {
    Q_OBJECT

public:
    explicit RosterView(const PageContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeStartChoice();
    void refresh();

    SchoolClass class_;
    QLineEdit* name_;
    ChoiceRow* asksWho_;
};

} // namespace classmate
