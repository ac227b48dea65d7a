#pragma once

#include "core/engine/kernels.h"
#include "core/rules/position.h"
#include "core/rules/score.h"

#include <span>
#include <vector>

namespace classmate::engine {

/// Keeps the network's hidden layers for each ply, so that a move costs only the rows that it changes.
class Evaluator {
public:
    explicit Evaluator(const Network& network = Network::builtIn(),
                       Kernels kernels = Kernels::available().back());

    /// Of the last position, for its side to move. The score does not depend on the others, but comes
    /// quickest if each follows from the one before by a move.
    Score evaluate(std::span<const Position> path);

private:
    /// The pieces as seen from one viewpoint.
    struct Layer {
        Network::Row sums;
        Board board;
    };

    const Layer& layerOf(std::span<const Position> path, Color side);
    void derive(Layer& layer, const Layer& from, const Board& board, Viewpoint viewpoint) const;

    const Network& network_;
    Kernels kernels_;
    std::vector<ByColor<Layer>> byPly_;
    /// The last seen from each viewpoint, which is a near start when a king comes back to it.
    std::vector<Layer> byViewpoint_;
};

} // namespace classmate::engine
