#pragma once

#include "app/devtools/network/sample.h"
#include "core/engine/network.h"
#include "core/rules/random.h"

#include <memory>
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
    static constexpr std::size_t width = Network::width;
    static constexpr std::size_t relationRow = 2 * Network::relationWidth;

    /// Where each part starts among the parameters, which are in the order of a weights file.
    static constexpr std::size_t hiddenBiases = Network::inputs * width;
    static constexpr std::size_t relationWeights = hiddenBiases + width;
    static constexpr std::size_t deepWeights = relationWeights + (engine::Relations::kinds * relationRow);
    static constexpr std::size_t outputWeights = deepWeights + (Network::deepWidth * 2 * width);
    static constexpr std::size_t deepBiases = outputWeights + (Network::phases * 2 * width);
    static constexpr std::size_t deepOutputWeights = deepBiases + Network::deepWidth;
    static constexpr std::size_t outputBiases = deepOutputWeights + (Network::phases * Network::deepWidth);
    static constexpr std::size_t parameterCount = outputBiases + Network::phases;

    template <std::size_t Size>
    struct alignas(64) Numbers : std::array<float, Size> {};
    using Parameters = Numbers<parameterCount>;
    /// White's hidden layer, and then Black's.
    using Hidden = Numbers<2 * width>;

    /// One sample's way through the network.
    struct Pass {
        /// Where the rows of the biases and of the pieces start, for each side.
        ByColor<std::array<std::size_t, 33>> rows;
        std::size_t rowCount;
        ByColor<engine::Relations> relations;
        std::size_t phase;
        Hidden clamped;
        Hidden squared;
        Numbers<Network::deepWidth> deep;
        float expectation;
    };

    void findInputs(const Board& board, Pass& pass) const;
    void activate(Pass& pass) const;
    void forward(const Sample& sample, Pass& pass) const;
    /// Gives the slopes of the hidden layers.
    Hidden backFromOutput(const Pass& pass, float slope);
    void backToInputs(const Pass& pass, const Hidden& slopes);
    void descend(std::size_t first, std::size_t end, float rate);

    std::unique_ptr<Parameters> values_ = std::make_unique<Parameters>();
    std::unique_ptr<Parameters> gradients_ = std::make_unique<Parameters>();
    std::unique_ptr<Parameters> momenta_ = std::make_unique<Parameters>();
    std::unique_ptr<Parameters> variances_ = std::make_unique<Parameters>();
    bool sharesRegions_ = true;
};

} // namespace classmate::devtools
