#pragma once

#include "app/devtools/puzzles/trees.h"
#include "core/puzzles/puzzle.h"

namespace classmate::finding {

/// A rating as a weighted sum of a puzzle's signs of difficulty, fitted by ridge regression, and corrected by
/// trees for what the signs mean together.
class RatingModel {
public:
    /// There must be an example.
    explicit RatingModel(std::span<const RatedSigns> examples);

    [[nodiscard]] double ratingOf(std::span<const double> signs) const;

private:
    /// The last is the constant.
    std::vector<double> weights_;
    BoostedTrees corrections_;
};

struct RatingErrors {
    double mean = 0;
    double rootMeanSquare = 0;
    /// The mean error of giving every puzzle the average rating.
    double meanOfGuess = 0;
};

std::vector<RatedSigns> examplesFrom(std::span<const Puzzle> rated);

/// Each fifth of the examples is rated by a model that was fitted to the rest.
RatingErrors heldOutErrors(std::span<const RatedSigns> examples);

/// Numbers that make a puzzle hard or easy. They come from its moves alone, never from its tags or rating.
std::vector<double> difficultySignsOf(Puzzle puzzle);

} // namespace classmate::finding
