#pragma once

#include "core/activities/classroom/learner_visit.h"
#include "ui/pages/page_context.h"

#include <QWidget>

class QLabel;

namespace classmate {

class Faces;
class MistakesCard;

/// One learner's mistakes and games, as their teacher sees them.
class LearnerView : public QWidget {
    Q_OBJECT

public:
    explicit LearnerView(const PageContext& context);

private:
    class Rows;

    void showLearner();
    void showGames();

    const LearnerVisit& visit_;
    Faces* face_;
    QLabel* name_;
    MistakesCard* mistakes_;
    QLabel* aboutGames_;
    Rows* games_;
};

} // namespace classmate
