#pragma once

#include "core/engine/engine.h"
#include "core/puzzles/puzzle.h"

namespace classmate::finding {

enum class Aim : std::uint8_t { win, hold };

/// Works out the line of a puzzle, in which each of the solver's moves is the only good one.
class Examiner {
public:
    explicit Examiner(Engine& engine) : engine_(engine) {}

    /// The puzzle that a scouted line suggests, after short searches. A win ends in mate or once material is
    /// won. A defence, and a win in a slow ending, end with the last move that has no rival.
    std::optional<Puzzle> workOut(Puzzle sketch, Aim aim);
    /// Whether longer searches agree with each of the solver's moves, and a mate is proved.
    bool confirms(const Puzzle& puzzle, Aim aim);
    /// Whether the other side, after one of the solver's moves, loses only because it must move.
    bool restsOnZugzwang(const Puzzle& puzzle);

private:
    /// The best move, and what the second best is worth.
    struct Choice {
        Line best;
        Score second;

        /// In points of winning chances. 0 if the best move does not reach the aim.
        [[nodiscard]] double marginFor(Aim aim) const;
    };

    /// A `mating` move is known to be best, so only its rivals are searched.
    std::optional<Choice> choiceIn(const History& line, std::uint64_t nodes, Move mating = {});
    /// Of a mate, the move with the strongest rival. Otherwise the first, if the engine plays it.
    std::optional<Choice> closestChoiceIn(const Puzzle& sketch);
    /// Most tactics are not the only good move, because their side is ahead anyway or too far behind. This
    /// takes idle pieces off the board until the game depends on the tactic.
    bool evenOut(Puzzle& sketch, Aim aim);
    std::optional<Line> onlyMoveAtGlance(const History& line, Aim aim);
    std::vector<Move> winOf(const Puzzle& sketch);
    std::vector<Move> defenceOf(const Position& start);

    Engine& engine_;
};

/// Whether each of the solver's moves in a mate is proved to be the only one that mates in time, and no mate
/// is shorter. The last move may have rivals, since any mate in one is accepted.
bool isProvedMate(const Puzzle& puzzle);

} // namespace classmate::finding
