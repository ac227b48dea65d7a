#pragma once

#include "core/activities/puzzles/puzzle_round.h"
#include "core/progress/profiles.h"
#include "core/progress/puzzle_picker.h"
#include "core/settings/settings.h"

namespace classmate {

enum class Training : std::uint8_t { none, run, timedRun, repeatedSet, inTheHead };

/// Where the next puzzle comes from.
struct PuzzleSource {
    /// All themes, if there is none.
    std::optional<PuzzleTheme> theme;
    bool ownMistakes = false;
    /// A set of so many. With none, they go on for as long as the learner likes.
    int count = 0;
    Training training = Training::none;
    /// In place of a theme: an imported one that has no name but this code.
    std::string tag;

    bool operator==(const PuzzleSource&) const = default;
};

ThemeWords wordsFor(const PuzzleSource& source);

/// What every series of puzzles works with: the learner, the puzzle on the board, the results and the clock.
class PuzzleDesk : public QObject {
    Q_OBJECT

public:
    using Rules = PuzzleRound::Rules;

    PuzzleDesk(const Settings& settings, Profiles& profiles, QString dataFolder,
               const Environment& environment);

    [[nodiscard]] LearnerRecord learner() const { return profiles_.record(); }
    [[nodiscard]] const Environment& environment() const { return environment_; }
    [[nodiscard]] PuzzleRound& round() { return round_; }
    [[nodiscard]] std::vector<PuzzleResult>& results() { return results_; }
    /// Twice as long for a learner who has asked for extra time.
    [[nodiscard]] std::chrono::seconds allowed(std::chrono::seconds time) const;
    /// At the learner's level, or as much easier or harder as they have asked for. A gentle one builds
    /// confidence.
    [[nodiscard]] PuzzleWish wishFor(const PuzzleSource& source, bool isGentle,
                                     std::optional<PuzzleLevel> level = {}) const;

    /// Each works in the background, and holds the board until then. The next call or `cancel` overtakes it.
    void deal(PuzzleWish wish, Rules rules = Rules::usual);
    void deal(const std::variant<Puzzle, OwnMistake>& source);
    void pick(const PuzzleWish& wish, int count,
              const std::function<void(const std::vector<Puzzle>&)>& onPicked);
    void cancel() { worker_.cancel(); }
    /// For another learner.
    void clear();

    void setInView(bool isInView);
    [[nodiscard]] bool isInView() const { return isInView_; }
    /// It runs only while a puzzle in view waits for the learner's answer, so a slow computer costs nothing.
    [[nodiscard]] Clock::Duration thinkingTime() const;
    void resetThinkingTime();

signals:
    /// A series hands over, or its theme turns out to have no puzzles.
    void sourceWanted(const classmate::PuzzleSource& source);

private:
    void start(const PuzzleTask& task, Rules rules);
    void followRound();

    const Settings& settings_;
    Profiles& profiles_;
    QString dataFolder_;
    const Environment& environment_;
    Random dice_;
    std::vector<PuzzleResult> results_;
    /// So that a skipped puzzle does not come back at once.
    QSet<QString> offered_;
    bool isInView_ = false;
    Clock::Duration thought_{};
    std::optional<Clock::Instant> thinkingSince_;
    PuzzleRound round_;
    Worker worker_;
};

} // namespace classmate
