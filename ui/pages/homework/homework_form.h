#pragma once

#include "core/activities/homework/homework_desk.h"
#include "ui/pages/homework/pupil_rows.h"
#include "ui/pages/page_context.h"
#include "ui/panels/choice_row.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace classmate {

/// Fills in the desk's draft: what is to be done, by when, and by whom.
class HomeworkForm : public QWidget {
    Q_OBJECT

public:
    explicit HomeworkForm(const PageContext& context);

    /// The desk must have a draft.
    void refresh();

private:
    QWidget* makeTasksCard();
    QWidget* makeTermsCard();
    void addTask(HomeworkTask::Kind kind);
    void refreshTasks();
    void refreshDays();
    void refreshPupils();

    Session& session_;
    HomeworkDesk& desk_;
    QVBoxLayout* tasks_;
    std::vector<QWidget*> lines_;
    QWidget* adders_ = nullptr;
    QLineEdit* title_ = new QLineEdit;
    QComboBox* due_;
    ChoiceRow* whom_;
    PupilRows* pupils_;
    QPushButton* set_;
};

} // namespace classmate
