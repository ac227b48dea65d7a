#include "app/devtools/network/trainee.h"

#include <cmath>

namespace classmate::devtools {
namespace {

/// The logistic function, of a score in the network's units.
float expectationOf(float score) {
    return 1 / (1 + std::exp(-score));
}

float expectationOf(const Sample& sample) {
    return expectationOf(static_cast<float>(sample.score().value()) / engine::Network::centipawnsPerUnit);
}

template <std::size_t Size>
void addScaled(float* __restrict sums, const float* __restrict terms, float factor = 1) {
#pragma GCC unroll 16
    for (std::size_t index = 0; index < Size; ++index) {
        sums[index] += factor * terms[index];
    }
}

template <std::size_t Size>
float dot(const float* one, const float* other) {
    float sum = 0;
#pragma GCC unroll 16
    for (std::size_t index = 0; index < Size; ++index) {
        sum += one[index] * other[index];
    }
    return sum;
}

} // namespace

Trainee::Trainee(Random& random) {
    Parameters& values = *values_;
    const auto scatter = [&](std::size_t first, std::size_t end, double spread, double middle = 0) {
        std::generate(&values[first], &values[end],
                      [&] { return static_cast<float>(middle + ((random.fraction() - 0.5) * spread)); });
    };
    scatter(0, hiddenBiases, 0.125);
    scatter(hiddenBiases, relationWeights, 0.125, 0.2);
    scatter(deepWeights, outputWeights, 0.33);
    scatter(outputWeights, outputWeights + width, 0.25);
    // The phases start alike, and the other side's pieces count against.
    for (std::size_t index = outputWeights + width; index < deepBiases; ++index) {
        values[index] = -values[index - width];
    }
    for (std::size_t index = deepOutputWeights; index < outputBiases; ++index) {
        values[index] = index % 2 == 0 ? 0.3F : -0.3F;
    }
}

void Trainee::findInputs(const Board& board, Pass& pass) const {
    pass.phase = Network::phaseOf(board);
    pass.relations = engine::Relations::on(board);
    const ByColor<engine::Viewpoint> viewpoints{
        {{{Color::white, board.king(Color::white)}, {Color::black, board.king(Color::black)}}}};
    pass.rows[Color::white][0] = pass.rows[Color::black][0] = hiddenBiases;
    pass.rowCount = 1;
    for (const Square square : board.occupied()) {
        for (const Color side : bothColors) {
            const std::size_t input = viewpoints[side].inputOf(board.pieceOn(square), square);
            pass.rows[side][pass.rowCount] =
                width * (sharesRegions_ ? input % Network::inputsPerRegion : input);
        }
        ++pass.rowCount;
    }
}

void Trainee::activate(Pass& pass) const {
    const Parameters& values = *values_;
    Hidden hidden{};
    for (const Color side : bothColors) {
        Numbers<width> pieces{};
        for (const std::size_t row : std::span(pass.rows[side]).first(pass.rowCount)) {
            addScaled<width>(pieces.data(), &values[row]);
        }
        Numbers<relationRow> related{};
        for (const std::size_t input : pass.relations[side].inputs()) {
            addScaled<relationRow>(related.data(), &values[relationWeights + (input * relationRow)]);
        }
        addScaled<width>(&hidden[width * indexOf(side)], pieces.data());
        addScaled<Network::relationWidth>(&hidden[width * indexOf(side)], related.data());
        addScaled<Network::relationWidth>(&hidden[width * indexOf(opposite(side))],
                                          &related[Network::relationWidth]);
    }
    for (std::size_t index = 0; index < hidden.size(); ++index) {
        pass.clamped[index] = std::min(std::max(hidden[index], 0.F), 1.F);
        pass.squared[index] = pass.clamped[index] * pass.clamped[index];
    }
}

void Trainee::forward(const Sample& sample, Pass& pass) const {
    const Parameters& values = *values_;
    findInputs(sample.board(), pass);
    activate(pass);
    const auto weighted = [&](std::size_t part, std::size_t row) {
        return dot<2 * width>(pass.squared.data(), &values[part + (row * 2 * width)]);
    };
    for (std::size_t unit = 0; unit < Network::deepWidth; ++unit) {
        pass.deep[unit] = std::max(0.F, values[deepBiases + unit] + weighted(deepWeights, unit));
    }
    pass.expectation =
        expectationOf(values[outputBiases + pass.phase] + weighted(outputWeights, pass.phase) +
                      dot<Network::deepWidth>(
                          pass.deep.data(), &values[deepOutputWeights + (pass.phase * Network::deepWidth)]));
}

Trainee::Hidden Trainee::backFromOutput(const Pass& pass, float slope) {
    const Parameters& values = *values_;
    Parameters& gradients = *gradients_;
    Hidden slopes{};
    const auto backThrough = [&](std::size_t row, float rowSlope) {
        addScaled<2 * width>(&gradients[row], pass.squared.data(), rowSlope);
        addScaled<2 * width>(slopes.data(), &values[row], rowSlope);
    };
    gradients[outputBiases + pass.phase] += slope;
    backThrough(outputWeights + (pass.phase * 2 * width), slope);
    const std::size_t deepOutput = deepOutputWeights + (pass.phase * Network::deepWidth);
    addScaled<Network::deepWidth>(&gradients[deepOutput], pass.deep.data(), slope);
    for (std::size_t unit = 0; unit < Network::deepWidth; ++unit) {
        if (pass.deep[unit] > 0) {
            gradients[deepBiases + unit] += slope * values[deepOutput + unit];
            backThrough(deepWeights + (unit * 2 * width), slope * values[deepOutput + unit]);
        }
    }
    for (std::size_t index = 0; index < slopes.size(); ++index) {
        slopes[index] *= pass.clamped[index] < 1 ? 2 * pass.clamped[index] : 0;
    }
    return slopes;
}

void Trainee::backToInputs(const Pass& pass, const Hidden& slopes) {
    Parameters& gradients = *gradients_;
    for (const Color side : bothColors) {
        // Copies of their own stay in the vector registers while the rows go by.
        Numbers<width> own;
        std::copy_n(&slopes[width * indexOf(side)], width, own.begin());
        for (const std::size_t row : std::span(pass.rows[side]).first(pass.rowCount)) {
            addScaled<width>(&gradients[row], own.data());
        }
        Numbers<relationRow> related;
        std::copy_n(own.begin(), Network::relationWidth, related.begin());
        std::copy_n(&slopes[width * indexOf(opposite(side))], Network::relationWidth,
                    &related[Network::relationWidth]);
        for (const std::size_t input : pass.relations[side].inputs()) {
            addScaled<relationRow>(&gradients[relationWeights + (input * relationRow)], related.data());
        }
    }
}

void Trainee::descend(std::size_t first, std::size_t end, float rate) {
    constexpr float limit = float{Network::maxOutputWeight} / Network::outputOne;
    constexpr float decay = 0.015F;
    Parameters& values = *values_;
    Parameters& gradients = *gradients_;
    Parameters& momenta = *momenta_;
    Parameters& variances = *variances_;
#pragma omp simd
    for (std::size_t index = first; index < end; ++index) {
        const float gradient = gradients[index];
        gradients[index] = 0;
        momenta[index] = (0.9F * momenta[index]) + (0.1F * gradient);
        variances[index] = (0.995F * variances[index]) + (0.005F * gradient * gradient);
        const float step = (momenta[index] / std::sqrt(variances[index] + 1e-7F)) + (decay * values[index]);
        values[index] = std::min(std::max(values[index] - (rate * step), -limit), limit);
    }
}

void Trainee::learn(std::span<const Sample> batch, float rate) {
    Pass pass{};
    for (const Sample& sample : batch) {
        forward(sample, pass);
        const float slope =
            (pass.expectation - expectationOf(sample)) * pass.expectation * (1 - pass.expectation);
        backToInputs(pass, backFromOutput(pass, slope));
    }
    descend(0, sharesRegions_ ? Network::inputsPerRegion * width : hiddenBiases, rate);
    descend(hiddenBiases, parameterCount, rate);
}

double Trainee::lossOn(std::span<const Sample> samples) const {
    Pass pass{};
    double total = 0;
    for (const Sample& sample : samples) {
        forward(sample, pass);
        total += std::pow(pass.expectation - expectationOf(sample), 2);
    }
    return total / static_cast<double>(samples.size());
}

void Trainee::separateKingRegions() {
    constexpr std::size_t region = Network::inputsPerRegion * width;
    for (std::size_t index = region; sharesRegions_ && index < hiddenBiases; ++index) {
        (*values_)[index] = (*values_)[index % region];
        (*variances_)[index] = (*variances_)[index % region];
    }
    sharesRegions_ = false;
}

std::vector<std::int16_t> Trainee::weights() const {
    std::vector<std::int16_t> rounded;
    for (const float value : *values_) {
        const int one = rounded.size() < deepWeights ? Network::hiddenOne : Network::outputOne;
        rounded.push_back(static_cast<std::int16_t>(std::lround(value * static_cast<float>(one))));
    }
    return rounded;
}

} // namespace classmate::devtools
