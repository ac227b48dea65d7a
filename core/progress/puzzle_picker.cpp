#include "core/progress/puzzle_picker.h"

#include "core/progress/puzzle_tries.h"
#include "core/puzzles/built_in.h"

namespace classmate {
namespace {

constexpr int easiestPuzzle = 400;

bool isTaught(const PuzzleOutline& puzzle, const PuzzleWish& wish) {
    // One with no theme of ours could be about anything.
    const ThemeSet needed = puzzle.themes.needed();
    return !wish.taught || (needed.size() > 0 && wish.taught->includes(needed));
}

bool isSeen(const PuzzleOutline& puzzle, const PuzzleWish& wish) {
    return wish.seen.contains(QString::fromStdString(puzzle.id));
}

bool suits(const PuzzleOutline& puzzle, const PuzzleWish& wish) {
    // A single move leaves nothing to imagine, and more than three cannot be told on the card.
    const int moves = puzzle.plies / 2;
    return puzzle.rating >= wish.lowestRating && (!wish.isForTheHead || moves == 2 || moves == 3);
}

/// In rating points.
int costOf(const PuzzleOutline& puzzle, const PuzzleWish& wish, int target,
           std::optional<PuzzleTheme> favoured) {
    constexpr int costOfUnsuited = 20'000;
    constexpr int costOfUntaught = 10'000;
    constexpr int costOfRepeat = 600;
    constexpr int costOfOtherTheme = 120;
    return std::abs(puzzle.rating - target) + (suits(puzzle, wish) ? 0 : costOfUnsuited) +
           (isTaught(puzzle, wish) ? 0 : costOfUntaught) + (isSeen(puzzle, wish) ? costOfRepeat : 0) +
           (!favoured || puzzle.themes.has(*favoured) ? 0 : costOfOtherTheme);
}

/// The built-in puzzles, and after them some imported ones.
class Candidates {
public:
    explicit Candidates(std::vector<Puzzle> imported) : imported_(std::move(imported)) {
        std::ranges::transform(imported_, std::back_inserter(others_), &PuzzleOutline::of);
    }

    [[nodiscard]] std::size_t size() const { return builtIn_.size() + others_.size(); }

    [[nodiscard]] const PuzzleOutline& outline(std::size_t place) const {
        return place < builtIn_.size() ? builtIn_[place] : others_[place - builtIn_.size()];
    }

    [[nodiscard]] Puzzle whole(std::size_t place) const {
        return place < builtIn_.size() ? builtInPuzzle(place) : imported_[place - builtIn_.size()];
    }

