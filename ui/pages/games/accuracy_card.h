#pragma once

#include "core/coach/assessment.h"
#include "core/game/game.h"

#include <QFrame>
#include <QLabel>

namespace classmate {

/// Each side's accuracy, and how many faults it made.
class AccuracyCard : public QFrame {
    Q_OBJECT

public:
    AccuracyCard();

    void show(const Game& game, std::span<const Assessment> moves, const QString& visited);
    /// Leaves the counts to the tips.
    void setCompact(bool compact);

private:
    struct Side {
        QLabel* name;
        QLabel* accuracy;
        QLabel* faults;
    };

    ByColor<Side> sides_{};
};

} // namespace classmate
