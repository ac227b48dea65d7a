#pragma once

#include "core/activities/worker.h"
#include "core/problems/problem_list.h"
#include "ui/panels/long_list.h"

#include <QFrame>
#include <QLabel>
#include <QStringListModel>

namespace classmate {

/// The problems of a CHEST or EPD file, to choose from.
class ProblemShelf : public QFrame {
    Q_OBJECT

public:
    ProblemShelf();

    void open(const QString& path);

signals:
    void chosen(const classmate::Task& task);

private:
    struct Contents {
        std::vector<Task> tasks;
        QStringList rows;
        QString fault;
    };

    static Contents read(const QString& path, const std::stop_token& stop);
    void show(Contents contents);

    std::vector<Task> tasks_;
    QStringListModel rows_;
    QLabel* title_;
    QLabel* tip_;
    QLabel* fault_;
    LongList* list_ = new LongList;
    Worker worker_;
};

} // namespace classmate
