#include "app/devtools/puzzles/rating_model.h"

#include <cmath>
#include <numeric>

namespace classmate::finding {
namespace {

using Equations = std::vector<std::vector<double>>;

/// Each row ends in its right-hand side. The matrix is positive definite, so no row needs swapping.
std::vector<double> solveEquations(Equations rows) {
    for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = pivot; column <= rows.size(); ++column) {
                rows[row][column] -= factor * rows[pivot][column];
            }
        }
    }
    std::vector<double> unknowns(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        unknowns[row] = rows[row].back() / rows[row][row];
    }
    return unknowns;
}

} // namespace

RatingModel::RatingModel(std::span<const RatedSigns> examples) {
    constexpr double ridge = 3;
    const std::size_t size = examples.front().signs.size() + 1;
    Equations rows(size, std::vector<double>(size + 1));
    for (const RatedSigns& example : examples) {
        std::vector<double> terms = example.signs;
        terms.insert(terms.end(), {1, example.rating});
        for (std::size_t row = 0; row < size; ++row) {
            for (std::size_t column = 0; column <= size; ++column) {
                rows[row][column] += terms[row] * terms[column];
            }
        }
    }
    for (std::size_t row = 0; row + 1 < size; ++row) {
        rows[row][row] += ridge;
    }
    weights_ = solveEquations(std::move(rows));
    std::vector<RatedSigns> errors(examples.begin(), examples.end());
    for (RatedSigns& example : errors) {
        example.rating -= ratingOf(example.signs);
    }
    corrections_ = BoostedTrees(errors);
}

double RatingModel::ratingOf(std::span<const double> signs) const {
    return std::inner_product(signs.begin(), signs.end(), weights_.begin(), weights_.back()) +
           corrections_.valueOf(signs);
}

std::vector<RatedSigns> examplesFrom(std::span<const Puzzle> rated) {
    std::vector<RatedSigns> examples;
    for (const Puzzle& puzzle : rated) {
        examples.push_back({difficultySignsOf(puzzle), static_cast<double>(puzzle.rating)});
    }
    return examples;
}

RatingErrors heldOutErrors(std::span<const RatedSigns> examples) {
    constexpr std::size_t folds = 5;
    const auto count = static_cast<double>(examples.size());
    RatingErrors errors;
    for (std::size_t fold = 0; fold < folds; ++fold) {
        std::vector<RatedSigns> seen;
        double sum = 0;
        for (std::size_t index = 0; index < examples.size(); ++index) {
            if (index % folds != fold) {
                seen.push_back(examples[index]);
                sum += examples[index].rating;
            }
        }
        const RatingModel model(seen);
        for (std::size_t index = fold; index < examples.size(); index += folds) {
            const double error = model.ratingOf(examples[index].signs) - examples[index].rating;
            errors.mean += std::abs(error) / count;
            errors.rootMeanSquare += error * error / count;
            errors.meanOfGuess +=
                std::abs((sum / static_cast<double>(seen.size())) - examples[index].rating) / count;
        }
    }
    errors.rootMeanSquare = std::sqrt(errors.rootMeanSquare);
    return errors;
}

} // namespace classmate::finding
