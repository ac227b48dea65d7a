#pragma once

#include "core/course/standing.h"
#include "core/game/game.h"
#include "core/opponents/levels.h"
#include "core/progress/progress_store.h"

namespace classmate {

/// One thing that a learner has done.
struct Activity {
    enum class Kind : std::uint8_t {
        welcome,
        placement,
        exercise,
        miniGame,
        practice,
        game,
        gameFromPosition,
        puzzle,
        review,
        /// A try that leaves the rating alone.
        puzzleAgain,
        puzzleInTheHead,
        minute,
    };

    /// Only the day is known of a puzzle or a review.
    QDateTime time;
    Kind kind;
    /// An exercise's or a puzzle's id, a position's FEN, or the name of a game's file.
    QString subject;
    /// The `Experience`, the rating, the stars, the score, 1 if it was solved, the `LevelResult::Kind`, the
    /// `PuzzleResult`, the accuracy in percent, and twice more the `PuzzleResult`, in the order of the kinds.
    int result = 0;
    /// Of a game's opponent, or the stored themes of a puzzle that is tried again.
    qint64 level = 0;

    bool operator==(const Activity&) const = default;
};

/// As the log's column `kind` has it.
QString codeOf(Activity::Kind kind);

/// What one learner has done, and how strong they are. All advice reads it.
/// It is only a view of the store, so it is cheap to make and to copy.
class LearnerRecord {
public:
    LearnerRecord(ProgressStore& store, QString profile) : store_(&store), profile_(std::move(profile)) {}

    [[nodiscard]] const QString& profile() const { return profile_; }
    [[nodiscard]] QDateTime now() const { return store_->now(); }
    [[nodiscard]] QDate today() const { return now().date(); }
    /// While it and the day stay the same, so does all that is worked out from the record.
    [[nodiscard]] qint64 revision() const { return store_->revisionOf(profile_); }

    /// Oldest first, without the minutes of practice.
    [[nodiscard]] std::vector<Activity> history() const;
    /// The log's rows of one kind, oldest first. First tries at puzzles and reviews are not in it.
    [[nodiscard]] std::vector<Activity> log(Activity::Kind kind, const QDateTime& since = {}) const;
    /// What they said of themselves, if they have been asked.
    [[nodiscard]] std::optional<Experience> experience() const;
    /// By their answer or their placement, whichever came last. With neither, the very beginning.
    [[nodiscard]] StartingPoint start() const;
    /// Against the levels, from the usual position, oldest first.
    [[nodiscard]] std::vector<LevelResult> results() const;
    /// A rating on the levels' scale: a Glicko-2 over those results, from what they said of themselves, or
    /// else from the first opponent that they chose.
    [[nodiscard]] int strength() const;

    /// The best so far.
    [[nodiscard]] int stars(const QString& exercise) const;
    [[nodiscard]] std::optional<int> bestScore(const QString& exercise) const;

    void recordExperience(Experience experience) const;
    void recordPlacement(int rating) const;
    void recordStars(const QString& exercise, int stars) const;
    void recordScore(const QString& exercise, int score) const;

    // For the parts of the record that have files of their own.
    /// The first "?" is the profile's id.
    [[nodiscard]] std::vector<Database::Row> select(const QString& sql,
                                                    const QVariantList& values = {}) const;
    [[nodiscard]] ProgressRow row(ProgressTable table, const QVariantList& values) const;
    /// A row of the log, for what is done at this moment.
    [[nodiscard]] ProgressRow logged(Activity::Kind kind, const QString& subject, int result,
                                     qint64 level = 0) const;
    [[nodiscard]] ProgressRow logged(const Activity& done) const;
    void add(const ProgressRows& rows) const { store_->add(rows); }
    /// Each is what follows "DELETE FROM". Its "?" come in pairs, for the profile's id and the subject.
    [[nodiscard]] Stored erase(const QStringList& deletions, const QString& subject) const;

private:
    ProgressStore* store_;
    QString profile_;
};

/// The row of its player's log for a finished game between a person and a level. None for any other game.
ProgressRows logOfGame(const Game& game, const QString& fileName);

/// What the files of the played games show without any database: who has played them, and their logs.
ProgressRows progressShownByGames(const DataFolder& folder);

/// The row of a profile with no name. It gives way to any other row of that profile.
ProgressRow unusedProfile(const QString& id);

} // namespace classmate
