#pragma once

#include "core/problems/problem_list.h"

#include <QLabel>

namespace classmate {

/// The bar above the board: the way back, and what the problem is.
class TaskHeading : public QWidget {
    Q_OBJECT

public:
    TaskHeading();

    void show(const Task& task);

signals:
    void backWanted();

private:
    QLabel* text_;
};

} // namespace classmate
