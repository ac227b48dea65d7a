#pragma once

#include "core/engine/move_statistics.h"
#include "core/rules/move_list.h"

namespace classmate::engine {

/// Hands out the legal moves, the most promising first. It generates them in stages, because one of the
/// first usually ends the search of a position.
class MovePicker {
public:
    /// `hashMove` and `killer`, which refuted a sibling position, may be null or illegal.
    MovePicker(const Position& position, const MoveStatistics& statistics,
               const MoveStatistics::Context& context, Move hashMove, Move killer);

    /// The null move when there are no more.
    Move next();

    void skipQuietMoves() { skipsQuiet_ = true; }
    void skipLosingCaptures() { skipsLosing_ = true; }

private:
    enum class Stage : std::uint8_t { hashMove, listNoisy, winning, killer, listQuiet, quiet, losing };

    void listNoisy();
    void listQuiet();
    void add(Move move, int promise);
    Move takeBest();
    Move nextWinning();

    const Position& position_;
    const MoveStatistics& statistics_;
    const MoveStatistics::Context& context_;
    Move hashMove_;
    Move killer_;
    Stage stage_ = Stage::hashMove;
    bool skipsQuiet_ = false;
    bool skipsLosing_ = false;
    /// The promise above the move and its place, so that the best is simply the greatest.
    std::array<std::int64_t, MoveList::capacity> waiting_;
    std::size_t waitingCount_ = 0;
    MoveList losing_;
    std::size_t losingTaken_ = 0;
};

} // namespace classmate::engine
