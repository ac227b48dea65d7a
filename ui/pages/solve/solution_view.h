#pragma once

#include "ui/board/board_widget.h"
#include "ui/pages/board_frame.h"
#include "ui/pages/page_context.h"
#include "ui/pages/solve/solution_rows.h"
#include "ui/pages/solve/task_heading.h"
#include "ui/panels/notice_card.h"

#include <QProgressBar>

namespace classmate {

/// The search while it runs, and then its answer.
class SolutionView : public BoardFrame {
    Q_OBJECT

public:
    explicit SolutionView(const PageContext& context);

    void start(const Task& task);

signals:
    void backWanted();
    void trialWanted(const classmate::Task& task);

private:
    enum class Step : std::uint8_t { first, back, next };
    enum class Format : std::uint8_t { pgn, html };

    QWidget* makeStepRow();
    QWidget* makeColumn();
    void refresh();
    void refreshBoard(const Marks& marks);
    [[nodiscard]] std::optional<NodeId> targetOf(Step step) const;
    void follow(Attempt attempt);
    void exportAs(Format format);
    void save(const QString& path, const QByteArray& bytes);
    void leave();
    void bindKeys();

    const Settings& settings_;
    SolveActivity activity_;
    BoardWidget* board_;
    TaskHeading* heading_ = new TaskHeading;
    NoticeCard* notice_ = new NoticeCard;
    QProgressBar* progress_ = new QProgressBar;
    SolutionRows* rows_;
    QWidget* exports_ = new QWidget;
    QLabel* saved_;
    QPushButton* try_;
    Table<Step, QPushButton*, 3> steps_{};
};

} // namespace classmate
