#include "app/devtools/puzzles/trees.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace classmate::finding {

namespace {

using Question = BoostedTrees::Question;

constexpr int treeCount = 200;
constexpr std::size_t questionsInTree = 4;
constexpr std::size_t leavesInTree = 1 << questionsInTree;
constexpr std::size_t bins = 16;
constexpr double learningRate = 0.05;
/// Each leaf counts as if it had so many more examples with nothing to explain, so a small one says little.
constexpr double damping = 30;

struct Tally {
    double sum = 0;
    double count = 0;

    [[nodiscard]] double mean() const { return sum / (count + damping); }
    [[nodiscard]] double explained() const { return sum * mean(); }
};

/// One sign of all the examples, sorted into bins of about equal size.
struct Column {
    Column(std::span<const RatedSigns> examples, std::size_t sign) {
        std::vector<double> values;
        for (const RatedSigns& example : examples) {
            values.push_back(example.signs[sign]);
        }
        std::ranges::sort(values);
        for (std::size_t bin = 0; bin + 1 < bins; ++bin) {
            tops[bin] = values[bin * values.size() / (bins - 1)];
        }
        for (const RatedSigns& example : examples) {
            binOf.push_back(static_cast<std::uint8_t>(std::ranges::lower_bound(tops, example.signs[sign]) -
                                                      tops.begin()));
        }
    }

    /// Of all but the last bin.
    std::array<double, bins - 1> tops{};
    std::vector<std::uint8_t> binOf;
};

/// The question that explains most of the errors, if each leaf is split by it.
Question bestQuestion(std::span<const Column> columns, std::span<const std::size_t> leafOf,
                      std::span<const double> errors) {
    std::pair<double, Question> best{-1, {}};
    for (std::size_t sign = 0; sign < columns.size(); ++sign) {
        std::array<std::array<Tally, bins>, leavesInTree / 2> tallies{};
        for (std::size_t index = 0; index < errors.size(); ++index) {
            Tally& tally = tallies[leafOf[index]][columns[sign].binOf[index]];
            tally = {tally.sum + errors[index], tally.count + 1};
        }
        std::array<double, bins - 1> explained{};
        for (auto& upTo : tallies) {
            for (std::size_t bin = 1; bin < bins; ++bin) {
                upTo[bin] = {upTo[bin - 1].sum + upTo[bin].sum, upTo[bin - 1].count + upTo[bin].count};
            }
            for (std::size_t bin = 0; bin + 1 < bins; ++bin) {
                const Tally above{upTo.back().sum - upTo[bin].sum, upTo.back().count - upTo[bin].count};
                explained[bin] += upTo[bin].explained() + above.explained();
            }
        }
        if (const auto most = std::ranges::max_element(explained); *most > best.first) {
            best = {*most, {sign, columns[sign].tops[most - explained.begin()]}};
        }
    }
    return best.second;
}

std::size_t nextLeaf(std::size_t leaf, Question question, std::span<const double> signs) {
    return (2 * leaf) + (signs[question.sign] > question.threshold ? 1 : 0);
}

} // namespace

BoostedTrees::BoostedTrees(std::span<const RatedSigns> examples) {
    std::vector<Column> columns;
    columns.reserve(examples.front().signs.size());
    for (std::size_t sign = 0; sign < examples.front().signs.size(); ++sign) {
        columns.emplace_back(examples, sign);
    }
    std::vector<double> errors;
    std::ranges::transform(examples, std::back_inserter(errors), &RatedSigns::rating);
    trees_.resize(treeCount);
    for (Tree& tree : trees_) {
        std::vector<std::size_t> leafOf(examples.size());
        while (tree.questions.size() < questionsInTree) {
            tree.questions.push_back(bestQuestion(columns, leafOf, errors));
            for (std::size_t index = 0; index < examples.size(); ++index) {
                leafOf[index] = nextLeaf(leafOf[index], tree.questions.back(), examples[index].signs);
            }
        }
        std::array<Tally, leavesInTree> tallies{};
        for (std::size_t index = 0; index < examples.size(); ++index) {
            Tally& tally = tallies[leafOf[index]];
            tally = {tally.sum + errors[index], tally.count + 1};
        }
        for (const Tally& tally : tallies) {
            tree.leaves.push_back(learningRate * tally.mean());
        }
        for (std::size_t index = 0; index < examples.size(); ++index) {
            errors[index] -= tree.leaves[leafOf[index]];
        }
    }
}

double BoostedTrees::valueOf(std::span<const double> signs) const {
    double value = 0;
    for (const Tree& tree : trees_) {
        std::size_t leaf = 0;
        for (const Question question : tree.questions) {
            leaf = nextLeaf(leaf, question, signs);
        }
        value += tree.leaves[leaf];
    }
    return value;
}

} // namespace classmate::finding
