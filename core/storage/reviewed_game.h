#pragma once

#include "core/coach/assessment.h"

#include <QDate>

namespace classmate {

/// What the review of a learner's own game found.
struct ReviewedGame {
    /// The same each time that this game is reviewed.
    QString key;
    QString profile;
    QDate date;
    /// Of the learner's moves, in percent.
    double accuracy = 0;
    /// The learner's mistakes and blunders.
    std::vector<Assessment> mistakes;
    /// The few faults that the review picked to learn from.
    std::vector<Assessment> keyMoments;
};

} // namespace classmate
