#include "core/coach/people.h"

#include "core/human/chances.h"
#include "core/human/intuition.h"
#include "core/human/judgement.h"

#include <algorithm>

namespace classmate {

People::People(const History& history, int rating) {
    using namespace human;
    // The model was fitted on ratings within these.
    const Observer observer{std::clamp(rating, 600, 2400)};
    Engine engine(coachEngine);
    const Sight sight(history, engine);
    const std::vector<float> appeals = Intuition::fitted().appeals(sight, observer);
    const auto reasons = Judgement::reasonsFor(appeals, calculate(engine, history, sight, appeals, {}));
    moves_.assign(sight.moves().begin(), sight.moves().end());
    chances_ = chancesOf(Judgement::fitted().appeals(reasons, observer));
}

double People::chanceOf(Move move) const {
    const auto found = std::ranges::find(moves_, move);
    return found == moves_.end() ? 0 : chances_[found - moves_.begin()];
}

} // namespace classmate
