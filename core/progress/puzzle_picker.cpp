#include "core/progress/puzzle_picker.h"

#include "core/progress/puzzle_tries.h"
#include "core/puzzles/built_in.h"

namespace classmate {
namespace {

constexpr int easiestPuzzle = 400;

/// A puzzle with its themes, which take time to work out from its tags.
struct Candidate {
    explicit Candidate(const Puzzle& from)
        : puzzle(&from), id(QString::fromStdString(from.id)), themes(from.themes()), needed(themes.needed()) {
    }

    const Puzzle* puzzle;
    QString id;
    ThemeSet themes;
    ThemeSet needed;
};

const std::vector<Candidate>& builtInCandidates() {
    static const std::vector<Candidate> all(builtInPuzzles().begin(), builtInPuzzles().end());
    return all;
}

bool isTaught(const Candidate& candidate, const PuzzleWish& wish) {
    // One with no theme of ours could be about anything.
    return !wish.taught || (candidate.needed.size() > 0 && wish.taught->includes(candidate.needed));
}

bool suits(const Candidate& candidate, const PuzzleWish& wish) {
    // A single move leaves nothing to imagine, and more than three cannot be told on the card.
    const std::size_t moves = candidate.puzzle->moves.size() / 2;
    return candidate.puzzle->rating >= wish.lowestRating && (!wish.isForTheHead || moves == 2 || moves == 3);
}

/// In rating points.
int costOf(const Candidate& candidate, const PuzzleWish& wish, int target,
           std::optional<PuzzleTheme> favoured) {
    constexpr int costOfUnsuited = 20'000;
    constexpr int costOfUntaught = 10'000;
    constexpr int costOfRepeat = 600;
    constexpr int costOfOtherTheme = 120;
    return std::abs(candidate.puzzle->rating - target) + (suits(candidate, wish) ? 0 : costOfUnsuited) +
           (isTaught(candidate, wish) ? 0 : costOfUntaught) +
           (wish.seen.contains(candidate.id) ? costOfRepeat : 0) +
           (!favoured || candidate.themes.has(*favoured) ? 0 : costOfOtherTheme);
}

bool fits(const Candidate& candidate, const PuzzleWish& wish) {
    return wish.theme ? candidate.themes.has(*wish.theme)
                      : wish.tag.empty() || candidate.puzzle->hasTag(wish.tag);
}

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
    for (const Candidate& candidate : builtInCandidates()) {
        if (fits(candidate, wish) && isTaught(candidate, wish) && !wish.seen.contains(candidate.id)) {
            ratings.push_back(candidate.puzzle->rating);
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
        const std::vector<Puzzle> nearby = imported.ratedNear(target, tag, dice, seen);
        // Otherwise the commonest themes would fill a mix. Now and then none is, for the puzzles that have
        // none.
        std::optional<PuzzleTheme> favoured;
        if (tag.empty() && dice.below(4) > 0) {
            favoured = dice.pick(ideas);
        }
        const Puzzle* best = nullptr;
        int leastCost = std::numeric_limits<int>::max();
        const std::vector<Candidate> others(nearby.begin(), nearby.end());
        for (const std::vector<Candidate>* source : {&builtInCandidates(), &others}) {
            for (const Candidate& candidate : *source) {
                // With some chance in it, a rating beyond all puzzles does not always bring the same few.
                const int cost =
                    costOf(candidate, wish, target, favoured) + static_cast<int>(dice.below(spread));
                if (cost < leastCost && fits(candidate, wish) &&
                    std::ranges::find(picked, candidate.puzzle->id, &Puzzle::id) == picked.end()) {
                    best = candidate.puzzle;
                    leastCost = cost;
                }
            }
        }
        if (!best) {
            break;
        }
        picked.push_back(*best);
        seen << QString::fromStdString(best->id);
    }
    return picked;
}

} // namespace classmate
