#include "tests/today/simulation/simulated_learner.h"

#include "core/activities/today/today_activity.h"
#include "core/course/built_in.h"
#include "core/progress/mistakes.h"
#include "core/progress/placement.h"
#include "core/progress/puzzle_picker.h"
#include "core/progress/puzzle_tries.h"
#include "core/puzzles/built_in.h"
#include "core/rules/legal_moves.h"
#include "core/session/guidance.h"

#include <cmath>
#include <numbers>

namespace classmate::test {

namespace {

/// As measured for the model that rates the built-in puzzles.
constexpr double measuredRatingError = 300;
constexpr double depthOfBlindSpot = 400;

double eloChance(double advantage) {
    return 1 / (1 + std::pow(10, -advantage / 400));
}

/// In place of the puzzle's solution, some other move is played.
Assessment missOf(const Puzzle& puzzle) {
    const Position start = puzzle.start();
    const MoveList moves = legalMoves(start);
    const auto other =
        std::ranges::find_if(moves, [&](Move move) { return move != puzzle.solution().front(); });
    const std::span<const Move> best = puzzle.solution();
    const Score won =
        puzzle.hasTag("mate") ? Score::mateInPlies(static_cast<int>(best.size())) : Score::centipawns(500);
    return assess(History(start), {won, 10, {best.begin(), best.end()}},
                  {Score::centipawns(0), 10, {*other}});
}

} // namespace

double chanceToSolve(const Puzzle& puzzle, double ability, double ratingError) {
    Random own(qHash(QByteArray::fromStdString(puzzle.id), 0));
    const double normal =
        std::sqrt(-2 * std::log(1 - own.fraction())) * std::cos(2 * std::numbers::pi * own.fraction());
    return eloChance(ability - puzzle.rating - (ratingError * normal));
}

int placeSimulated(double ability, double ratingError, Random& dice) {
    ImportedPuzzles none("no such folder");
    Placement placement;
    QSet<QString> seen;
    while (!placement.isOver()) {
        const Puzzle puzzle =
            pickPuzzles({placement.nextRating(), std::nullopt, seen}, 1, none, Random(dice.next())).at(0);
        seen << QString::fromStdString(puzzle.id);
        placement.add(puzzle.rating, dice.fraction() < chanceToSolve(puzzle, ability, ratingError));
    }
    return placement.estimate();
}

SimulatedLearner::SimulatedLearner(const Person& person, std::uint64_t seed) : person_(person), dice_(seed) {
    rig_.session().settings().set(&Preferences::planMinutes, person.minutes);
    answerWelcome(rig_.session(), person.experience);
    for (const Lesson* lesson : builtInCourse().lessons()) {
        if (lesson->id == startingPointFor(person.experience).lesson) {
            break;
        }
        taught_.insert(*lesson->skill);
    }
    for (int game = 0; game < person.importedGames; ++game) {
        ReviewedGame imported = invent(QString("imported %1").arg(game),
                                       rig_.learner().today().addDays(game - person.importedGames));
        imported.name = "Me";
        recordReview(rig_.learner(), imported);
    }
}

Journey SimulatedLearner::follow(int days) {
    TodayActivity& today = rig_.session().today();
    for (day_ = 1; day_ <= days; ++day_) {
        isSettled_ = day_ > days / 2;
        today.refresh();
        journey_.longestPlan = std::max(journey_.longestPlan, today.minutes());
        journey_.emptyPlans += today.steps().empty() ? 1 : 0;
        journey_.mostDue = std::max(journey_.mostDue, mistakesWaiting(rig_.learner()).due / 2.0);
        for (const PlanStep& step : today.steps()) {
            take(step);
        }
        rig_.passTime(std::chrono::days(day_ == person_.leavesAfter ? 31 : 1));
        person_.ability -= day_ == person_.leavesAfter ? 80 : 0;
    }
    return journey_;
}

void SimulatedLearner::take(const PlanStep& step) {
    if (step.skill && step.skill == person_.blindSpot && !journey_.dayBlindSpotIsTrained) {
        journey_.dayBlindSpotIsTrained = day_;
    }
    switch (step.kind) {
    case PlanStep::Kind::repetition: repeatMistakes(step); break;
    case PlanStep::Kind::lesson:
    case PlanStep::Kind::miniGame: takeLesson(step); break;
    case PlanStep::Kind::puzzles: solvePuzzles(step); break;
    case PlanStep::Kind::game: play(step.amount); break;
    // It has no repertoire.
    case PlanStep::Kind::openings: break;
    }
}

void SimulatedLearner::takeLesson(const PlanStep& step) {
    const LearnerRecord learner = rig_.learner();
    const Lesson& lesson = *builtInCourse().find(step.lesson);
    for (const Skill needed : prerequisitesOf(*lesson.skill)) {
        need(needed, "the lesson " + lesson.id);
    }
    if (isMiniGame(lesson) && happens(0.5)) {
        return;
    }
    const auto hasStars = [&](const Exercise& exercise) { return learner.stars(exercise.id) > 0; };
    const bool isRevision = std::ranges::all_of(lesson.exercises(), hasStars);
    for (int left = step.amount; const Exercise& exercise : lesson.exercises()) {
        if ((isRevision || !hasStars(exercise)) && left-- > 0) {
            learner.recordStars(exercise.id, happens(0.75) ? 3 : 2);
            practise(*lesson.skill);
        }
    }
    if (!isRevision && std::ranges::all_of(lesson.exercises(), hasStars)) {
        taught_.insert(*lesson.skill);
        ++journey_.lessons;
    }
}

void SimulatedLearner::solvePuzzles(const PlanStep& step) {
    const LearnerRecord learner = rig_.learner();
    ImportedPuzzles none("no such folder");
    const Schooling schooling(learner);
    for (int count = 0; count < step.amount; ++count) {
        const PuzzleWish wish =
            gentleWish(learner, schooling, step.skill ? themeOf(*step.skill) : std::nullopt);
        const Puzzle puzzle = pickPuzzles(wish, 1, none, Random(dice_.next())).at(0);
        const bool isBlind = person_.blindSpot && puzzle.has(*themeOf(*person_.blindSpot));
        const double ability = person_.ability - (isBlind ? blindness_ * depthOfBlindSpot : 0);
        const double chance = chanceToSolve(puzzle, ability, measuredRatingError);
        recordPuzzleTry(learner, puzzle, happens(chance) ? PuzzleResult::solved : PuzzleResult::missed);
        journey_.tried += isSettled_ ? 1 : 0;
        journey_.solved += isSettled_ ? chance : 0;
        for (const Skill skill : puzzle.themes().needed().skills()) {
            need(skill, "the puzzle " + QString::fromStdString(puzzle.id));
        }
        practise(isBlind ? *person_.blindSpot : Skill::pieces);
    }
}

void SimulatedLearner::repeatMistakes(const PlanStep& step) {
    for (int count = 0; count < step.amount; ++count) {
        const OwnMistake mistake = nextDueMistake(rig_.learner()).value();
        for (const Skill skill : faultIn(mistake.assessment).missed) {
            need(skill, "an old mistake");
        }
        recordPractice(rig_.learner(), mistake,
                       happens(std::min(0.9, 0.6 + (0.1 * mistake.repetition.streak))));
    }
}

void SimulatedLearner::play(int level) {
    for (const Skill skill : allSkills) {
        if (isRule(skill)) {
            need(skill, "a game");
        }
    }
    constexpr double harderThanPuzzles = 250;
    const LearnerRecord learner = rig_.learner();
    const bool isWon = happens(eloChance(person_.ability - harderThanPuzzles - *ratingOfLevel(level)));
    const QString key = QString("game %1").arg(++journey_.games);
    learner.add({learner.row(ProgressTable::activity,
                             {learner.now().toString("yyyy-MM-ddTHH:mm:ss"), "game", key,
                              indexOf(isWon ? LevelResult::Kind::won : LevelResult::Kind::lost), level})});
    recordReview(learner, invent(key, learner.today()));
}

ReviewedGame SimulatedLearner::invent(const QString& key, QDate date) {
    using enum Skill;
    ReviewedGame game{.key = key,
                      .date = date,
                      .accuracy = 70,
                      .moves = {{10, 15, 5}},
                      .rating = qRound(person_.ability),
                      .plies = 60};
    for (const auto& [skill, usualMisses] : {std::pair(hangingPiece, 0.5),
                                             {fork, 0.15},
                                             {mateIn1, 0.15},
                                             {pin, 0.08},
                                             {skewer, 0.05},
                                             {discoveredAttack, 0.08},
                                             {backRankMate, 0.03}}) {
        if (!happens(skill == person_.blindSpot ? std::max(usualMisses, 0.6 * blindness_) : usualMisses)) {
            game.met.insert(game.met.end(), happens(usualMisses) ? 1 : 0, skill);
            continue;
        }
        const Puzzle* puzzle = nullptr;
        while (puzzle == nullptr || !puzzle->has(*themeOf(skill)) || legalMoves(puzzle->start()).size() < 2) {
            puzzle = &builtInPuzzles()[dice_.below(builtInPuzzles().size())];
        }
        game.keyMoments.push_back(missOf(*puzzle));
        game.faults.push_back(faultIn(game.keyMoments.back()));
        game.faults.back().missed = {skill};
    }
    return game;
}

void SimulatedLearner::practise(Skill skill) {
    constexpr double gain = 0.5;
    constexpr double cure = 0.98;
    person_.ability += gain;
    blindness_ *= skill == person_.blindSpot ? cure : 1;
}

void SimulatedLearner::need(Skill skill, const QString& where) {
    if (!taught_.contains(skill)) {
        journey_.untaught << QString("day %1: %2 needs %3").arg(day_).arg(where, nameOf(skill));
    }
}

} // namespace classmate::test
