#pragma once

#include "core/activities/analysis/free_analysis.h"
#include "core/activities/analysis/line_reasons.h"
#include "core/activities/analysis/live_lines.h"

namespace classmate {

/// Adds the engine's lines to whatever game the review has open. They are searched only while they are seen.
class AnalysisBoard : public QObject {
    Q_OBJECT

public:
    /// How much of a line is shown, and added to the game.
    static constexpr std::size_t shownPlies = 8;

    struct Row {
        Line line;
        /// Of its arrow.
        Mark::Tone tone;
        /// Each comes a little after the line.
        std::optional<Comment> comment;
        std::optional<double> chance;
        bool isTrap = false;
    };

    AnalysisBoard(ReviewActivity& review, OpenGames& games, const Profiles& profiles, Settings& settings,
                  const Environment& environment);

    /// For the Analyse page: keeps the game that is open, or else takes up the last free analysis.
    void enter();
    /// In place of the graph.
    void setShowsLines(bool shows);
    /// In place of the comment on each move.
    void setShowsPlan(bool shows);
    /// Whether a person can see the lines in that view. A new window opens before the old one closes.
    void setWatched(const QObject& view, bool isWatched);
    /// Adds those moves to the game as one change, and goes to the first.
    void addLine(const Line& line);

    [[nodiscard]] ReviewActivity& review() { return review_; }
    [[nodiscard]] FreeAnalysis& free() { return free_; }
    [[nodiscard]] LiveLines& lines() { return lines_; }
    [[nodiscard]] bool showsLines() const;
    [[nodiscard]] bool showsPlan() const { return showsPlan_; }
    [[nodiscard]] bool isThinking() const { return lines_.isSearching() || reasons_.isThinking(); }
    /// The best first, and then the trap if it is not among them.
    [[nodiscard]] std::vector<Row> rows() const;
    /// The review's card, with the plan and the lines' arrows where they belong.
    [[nodiscard]] Notice notice();
    /// White's, for the bar beside the board.
    [[nodiscard]] std::optional<Score> shownScore() const;

signals:
    /// Also whenever the review has changed.
    void changed();
    /// Only the lines are different.
    void deepened();

private:
    void followReview();
    void followLines();
    void search();
    void explainLines();
    [[nodiscard]] std::optional<LiveLines::Question> question() const;

    ReviewActivity& review_;
    const Profiles& profiles_;
    Settings& settings_;
    FreeAnalysis free_;
    LiveLines lines_;
    LineReasons reasons_;
    int rating_ = 0;
    bool choseGraph_ = false;
    bool showsPlan_ = false;
    std::set<const QObject*> watchers_;
};

} // namespace classmate
