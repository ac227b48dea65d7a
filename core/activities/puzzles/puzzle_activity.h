#pragma once

#include "core/activities/puzzles/puzzle_importer.h"
#include "core/activities/puzzles/puzzle_series.h"
#include "core/activities/puzzles/worksheet_writer.h"
#include "core/progress/puzzle_training.h"

#include <memory>

namespace classmate {

/// What the list of puzzles says beside its rows.
struct PuzzleTallies {
    ByPuzzleTheme<int> solved{};
    int mistakesDue = 0;
    int bestRun = 0;
    int bestTimedRun = 0;
};

/// The Puzzles page for the current learner: what there is to choose from, and the series that they have
/// chosen.
class PuzzleActivity : public QObject {
    Q_OBJECT

public:
    PuzzleActivity(Settings& settings, Profiles& profiles, const QString& dataFolder,
                   const Environment& environment);

    /// A beginner gets puzzles of a theme, or a mix, in sets.
    void choose(PuzzleSource source);
    void startPlacement();
    /// For the repeated set.
    void makeSet(std::optional<PuzzleTheme> theme, PuzzleLevel level, int size);
    /// It is remembered, and takes the place of a puzzle that has not been decided.
    void setLevel(PuzzleLevel level);
    /// Also skips a puzzle, and after a set it starts another.
    void next() { series_->next(); }
    /// While someone is looking, there is always a puzzle on the board, if the source has one.
    void setInView(bool isInView);
    /// After a change of language. Only a demonstration holds finished sentences, so it ends.
    void retranslate() { round().endDemonstration(); }

    [[nodiscard]] PuzzleRound& round() { return desk_.round(); }
    [[nodiscard]] const PuzzleSeries& series() const { return *series_; }
    [[nodiscard]] PuzzleImporter& importer() { return importer_; }
    [[nodiscard]] WorksheetWriter& worksheet() { return worksheet_; }
    [[nodiscard]] const PuzzleSource& source() const { return source_; }
    /// It is empty until a job has looked.
    [[nodiscard]] const PuzzleStock& stock() const { return stock_; }
    /// The round's, with what follows from the series and the learner's record.
    [[nodiscard]] Notice notice();
    [[nodiscard]] bool isPlacing() const;
    /// Whether the last of a set has been dealt with.
    [[nodiscard]] bool isSetOver() const { return series_->isSetOver(); }
    /// Whether `setLevel` has a say in the puzzles that come.
    [[nodiscard]] bool followsLevel() const;
    [[nodiscard]] PuzzleLevel level() const { return settings_.get().puzzleLevel; }
    [[nodiscard]] bool showsRating() const;
    [[nodiscard]] int rating() const { return qRound(puzzleRatingOf(desk_.learner()).rating); }
    /// By this puzzle, once it has counted.
    [[nodiscard]] int ratingChange() const { return ratingChange_; }
    /// Of this set, run or round, or else since the program started or the profile changed.
    [[nodiscard]] const std::vector<PuzzleResult>& results() { return desk_.results(); }
    [[nodiscard]] PuzzleTallies tallies() const;
    [[nodiscard]] std::optional<PuzzleSet> repeatedSet() const { return puzzleSetOf(desk_.learner()); }

signals:
    void changed();
    /// Only the series' clock has changed.
    void ticked();
    void setFinished();
    /// The learner has seen the result of the placement, and wants to go on.
    void placed();
    /// The learner wants to see the rounds of the repeated set.
    void roundsWanted();

private:
    /// Takes up the source's series, and deals nothing yet.
    void turnTo(PuzzleSource source);
    void takeStock();

    Settings& settings_;
    QString dataFolder_;
    PuzzleDesk desk_;
    PuzzleSource source_;
    std::unique_ptr<PuzzleSeries> series_;
    int ratingChange_ = 0;
    PuzzleStock stock_;
    PuzzleImporter importer_;
    WorksheetWriter worksheet_;
    Worker stockTaker_;
};

} // namespace classmate
