#pragma once

#include "core/activities/authoring/lesson_editor.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace classmate {

/// The lesson's exercises in their order, and the ways to add, move and remove them.
class ExerciseBar : public QWidget {
    Q_OBJECT

public:
    explicit ExerciseBar(LessonEditor& editor);

    void refresh();

private:
    void fillMenu();

    LessonEditor& editor_;
    QComboBox* list_;
    QPushButton* add_;
    QMenu* menu_ = new QMenu(this);
    QStringList labels_;
};

} // namespace classmate
