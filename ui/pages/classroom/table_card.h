#pragma once

#include "core/activities/classroom/class_activity.h"
#include "ui/pages/page_context.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;
class QSpacerItem;

namespace classmate {

class StandingsTable;

/// The table of the learners and their skills, with its legend and its exports.
class TableCard : public QFrame {
    Q_OBJECT

public:
    explicit TableCard(const PageContext& context);

private:
    [[nodiscard]] QLayout* makeFoot();
    void refresh();
    void followColumns();
    void save(const QString& kind, const QString& suffix, QByteArray (*contentOf)(const ClassTable&));

    ClassActivity& activity_;
    StandingsTable* table_;
    QSpacerItem* indent_;
    QWidget* learnersHeading_;
    QWidget* skillsHeading_;
    QBoxLayout* headings_;
    QPushButton* turn_;
    QPushButton* csv_;
    QPushButton* pdf_;
    QWidget* legend_;
    QLabel* saved_;
    bool showsOnlySkills_ = false;
};

} // namespace classmate
