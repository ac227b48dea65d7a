#pragma once

#include "core/engine/engine.h"
#include "core/human/calculation.h"
#include "core/opponents/opponent.h"
#include "core/rules/random.h"

namespace classmate {

/// How the model of a person is adjusted so that it plays at a rating. The games that it was fitted on
/// have hardly a player under 800, and moves drawn from it one by one are weaker than the people were.
struct Temperament {
    /// The share of moves that are made without a look at the other side's answers.
    float carelessness;
    /// Above 1, it keeps more closely to its likeliest moves.
    float sharpness;
    /// Above 0, it gives more weight to calculation than people do.
    float rigour;
    human::Effort effort;
};

/// Between two levels, it is between theirs.
Temperament temperamentAt(int rating);

/// Plays as a person of some rating would.
class RatedPlayer : public Opponent {
public:
    /// Without a seed it always plays its likeliest move.
    RatedPlayer(int rating, std::optional<std::uint64_t> seed) : rating_(rating), seed_(seed) {}

    ChoiceResult choose(const History& history, std::optional<ClockState> clock,
                        std::stop_token stop) override;

private:
    Choice deliberate(const History& history, Random& dice, const std::stop_token& stop);
    Choice finishOff(const History& history, std::optional<ClockState> clock, const std::stop_token& stop);

    int rating_;
    std::optional<std::uint64_t> seed_;
    Engine engine_{{1}};
};

} // namespace classmate
