#pragma once

#include "app/devtools/network/sample.h"
#include "core/engine/network.h"
#include "core/rules/random.h"

#include <span>
#include <vector>

namespace classmate::devtools {

/// The engine's network in floating point, with what gradient descent needs.
class Trainee {
public:
    explicit Trainee(Random& random);

    /// The mean squared error of the expected result, which runs from 0 to 1.
    [[nodiscard]] double lossOn(std::span<const Sample> samples) const;
    /// One step of Adam.
    void learn(std::span<const Sample> batch, float rate);
    /// Until now the king regions have shared their weights, so that each learned from every sample.
    void separateKingRegions();

    /// Rounded, in the order of a weights file.
    [[nodiscard]] std::vector<std::int16_t> weights() const;

private:
    using Network = engine::Network;
    struct alignas(64) Row : std::array<float, Network::width> {};

    /// All parameters are rows of one table, in the order of a weights file.
    static constexpr std::size_t hiddenBiasRow = Network::inputs;
    static constexpr std::size_t firstOutputRow = hiddenBiasRow + 1;
    static constexpr std::size_t outputBiasRow = firstOutputRow + (2 * Network::phases);
    static constexpr std::size_t rowCount = outputBiasRow + 1;

    /// One side's half of a pass through the network.
    struct Half {
        std::array<std::size_t, 33> rows;
        std::size_t count;
        std::size_t outputRow;
        Row active;
    };
    struct Pass {
        ByColor<Half> halves;
        std::size_t phase;
        float expectation;
    };

    void forward(const Sample& sample, Pass& pass) const;
    float forward(Half& half) const;
    void backward(const Half& half, float slope);
    void descend(std::size_t row, float rate);

    std::vector<Row> values_, gradients_, momenta_, variances_;
    bool sharesRegions_ = true;
};

} // namespace classmate::devtools
