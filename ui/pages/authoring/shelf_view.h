#pragma once

#include "core/activities/authoring/lesson_editor.h"
#include "core/session/session.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace classmate {

/// The list of the teacher's lessons, with what can be done with each.
class ShelfView : public QWidget {
    Q_OBJECT

public:
    ShelfView(LessonEditor& editor, Session& session);

signals:
    void renameWanted(const classmate::OwnLesson& lesson);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    QWidget* makeRow(const OwnLesson& lesson);
    void fillMenu(const OwnLesson& lesson);
    void askForWorksheet(const OwnLesson& lesson);

    LessonEditor& editor_;
    LessonShelf& shelf_;
    Session& session_;
    QPushButton* new_;
    QWidget* strip_;
    QLabel* message_;
    QPushButton* undo_;
    QPushButton* openSheet_;
    QLabel* intro_;
    QVBoxLayout* rows_ = new QVBoxLayout;
    QMenu* menu_ = new QMenu(this);
    std::vector<OwnLesson> shown_;
};

} // namespace classmate
