#include "core/course/stage_test.h"

#include "core/course/standing.h"
#include "core/rules/random.h"

#include <numeric>

namespace classmate {

namespace {

constexpr std::size_t fewestQuestions = 5;
constexpr std::size_t mostQuestions = 10;

struct Question {
    const Lesson* lesson;
    std::size_t index;

    bool operator==(const Question&) const = default;
};

using Pool = std::vector<Question>;

/// It takes three moves at most, or is a tour with no opponent.
bool isQuick(const ExerciseOutline& exercise) {
    using namespace course;
    const auto* mate = std::get_if<MateIn>(&exercise.goal);
    return !isOneOf<Finish, Draw>(exercise.goal) && exercise.plies <= 6 &&
           (mate == nullptr || mate->moves <= 3);
}

/// One pool for each lesson that has any question. Its first exercise explains the idea, so it is left out.
std::vector<Pool> poolsOf(const Stage& stage, bool onlyQuick) {
    std::vector<Pool> pools;
    for (const Lesson& lesson : stage.lessons) {
        Pool pool;
        for (std::size_t index = 0; index < lesson.outline.size(); ++index) {
            const ExerciseOutline& each = lesson.outline[index];
            if (!isGame(each.goal) && !each.isShuffled && !course::isOneOf<course::Guess>(each.goal) &&
                (!onlyQuick || isQuick(each))) {
                pool.push_back({&lesson, index});
            }
        }
        if (pool.size() > 1) {
            std::erase(pool, Question{&lesson, 0});
        }
        if (!pool.empty()) {
            pools.push_back(pool);
        }
    }
    return pools;
}

std::size_t countIn(const std::vector<Pool>& pools) {
    return std::transform_reduce(pools.begin(), pools.end(), std::size_t{0}, std::plus(), std::ranges::size);
}

/// The long exercises are asked only in a stage that has too few others.
std::vector<Pool> poolsOf(const Stage& stage) {
    std::vector<Pool> quick = poolsOf(stage, true);
    return countIn(quick) >= fewestQuestions ? std::move(quick) : poolsOf(stage, false);
}

/// One from each tenth of a big stage, so that no stretch of it goes unasked.
std::vector<Pool> spreadOver(const std::vector<Pool>& pools, Random& random) {
    const std::size_t parts = std::min(pools.size(), mostQuestions);
    std::vector<Pool> chosen;
    for (std::size_t part = 0; part < parts; ++part) {
        const std::size_t first = part * pools.size() / parts;
        chosen.push_back(pools[first + random.below(((part + 1) * pools.size() / parts) - first)]);
    }
    return chosen;
}

} // namespace

int StageTest::questionsIn(const Stage& stage) {
    const std::size_t count = countIn(poolsOf(stage));
    return count < fewestQuestions ? 0 : static_cast<int>(std::min(count, mostQuestions));
}

StageTest::StageTest(const Stage& stage, const QString& title, std::uint64_t seed)
    : stage_(stage), seed_(seed), paper_{.id = testIdOf(stage), .title = title} {
    struct Candidate {
        /// Each lesson has one question in each round. The fraction is the lesson's turn in the rounds.
        double round;
        int place;
        Question question;
    };
    Random random(seed);
    std::vector<Candidate> candidates;
    for (Pool& pool : spreadOver(poolsOf(stage), random)) {
        for (double round = random.fraction(); !pool.empty(); ++round) {
            candidates.push_back({round, static_cast<int>(candidates.size()), random.pick(pool)});
            std::erase(pool, candidates.back().question);
        }
    }
    std::ranges::sort(candidates, {}, &Candidate::round);
    candidates.resize(questionsIn(stage));
    std::ranges::sort(candidates, {}, &Candidate::place);
    Lesson::Body asked;
    for (const Candidate& chosen : candidates) {
        asked.exercises.push_back(chosen.question.lesson->exercises()[chosen.question.index]);
    }
    paper_.fill(std::move(asked));
}

void StageTest::answer(bool isRight) {
    answers_.push_back(isRight);
}

int StageTest::rightAnswers() const {
    return static_cast<int>(std::ranges::count(answers_, true));
}

int StageTest::passMark() const {
    const auto questions = static_cast<int>(paper_.outline.size());
    return questions - (questions / 5);
}

int StageTest::stars() const {
    const int misses = static_cast<int>(paper_.outline.size()) - rightAnswers();
    return rightAnswers() < passMark() ? 0 : mostStars - misses;
}

const Lesson* StageTest::firstMissed() const {
    const auto miss = std::ranges::find(answers_, false);
    if (miss == answers_.end()) {
        return nullptr;
    }
    const QString lesson = paper_.outline[miss - answers_.begin()].id.section('/', 0, 0);
    return &*std::ranges::find(stage_.lessons, lesson, &Lesson::id);
}

} // namespace classmate
