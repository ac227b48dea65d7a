#pragma once

#include "app/devtools/puzzles/examiner.h"
#include "app/devtools/puzzles/first_sight.h"
#include "app/devtools/puzzles/hunts.h"

#include <map>

namespace classmate::finding {

bool isWished(const Puzzle& puzzle, std::span<const Wish> wishes);

/// One game between two people who play at first sight, and take back their blunders. Each blunder may be a
/// puzzle.
class GameSearch {
public:
    GameSearch(const Hunt& hunt, Engine& engine, std::uint64_t seed);

    /// The finds, tagged but not rated.
    std::vector<Puzzle> run();

private:
    /// Looks at the likely moves, and draws one that does not lose by force, if there is one.
    std::optional<Move> chooseMove(History& game, int rating);

    // Each of these looks at the position after the game's last move.
    /// Whether the side to move wins by force.
    bool scoutWin(const History& game);
    void scoutDefence(const History& game);
    void searchEnding(const History& game);

    [[nodiscard]] std::vector<Move> forcedWinIn(const Position& position) const;
    void examine(const Puzzle& sketch, Aim aim);
    /// Gives the puzzle its tags, `hidden` and `obvious` among them.
    bool isWishedOnceTagged(Puzzle& puzzle) const;
    [[nodiscard]] bool isUsedUp(Move key) const;
    [[nodiscard]] bool wishesFor(const std::string& tag) const;

    const Hunt& hunt_;
    Engine& engine_;
    Examiner examiner_;
    Random dice_;
    std::vector<Puzzle> found_;
    /// How often each move has been examined, as an idea stays on the board for long.
    std::map<std::uint16_t, int> tries_;
};

} // namespace classmate::finding