    [[nodiscard]] bool fits(std::size_t place, const PuzzleWish& wish) const {
        if (wish.theme || wish.tag.empty()) {
            return !wish.theme || outline(place).themes.has(*wish.theme);
        }
        return (place < builtIn_.size() ? builtInPuzzles()[place] : imported_[place - builtIn_.size()])
            .hasTag(wish.tag);
    }

private:
    std::span<const PuzzleOutline> builtIn_ = builtInOutlines();
    std::vector<Puzzle> imported_;
    std::vector<PuzzleOutline> others_;
};

/// Some themes never come alone: a back-rank mate is also a mate in so many moves.
ThemeSet companionsOf(PuzzleTheme theme) {
    using enum PuzzleTheme;
    if (theme == doubleCheck || theme == discoveredCheck) {
        return {theme, discoveredAttack, mateIn1};
    }
    if (theme == underPromotion) {
        return {theme, promotion};
    }
    return {theme, groupOf(theme) == ThemeGroup::namedMates ? mateIn1 : theme};
}

} // namespace

PuzzleWish gentleWish(const LearnerRecord& learner, const Schooling& schooling,
                      std::optional<PuzzleTheme> theme) {
    // A miss weighs as much as three and a half successes, so the two cancel at 78% solved.
    constexpr int easierBy = 300;
    constexpr int afterMiss = -70;
    constexpr int afterSuccess = 20;
    constexpr int mostLower = -500;
    constexpr int mostHigher = 250;
    int shift = 0;
    for (const PuzzleTried& tried : puzzleTriesOf(learner)) {
        if (!theme || tried.themes.has(*theme)) {
            shift = std::clamp(shift + (tried.result == PuzzleResult::solved ? afterSuccess : afterMiss),
                               mostLower, mostHigher);
        }
    }
    ThemeSet taught = schooling.knownThemes();
    if (theme || taught.size() == 0) {
        taught.add(companionsOf(theme.value_or(PuzzleTheme::hangingPiece)));
    }
    const int rating = qRound(puzzleRatingOf(learner).rating) - easierBy + shift;
    // The easiest puzzles are soon used up, and to solve one again is better than to fail at a new one.
    constexpr int daysToForget = 14;
    const QDate remembered = rating < easiestPuzzle ? learner.today().addDays(-daysToForget) : QDate();
    return {rating, theme, triedPuzzlesOf(learner, remembered), taught};
}

std::optional<int> shortfallOf(const PuzzleWish& wish) {
    constexpr std::size_t few = 5;
    std::vector<int> ratings;
    const Candidates builtIn{std::vector<Puzzle>()};
    for (std::size_t place = 0; place < builtIn.size(); ++place) {
        if (const PuzzleOutline& puzzle = builtIn.outline(place);
            builtIn.fits(place, wish) && isTaught(puzzle, wish) && !isSeen(puzzle, wish)) {
            ratings.push_back(puzzle.rating);
        }
    }
    if (ratings.size() < few) {
        return std::nullopt;
    }
    std::ranges::sort(ratings);
    // Below the easiest puzzle that there is, nothing would ever be within reach.
    return ratings[few / 2] - std::max(wish.rating, easiestPuzzle);
}

PuzzleStock stockWith(ImportedPuzzles& imported) {
    PuzzleStock stock{builtInThemes()};
    for (const std::string& tag : imported.tags()) {
        const auto theme = parsePuzzleTheme(tag);
        theme ? stock.themes.add(*theme) : stock.tags.push_back(tag);
    }
    return stock;
}

std::vector<Puzzle> pickPuzzles(const PuzzleWish& wish, int count, ImportedPuzzles& imported, Random dice) {
    constexpr int spread = 100;
    static const std::vector<PuzzleTheme> ideas = builtInThemes().needed().list();
    const std::string_view tag = wish.theme ? codeOf(*wish.theme) : wish.tag;
    QSet<QString> seen = wish.seen;
    std::vector<Puzzle> picked;
    while (std::ssize(picked) < count) {
        const int target = wish.rating - spread + static_cast<int>(dice.below((2 * spread) + 1));
        const Candidates candidates(imported.ratedNear(target, tag, dice, seen));
        // Otherwise the commonest themes would fill a mix. Now and then none is, for the puzzles that have
        // none.
        std::optional<PuzzleTheme> favoured;
        if (tag.empty() && dice.below(4) > 0) {
            favoured = dice.pick(ideas);
        }
        std::optional<std::size_t> best;
        int leastCost = std::numeric_limits<int>::max();
        for (std::size_t place = 0; place < candidates.size(); ++place) {
            const PuzzleOutline& puzzle = candidates.outline(place);
            // With some chance in it, a rating beyond all puzzles does not always bring the same few.
            const int cost = costOf(puzzle, wish, target, favoured) + static_cast<int>(dice.below(spread));
            if (cost < leastCost && candidates.fits(place, wish) &&
                std::ranges::find(picked, puzzle.id, &Puzzle::id) == picked.end()) {
                best = place;
                leastCost = cost;
            }
        }
        if (!best) {
            break;
        }
        picked.push_back(candidates.whole(*best));
        seen << QString::fromStdString(picked.back().id);
    }
    return picked;
}

} // namespace classmate
