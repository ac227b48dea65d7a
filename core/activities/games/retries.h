#pragma once

#include "core/activities/games/game_analysis.h"
#include "core/activities/games/game_editor.h"

#include <set>

namespace classmate {

/// One new try at a move of a game.
struct Retry {
    enum class Step : std::uint8_t { asking, checking, wrong, right, revealed };

    std::size_t ply;
    Step step = Step::asking;
    std::optional<Move> move;
    /// Of that move, once it has been checked.
    std::optional<Assessment> verdict;
};

/// "Try again" in a review: the try that is under way, and the moves that have been put right. The game
/// stays as it is.
class Retries : public QObject {
    Q_OBJECT

public:
    Retries(GameEditor& editor, GameAnalysis& analysis) : editor_(editor), analysis_(analysis) {}

    /// Goes to the place before that move of the main line, which must have been analysed.
    void start(std::size_t ply);
    /// For these two, a try must be under way.
    void play(Move move);
    void revealAnswer();
    /// Takes a wrong move off the board.
    void makeWay();
    /// Neither sends a signal.
    void end() { current_.reset(); }
    void forgetSolved() { solved_.clear(); }

    [[nodiscard]] const std::optional<Retry>& current() const { return current_; }
    [[nodiscard]] bool isSolved(std::size_t ply) const { return solved_.contains(ply); }

signals:
    void changed();

private:
    void judge(const Assessment& verdict);
    [[nodiscard]] const Assessment& fault() const { return analysis_.moves()[current_->ply]; }
    [[nodiscard]] History history() const { return editor_.game().historyAt(editor_.node()); }

    GameEditor& editor_;
    GameAnalysis& analysis_;
    std::optional<Retry> current_;
    std::set<std::size_t> solved_;
};

} // namespace classmate
