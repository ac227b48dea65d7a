#pragma once

#include <QString>

#include <vector>

namespace classmate {

struct GoalChoice {
    /// As a lesson file has it.
    QString code;
    QString label;
};

/// The goals that the editor offers, in plain words. `current` is always among them.
std::vector<GoalChoice> goalChoices(const QString& current);

} // namespace classmate
