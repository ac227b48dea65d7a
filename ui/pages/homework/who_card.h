#pragma once

#include "core/activities/homework/homework_inbox.h"
#include "ui/pages/homework/pupil_rows.h"

#include <QLabel>
#include <QPushButton>

namespace classmate {

/// Asks a child which learner of the class they are.
class WhoCard : public QFrame {
    Q_OBJECT

public:
    WhoCard(HomeworkInbox& inbox, const Theme& theme);

    void refresh();

private:
    HomeworkInbox& inbox_;
    QLabel* title_;
    QLabel* sentence_;
    PupilRows* pupils_;
    QPushButton* wrongPick_;
    QWidget* reasons_;
    QPushButton* leave_;
};

} // namespace classmate
