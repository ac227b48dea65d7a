#include "core/opponents/rated_player.h"

#include "core/engine/table_search.h"
#include "core/human/chances.h"
#include "core/human/intuition.h"
#include "core/human/judgement.h"
#include "core/opponents/levels.h"
#include "core/opponents/opponent.h"

#include <utility>

namespace classmate {

namespace {

/// Tune them with `./dev bench --seed 1 ladder blunders`.
constexpr std::array<Temperament, highestLevel - 1> temperaments{{
    {0.72F, 0.64F, 0.0F, {2, 8'000}},
    {0.41F, 0.78F, 0.0F, {3, 8'000}},
    {0.18F, 0.88F, 0.0F, {4, 8'000}},
    {0.03F, 0.97F, 0.0F, {5, 8'000}},
    {0.00F, 0.98F, 0.0F, {5, 8'000}},
    {0.00F, 0.99F, 0.0F, {5, 8'000}},
    {0.00F, 1.00F, 0.0F, {5, 8'000}},
    {0.00F, 1.02F, 0.05F, {5, 8'000}},
    {0.00F, 1.04F, 0.13F, {5, 8'000}},
    {0.00F, 1.07F, 0.33F, {5, 8'000}},
    {0.00F, 1.12F, 0.8F, {6, 12'000}},
}};

/// Mating a lone king is a method that players learn, and no longer a matter of choice. Beginners keep to
/// it only some of the time.
bool followsMatingMethod(int rating, const Position& position, Random& dice) {
    constexpr int ratingThatKnowsIt = 800;
    return position.board().hasOnlyKing(opposite(position.sideToMove())) &&
           std::cmp_less(dice.below(ratingThatKnowsIt), rating);
}

} // namespace

Temperament temperamentAt(int rating) {
    int level = lowestLevel;
    while (level + 2 < highestLevel && rating >= ratingOfLevel(level + 1)) {
        ++level;
    }
    const Temperament& low = temperaments[level - 1];
    const Temperament& high = temperaments[level];
    const int span = *ratingOfLevel(level + 1) - *ratingOfLevel(level);
    const int above = std::clamp(rating - *ratingOfLevel(level), 0, span);
    const auto blend = [&]<typename Number>(Number from, Number to) {
        return from + ((to - from) * static_cast<Number>(above) / static_cast<Number>(span));
    };
    return {blend(low.carelessness, high.carelessness),
            blend(low.sharpness, high.sharpness),
            blend(low.rigour, high.rigour),
            {blend(low.effort.depth, high.effort.depth), blend(low.effort.nodes, high.effort.nodes)}};
}

ChoiceResult RatedPlayer::choose(const History& history, std::optional<ClockState> clock,
                                 std::stop_token stop) {
    Random dice = diceFor(seed_.value_or(0), history);
    const bool followsMethod = followsMatingMethod(rating_, history.current(), dice);
    return unlessStopped(followsMethod ? finishOff(history, clock, stop) : deliberate(history, dice, stop),
                         stop);
}

Choice RatedPlayer::finishOff(const History& history, std::optional<ClockState> clock,
                              const std::stop_token& stop) {
    engine_.clear();
    constexpr int ratingThatKnowsEveryMate = 1800;
    const SearchLimits limits{.depth = 14, .nodes = 30'000};
    const Line best =
        (rating_ < ratingThatKnowsEveryMate
             ? engine_.search(history, limits, stop)
             : searchWithTables(engine_, history, {.nodes = limits.nodes, .clock = clock}, stop))
            .lines.front();
    return {best.moves.front(), best.score};
}

Choice RatedPlayer::deliberate(const History& history, Random& dice, const std::stop_token& stop) {
    using namespace human;
    const Temperament temperament = temperamentAt(rating_);
    const Observer observer{rating_, !seed_ || dice.fraction() >= temperament.carelessness};

    const Sight sight(history, engine_, stop);
    std::vector<float> appeals = Intuition::fitted().appeals(sight, observer);
    const auto calculations = calculate(engine_, history, sight, appeals, temperament.effort, stop);
    if (observer.isCareful) {
        appeals = Judgement::fitted().appeals(Judgement::reasonsFor(appeals, calculations), observer,
                                              temperament.rigour);
    }
    for (float& appeal : appeals) {
        appeal *= temperament.sharpness;
    }
    const std::size_t index = seed_ ? indexAt(chancesOf(appeals), dice.fraction())
                                    : std::ranges::max_element(appeals) - appeals.begin();
    return {sight.moves()[index], calculations[index].deep};
}

} // namespace classmate
