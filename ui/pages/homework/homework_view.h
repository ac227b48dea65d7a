#pragma once

#include "ui/pages/page_context.h"

#include <QLabel>
#include <QPushButton>

namespace classmate {

class CardStack;
class HomeworkForm;
class HomeworkResultsCard;

/// The part of the Class page where homework is set, and its results are collected and shown.
class HomeworkView : public QWidget {
    Q_OBJECT

public:
    explicit HomeworkView(const PageContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeReportCard();
    QWidget* makeEmptyCard();
    void refresh();

    Session& session_;
    HomeworkDesk& desk_;
    QPushButton* new_;
    QPushButton* collect_;
    QLabel* message_;
    QLabel* report_;
    QWidget* reportCard_ = makeReportCard();
    QPushButton* addLearners_;
    CardStack* cards_;
    HomeworkForm* form_;
    HomeworkResultsCard* results_;
    QWidget* empty_ = makeEmptyCard();
};

/// Opens the form for new homework, on the skill that the class needs next.
void setHomework(Session& session);
/// Asks for a folder, and takes in the results that are in it.
void collectResults(QWidget& parent, const PageContext& context);

} // namespace classmate
