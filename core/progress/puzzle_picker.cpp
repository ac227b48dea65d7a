#include "core/progress/puzzle_picker.h"

#include "core/puzzles/built_in.h"

namespace classmate {
namespace {

/// In rating points.
int costOf(const Puzzle& puzzle, const PuzzleWish& wish, int target, PuzzleTheme favoured) {
    constexpr int costOfRepeat = 600;
    constexpr int costOfOtherTheme = 120;
    return std::abs(puzzle.rating - target) +
           (wish.seen.contains(QString::fromStdString(puzzle.id)) ? costOfRepeat : 0) +
           (puzzle.has(favoured) ? 0 : costOfOtherTheme);
}

} // namespace

std::vector<Puzzle> pickPuzzles(const PuzzleWish& wish, int count, ImportedPuzzles& imported, Random dice) {
    constexpr int spread = 100;
    std::vector<Puzzle> picked;
    while (std::ssize(picked) < count) {
        const int target = wish.rating - spread + static_cast<int>(dice.below((2 * spread) + 1));
        const std::vector<Puzzle> nearby = imported.ratedNear(target, wish.theme);
        // Otherwise the commonest themes would fill a mix.
        const PuzzleTheme favoured = wish.theme.value_or(dice.pick(allPuzzleThemes));
        const Puzzle* best = nullptr;
        int leastCost = std::numeric_limits<int>::max();
        for (const std::span<const Puzzle> source : {builtInPuzzles(), std::span(nearby)}) {
            for (const Puzzle& puzzle : source) {
                // With some chance in it, a rating beyond all puzzles does not always bring the same few.
                const int cost =
                    costOf(puzzle, wish, target, favoured) + static_cast<int>(dice.below(spread));
                if (cost < leastCost && (!wish.theme || puzzle.has(favoured)) &&
                    std::ranges::find(picked, puzzle.id, &Puzzle::id) == picked.end()) {
                    best = &puzzle;
                    leastCost = cost;
                }
            }
        }
        if (!best) {
            break;
        }
        picked.push_back(*best);
    }
    return picked;
}

} // namespace classmate
