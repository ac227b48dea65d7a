#pragma once

#include <span>
#include <vector>

namespace classmate::finding {

struct RatedSigns {
    std::vector<double> signs;
    double rating;
};

/// Small decision trees, each fitted to what those before it have left unexplained: gradient boosting.
class BoostedTrees {
public:
    BoostedTrees() = default;
    /// There must be an example.
    explicit BoostedTrees(std::span<const RatedSigns> examples);

    [[nodiscard]] double valueOf(std::span<const double> signs) const;

    struct Question {
        std::size_t sign;
        double threshold;
    };

private:
    /// It asks everything the same questions, and the answers are the bits of a leaf's index.
    struct Tree {
        std::vector<Question> questions;
        std::vector<double> leaves;
    };

    std::vector<Tree> trees_;
};

} // namespace classmate::finding
