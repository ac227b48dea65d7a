#include "core/activities/today/plan.h"
#include "core/library/analysis_store.h"
#include "core/library/library.h"
#include "core/library/own_games.h"
#include "core/progress/usual_faults.h"
#include "core/progress/weaknesses.h"
#include "core/puzzles/puzzle_reader.h"
#include "core/rules/random.h"
#include "core/settings/preferences.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/judged_games.h"
#include "tests/session/rig/planted_games.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>
#include <QThread>

namespace classmate::bench {

namespace {

using test::Planting;
using Reviews = std::vector<ReviewedGame>;

/// The searches take minutes, so they can be kept from one run to the next.
class KeptReviews {
public:
    explicit KeptReviews(const Options& options)
        : library_(DataFolder(options.analyses.isEmpty() ? scratch_.path() : options.analyses)) {}

    void add(Reviews& reviews, const Game& game, std::initializer_list<Color> sides) {
        const History history = game.historyAt(game.last());
        const auto moves = assessGame(
            history, *analysisOf(library_.index(), history, {.threads = QThread::idealThreadCount()}));
        for (const Color side : sides) {
            if (auto review = classmate::reviewOf(game, moves, side, 0)) {
                reviews.push_back(std::move(*review));
            }
        }
    }

    Reviews ofBothSides(const std::vector<Game>& games) {
        Reviews reviews;
        for (const Game& game : games) {
            add(reviews, game, {Color::white, Color::black});
        }
        return reviews;
    }

private:
    QTemporaryDir scratch_;
    Library library_;
};

std::vector<Puzzle> heldOutPuzzles() {
    std::vector<Puzzle> puzzles;
    QFile file(test::sharedPath("lichess/puzzles.csv"));
    if (file.open(QIODevice::ReadOnly)) {
        PuzzleReader reader(file);
        for (int number = 1; const auto puzzle = reader.next(); ++number) {
            if (number % 2 == 0 && *puzzle) {
                puzzles.push_back(**puzzle);
            }
        }
    }
    return puzzles;
}

/// Short games from the first puzzles with that tag, or with any.
Reviews plantedGames(KeptReviews& kept, std::span<const Puzzle> puzzles, std::string_view tag,
                     Planting planting) {
    constexpr std::size_t most = 24;
    Reviews reviews;
    for (const Puzzle& puzzle : puzzles) {
        if (reviews.size() == most || !(tag.empty() || puzzle.hasTag(tag))) {
            continue;
        }
        const Game game = test::plantedGame(puzzle, planting);
        kept.add(reviews, game, {*sideNamed(game, {"Kim"})});
    }
    return reviews;
}

/// Makes up learners from reviewed games, and counts what is claimed of them.
class Trials {
public:
    static constexpr int games = 20;
    static constexpr int planted = 12;

    Reviews draw(Reviews pool, int count) {
        Reviews drawn;
        while (std::ssize(drawn) < count) {
            const auto chosen = pool.begin() + static_cast<std::ptrdiff_t>(random_.below(pool.size()));
            drawn.push_back(*chosen);
            pool.erase(chosen);
        }
        return drawn;
    }

    Share count(const std::function<Reviews()>& makeGames,
                const std::function<bool(const LearnerRecord&)>& isRight) {
        constexpr int learners = 50;
        const QTemporaryDir folder;
        ProgressStore store{DataFolder(folder.path())};
        Share right;
        for (int number = 0; number < learners; ++number) {
            const LearnerRecord learner(store, QString::number(number));
            ProgressRows rows;
            for (ReviewedGame& game : makeGames()) {
                game.key = QString::number(rows.size());
                std::ranges::move(rowsOfReview(learner, game), std::back_inserter(rows));
            }
            learner.add(rows);
            right.count(isRight(learner));
            store.forget(learner.profile());
        }
        return right;
    }

    /// The planted games, and others beside them.
    Reviews among(const Reviews& plants, const Reviews& others) {
        Reviews all = draw(plants, planted);
        std::ranges::move(draw(others, games - planted), std::back_inserter(all));
        return all;
    }

    /// Whole games, of which twelve gain a planted game's faults on top of their own.
    Reviews inside(const Reviews& plants, const Reviews& whole) {
        Reviews all = draw(whole, games);
        for (std::size_t index = 0; const ReviewedGame& plant : draw(plants, planted)) {
            std::ranges::copy(plant.faults, std::back_inserter(all[index++].faults));
        }
        return all;
    }

