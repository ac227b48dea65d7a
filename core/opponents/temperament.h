#pragma once

#include "core/human/calculation.h"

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

} // namespace classmate
