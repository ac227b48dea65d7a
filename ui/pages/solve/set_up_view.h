#pragma once

#include "ui/editor/position_editor.h"
#include "ui/pages/solve/problem_shelf.h"
#include "ui/pages/solve/task_card.h"
#include "ui/theme/card_stack.h"

namespace classmate {

/// Where a problem is set up, or chosen from a file.
class SetUpView : public PositionEditor {
    Q_OBJECT

public:
    explicit SetUpView(const Theme& theme);

    void openFile(const QString& path);

signals:
    void solveWanted(const classmate::Task& task);
    void trialWanted(const classmate::Task& task);

private:
    void show(const Task& task);
    void showSource(int index);
    [[nodiscard]] Task task() const;

    ChoiceRow* sourceChoice_;
    CardStack* sources_ = new CardStack;
    ProblemShelf* shelf_ = new ProblemShelf;
    TaskCard* card_ = new TaskCard;
    /// Its title holds as long as its position does.
    std::optional<Task> chosen_;
};

} // namespace classmate
