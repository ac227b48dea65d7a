#pragma once

#include "core/activities/homework/my_homework.h"
#include "ui/pages/homework/task_rows.h"
#include "ui/pages/page_context.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace classmate {

/// A learner's homework, with the buttons that lead through it and hand it in.
class MyHomeworkCard : public QFrame {
    Q_OBJECT

public:
    explicit MyHomeworkCard(const PageContext& context);

    void refresh();
    /// To the next task, if there is one.
    void goOn();

private:
    void refreshButtons(const std::optional<Assignment>& assignment);

    Session& session_;
    MyHomework& homework_;
    QString id_;
    QString classId_;
    QLabel* title_;
    QLabel* due_;
    QComboBox* chooser_;
    TaskRows* tasks_;
    QWidget* gap_ = new QWidget;
    QLabel* message_;
    QLabel* self_;
    QPushButton* notMe_;
    QPushButton* elsewhere_;
    QPushButton* handIn_;
    QPushButton* continue_;
};

} // namespace classmate
