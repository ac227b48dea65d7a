#pragma once

#include "app/devtools/puzzles/examiner.h"
#include "core/rules/random.h"

#include <functional>
#include <map>
#include <set>

namespace classmate::finding {

struct Wishes {
    /// How many more puzzles are wanted with each tag.
    std::map<std::string, int> tags;
    std::pair<int, int> levels{3, 7};
    int plies = 160;
    /// From each position of a game, the level also plays this many moves at first sight, which is far
    /// quicker.
    int sidePlies = 6;
    /// Whether to vary the moves before a tactic that is nearly a puzzle.
    bool pursues = false;
    Rigour rigour;
};

/// Lets a level play itself, and looks for a puzzle after each move that it plays or thinks of.
class Finder {
public:
    Finder(Wishes wishes, std::function<void(const Puzzle&)> onFind)
        : wishes_(std::move(wishes)), onFind_(std::move(onFind)) {}

    void searchGame(std::uint64_t seed);
    [[nodiscard]] bool isSatisfied() const;

private:
    void searchSideLine(History line);
    /// Each of these looks at the position after the game's last move.
    void scout(const History& game, float chance);
    /// Most tactics win too little to be the only good move. This plays on in ways that leave the tactic on
    /// the board, and keeps those in which more depends on it.
    void pursue(History game, Move key);
    bool examine(const History& game, float chance);

    /// A move that the level is unlikely to play may only lead to a puzzle of a rare kind.
    [[nodiscard]] bool isWanted(std::span<const std::string> tags, float chance) const;
    [[nodiscard]] bool isWanted(const std::string& tag, float chance) const;

    Wishes wishes_;
    std::function<void(const Puzzle&)> onFind_;
    Examiner examiner_;
    Engine adviser_{{1}};
    std::set<std::uint64_t> examined_;

    // Of the game that is being played.
    Random dice_{0};
    int rating_ = 0;
    /// How often each first move has been looked at, as the same idea stays on the board.
    std::map<std::uint16_t, int> tries_;
    std::map<std::string, int> found_;
};

} // namespace classmate::finding
