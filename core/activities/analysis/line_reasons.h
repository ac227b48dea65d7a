#pragma once

#include "core/activities/worker.h"
#include "core/coach/candidates.h"
#include "core/coach/questions.h"

namespace classmate {

/// What the coach makes of an engine's lines, found in the background while they deepen: a reason for each,
/// the plan along the best, how likely people are to play each move, and the trap.
class LineReasons : public QObject {
    Q_OBJECT

public:
    /// The lines are those of the history's last position, best first.
    void follow(const History& history, std::vector<Line> lines, int rating);
    /// What it has found stays.
    void pause();
    void clear();

    [[nodiscard]] bool isThinking() const { return isThinking_; }
    /// Each is null or empty until it is known.
    [[nodiscard]] const Comment* commentOn(Move move) const;
    [[nodiscard]] std::optional<double> chanceOf(Move move) const;
    [[nodiscard]] const Comment* trap() const;
    [[nodiscard]] const std::optional<Plan>& plan() const { return plan_; }

signals:
    void updated();

private:
    struct Explained {
        Line line;
        Grade grade;
        Comment comment;
    };
    /// Runs on the worker's thread, and gives what is to be done with its findings.
    using Step = std::function<std::function<void()>(const Searches&, const History&)>;

    void goOn();
    void take(const Step& step);
    void askPeople();
    void explain(const Line& line);
    void seekTrap();
    [[nodiscard]] Grade gradeOf(const Line& line) const;
    [[nodiscard]] bool isExplained(const Line& line) const;

    History history_;
    int rating_ = 0;
    std::vector<Line> lines_;
    std::optional<People> people_;
    std::vector<Explained> explained_;
    std::optional<Plan> plan_;
    /// The checked line that the plan follows, and that the others are measured against.
    std::optional<Line> best_;
    std::optional<Comment> trap_;
    bool hasSoughtTrap_ = false;
    bool isThinking_ = false;

    /// It belongs to the worker's thread.
    std::optional<Engine> engine_;
    Worker worker_;
};

} // namespace classmate
