#pragma once

#include "ui/pages/homework/result_rows.h"
#include "ui/pages/page_context.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace classmate {

/// Homework that has been set: how it is going, and what the teacher can do with it.
class HomeworkResultsCard : public QFrame {
    Q_OBJECT

public:
    explicit HomeworkResultsCard(const PageContext& context);

    void show(const Homework& homework);

private:
    Session& session_;
    HomeworkDesk& desk_;
    QLabel* title_;
    QComboBox* chooser_;
    QLabel* summary_;
    QPushButton* withdraw_;
    HomeworkResultRows* rows_;
};

} // namespace classmate
