#include "core/opponents/rated_player.h"

#include "core/human/chances.h"
#include "core/human/intuition.h"
#include "core/human/judgement.h"
#include "core/opponents/dice.h"
#include "core/opponents/temperament.h"

#include <utility>

namespace classmate {
namespace {

/// Mating a lone king is a method that players learn, and no longer a matter of choice. Beginners keep to
/// it only some of the time.
bool followsMatingMethod(int rating, const Position& position, Random& dice) {
    constexpr int ratingThatKnowsIt = 800;
    return position.board().hasOnlyKing(opposite(position.sideToMove())) &&
           std::cmp_less(dice.below(ratingThatKnowsIt), rating);
}

} // namespace

ChoiceResult RatedPlayer::choose(const History& history, std::optional<ClockState> /*clock*/,
                                 std::stop_token stop) {
    Random dice = diceFor(seed_.value_or(0), history);
    const bool followsMethod = followsMatingMethod(rating_, history.current(), dice);
    return unlessStopped(followsMethod ? finishOff(history, stop) : deliberate(history, dice, stop), stop);
}

Choice RatedPlayer::finishOff(const History& history, const std::stop_token& stop) {
    engine_.clear();
    const Line best = engine_.search(history, {.depth = 14, .nodes = 30'000}, stop).lines.front();
    return {best.moves.front(), best.score};
}

Choice RatedPlayer::deliberate(const History& history, Random& dice, const std::stop_token& stop) {
    using namespace human;
    const Temperament temperament = temperamentAt(rating_);
    const Observer observer{rating_, !seed_ || dice.fraction() >= temperament.carelessness};

    const Sight sight(history);
    std::vector<float> appeals = Intuition::fitted().appeals(sight, observer);
    const auto calculations = calculate(engine_, history, sight.moves(), appeals, temperament.effort, stop);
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
