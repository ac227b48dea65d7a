#pragma once

#include "core/activities/notice.h"
#include "core/activities/today/plan.h"
#include "core/repertoire/repertoires.h"
#include "core/settings/settings.h"

#include <QObject>

namespace classmate {

/// The day's plan, and the way through it. Until it is begun it follows the learner's record. From then on it
/// stays as it is for the day, also over a restart.
class TodayActivity : public QObject {
    Q_OBJECT

public:
    TodayActivity(Settings& settings, Profiles& profiles, Repertoires& repertoires);

    /// For when the plan is about to be looked at.
    void refresh();
    /// Drops the steps that are not done, and fills the chosen time anew.
    void replan();
    void setMinutes(int minutes);
    /// After the end, a few more steps.
    void addMore();

    /// To the first step that is not done, or after the last one back to Today.
    void goOn();
    void start(std::size_t index);
    /// After a restart, back into the step that the plan had led to on that page. False if there is none.
    bool resumeOn(Page page);
    /// Leaves the next step out.
    void skip();

    // What the learner finishes counts, whether or not the plan has led there.
    void noteExercise(const QString& lesson);
    void notePuzzles(std::optional<PuzzleTheme> theme, bool wereOwnMistakes);
    void noteGame();
    void noteOpenings();

    [[nodiscard]] const std::vector<PlanStep>& steps() const { return steps_; }
    /// None at the end.
    [[nodiscard]] std::optional<std::size_t> next() const;
    [[nodiscard]] int minutes() const;
    /// Whether the learner has not yet said, or shown, how much they know.
    [[nodiscard]] bool isWelcoming() const;
    /// What the coach says above the plan.
    [[nodiscard]] Explanation greeting() const;
    /// While the plan has led to that page, the card's way on is Continue. `isAtRest` says that the exercise,
    /// the puzzle or the game there is over.
    [[nodiscard]] Notice guided(Notice notice, Page page, bool isAtRest);

signals:
    void changed();
    void wanted(const classmate::Destination& destination);

private:
    bool load();
    void store();
    void addSteps(int minutes);
    void finishFirst(const std::function<bool(const PlanStep&)>& fits);

    Settings& settings_;
    Profiles& profiles_;
    Repertoires& repertoires_;
    std::vector<PlanStep> steps_;
    /// A plan of another length leaves them out too.
    std::vector<PlanStep> skipped_;
    /// Invalid until the plan is begun.
    QDateTime begun_;
    /// The step that the plan has last led to.
    std::optional<std::size_t> running_;
};

} // namespace classmate