    /// As many games of each kind.
    Reviews mixed(const std::vector<Reviews>& kinds) {
        Reviews all;
        for (const Reviews& kind : kinds) {
            std::ranges::move(draw(kind, games / static_cast<int>(kinds.size())), std::back_inserter(all));
        }
        return all;
    }

private:
    Random random_{1};
};

Reviews ratedBetween(Reviews reviews, int lowest, int highest) {
    std::erase_if(reviews,
                  [=](const ReviewedGame& game) { return game.rating < lowest || game.rating > highest; });
    return reviews;
}

int timesIn(const Reviews& reviews, const std::function<bool(const Fault&)>& counts) {
    int times = 0;
    for (const ReviewedGame& game : reviews) {
        times += static_cast<int>(std::ranges::count_if(game.faults, counts));
    }
    return times;
}

int timesIn(const Reviews& reviews, Skill skill) {
    return timesIn(reviews, [skill](const Fault& fault) {
        return std::ranges::count(fault.missed, skill) + std::ranges::count(fault.allowed, skill) > 0;
    });
}

constexpr int middleRating = 1450;

} // namespace

Verdict benchUsualFaults(const Options& options) {
    const Reviews all =
        KeptReviews(options).ofBothSides(tuningGames("games.pgn", options.games.value_or(150)));
    if (all.empty()) {
        return skip("../shared/data/lichess/games.pgn is absent");
    }
    const std::array bands{ratedBetween(all, 0, middleRating - 1),
                           ratedBetween(all, middleRating, highestRating)};
    std::array<int, 2> faults{};
    for (std::size_t index = 0; const Reviews& band : bands) {
        int ratings = 0;
        for (const ReviewedGame& game : band) {
            ratings += game.rating * static_cast<int>(game.faults.size());
            faults[index] += static_cast<int>(game.faults.size());
        }
        report(QString::asprintf("  %d faults in %zu games, at a mean rating of %d", faults[index],
                                 band.size(), ratings / std::max(1, faults[index])));
        ++index;
    }
    for (const Skill skill : allSkills) {
        // Each band leans on the whole as on 200 more faults, and what was never seen counts once.
        constexpr double lean = 200;
        const double whole = (timesIn(all, skill) + 1.0) / (faults[0] + faults[1]);
        const auto share = [&](std::size_t band) {
            return (timesIn(bands[band], skill) + (lean * whole)) / (faults[band] + lean);
        };
        if (usualShareOf(skill, middleRating)) {
            report(QString::asprintf("  {%s, %.4f, %.4f},", std::string(codeOf(skill)).c_str(), share(0),
                                     share(1)));
        }
    }
    for (const Circumstance phase :
         {Circumstance::opening, Circumstance::middlegame, Circumstance::endgame}) {
        int moves = 0;
        for (const ReviewedGame& game : all) {
            moves += game.moves[phase];
        }
        const int times =
            timesIn(all, [phase](const Fault& fault) { return fault.circumstances.front() == phase; });
        report(QString::asprintf("  %s: %.3f faults a move", circumstanceCodes[phase], 1.0 * times / moves));
    }
    return Verdict::met;
}

Verdict benchWeaknesses(const Options& options) {
    const std::vector<Puzzle> puzzles = heldOutPuzzles();
    KeptReviews kept(options);
    const Reviews real =
        KeptReviews(options).ofBothSides(heldOutGames("games.pgn", options.games.value_or(60)));
    if (puzzles.empty() || std::ssize(real) / 4 < Trials::games) {
        return skip("it needs puzzles.csv, and 40 games of games.pgn, in ../shared/data/lichess");
    }
    const Reviews clean = plantedGames(kept, puzzles, {}, Planting::solved);
    Trials trials;
    double leastFound = 100;
    report("  of 50 learners: named first and trained beside clean games, named first beside and inside real "
           "ones");
    std::vector<Reviews> kinds;
    using enum Skill;
    for (const Skill skill : {hangingPiece, fork, pin, skewer, discoveredAttack, backRankMate, mateIn1}) {
        for (const Planting planting : {Planting::missed, Planting::allowed}) {
            const Reviews plants = plantedGames(kept, puzzles, codeOf(skill), planting);
            const auto isFirst = [skill](const LearnerRecord& learner) {
                const std::vector<Weakness> found = weaknessesOf(learner);
                return !found.empty() && found.front().skill == skill;
            };
            const auto isTrained = [&](const LearnerRecord& learner) {
                return isFirst(learner) && std::ranges::count(planFor(learner, Preferences().planMinutes),
                                                              skill, &PlanStep::skill) > 0;
            };
            const Share besideClean = trials.count([&] { return trials.among(plants, clean); }, isTrained);
            const Share besideReal = trials.count([&] { return trials.among(plants, real); }, isFirst);
            const Share insideReal = trials.count([&] { return trials.inside(plants, real); }, isFirst);
            report(QString::asprintf(
                "  %-16s %-7s %3d %3d %3d   (found %d times in %zu planted games)",
                std::string(codeOf(skill)).c_str(), planting == Planting::missed ? "missed" : "allowed",
                besideClean.hits, besideReal.hits, insideReal.hits, timesIn(plants, skill), plants.size()));
            leastFound = std::min(leastFound, besideClean.percent());
            if (planting == Planting::allowed && kinds.size() < 5) {
                kinds.push_back(plants);
            }
        }
    }
    const auto isQuiet = [](const LearnerRecord& learner) {
        return weaknessesOf(learner).empty() && weakSpotsOf(learner).empty();
    };
    report("  nothing claimed of four games for each of five tactics: " +
           trials.count([&] { return trials.mixed(kinds); }, isQuiet).text());
    double leastQuiet = 100;
    for (const auto& [name, pool] : std::initializer_list<std::pair<QString, Reviews>>{
             {"clean games", clean},
             {"real games", real},
             {"real games of weaker players", ratedBetween(real, 0, middleRating - 1)},
             {"real games of stronger players", ratedBetween(real, middleRating, highestRating)}}) {
        const Share quiet =
            trials.count([&trials, &games = pool] { return trials.draw(games, Trials::games); }, isQuiet);
        report("  nothing claimed of " + name + ": " + quiet.text());
        leastQuiet = std::min(leastQuiet, quiet.percent());
    }
    return bench::check(leastFound >= 90 && leastQuiet >= 95,
                        "at least 90% beside clean games, and nothing claimed of at least 95%");
}

} // namespace classmate::bench
