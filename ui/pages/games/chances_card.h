#pragma once

#include "core/activities/games/review_activity.h"
#include "ui/pages/games/chances_graph.h"

#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace classmate {

/// The graph, or until it is ready, how far the analysis has come.
class ChancesCard : public QFrame {
    Q_OBJECT

public:
    explicit ChancesCard(ReviewActivity& review);

    void refresh();
    /// Leaves the graph's caption out.
    void setCompact(bool compact);

private:
    ReviewActivity& review_;
    bool isCompact_ = false;
    QLabel* caption_;
    QLabel* failure_;
    QPushButton* cancel_;
    QPushButton* analyse_;
    QProgressBar* progress_ = new QProgressBar;
    ChancesGraph* graph_ = new ChancesGraph;
};

} // namespace classmate
