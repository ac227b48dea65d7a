#include "app/devtools/network/trainee.h"

#include <cmath>

namespace classmate::devtools {
namespace {

/// So many floats stay in the vector registers while all of a position's rows go by.
constexpr std::size_t stripWidth = 64;
using Strip = std::array<float, stripWidth>;

float logistic(float value) {
    return 1 / (1 + std::exp(-value));
}

float expectationOf(const Sample& sample) {
    return logistic(static_cast<float>(sample.score().value()) / engine::Network::centipawnsPerUnit);
}

} // namespace

Trainee::Trainee(Random& random)
    : values_(rowCount), gradients_(rowCount), momenta_(rowCount), variances_(rowCount) {
    for (Row& row : std::span(values_).first(outputBiasRow)) {
        std::ranges::generate(row, [&random] { return static_cast<float>(random.fraction() - 0.5) / 8; });
    }
    // The phases start alike, and the other side's pieces count against.
    for (std::size_t row = firstOutputRow + 1; row < outputBiasRow; ++row) {
        std::ranges::transform(values_[row - 1], values_[row].begin(), std::negate());
    }
}

void Trainee::forward(const Sample& sample, Pass& pass) const {
    const Board board = sample.board();
    pass.phase = Network::phaseOf(board);
    float output = values_[outputBiasRow][pass.phase];
    for (const Color side : bothColors) {
        const engine::Viewpoint viewpoint(side, board.king(side));
        Half& half = pass.halves[side];
        half.outputRow = firstOutputRow + (2 * pass.phase) + indexOf(side);
        half.rows[0] = hiddenBiasRow;
        half.count = 1;
        for (const Square square : board.occupied()) {
            const std::size_t input = viewpoint.inputOf(board.pieceOn(square), square);
            half.rows[half.count++] = sharesRegions_ ? input % Network::inputsPerRegion : input;
        }
        output += forward(half);
    }
    pass.expectation = logistic(output);
}

float Trainee::forward(Half& half) const {
    for (std::size_t start = 0; start < Network::width; start += stripWidth) {
        Strip sums{};
        for (const std::size_t row : std::span(half.rows).first(half.count)) {
            for (std::size_t lane = 0; lane < stripWidth; ++lane) {
                sums[lane] += values_[row][start + lane];
            }
        }
        for (std::size_t lane = 0; lane < stripWidth; ++lane) {
            half.active[start + lane] = std::min(std::max(sums[lane], 0.F), 1.F);
        }
    }
    float output = 0;
    for (std::size_t index = 0; index < Network::width; ++index) {
        output += half.active[index] * half.active[index] * values_[half.outputRow][index];
    }
    return output;
}

void Trainee::backward(const Half& half, float slope) {
#pragma omp simd
    for (std::size_t index = 0; index < Network::width; ++index) {
        gradients_[half.outputRow][index] += slope * half.active[index] * half.active[index];
    }
    for (std::size_t start = 0; start < Network::width; start += stripWidth) {
        Strip slopes;
        for (std::size_t lane = 0; lane < stripWidth; ++lane) {
            const float active = half.active[start + lane];
            slopes[lane] = 2 * slope * values_[half.outputRow][start + lane] * (active < 1 ? active : 0);
        }
        for (const std::size_t row : std::span(half.rows).first(half.count)) {
            for (std::size_t lane = 0; lane < stripWidth; ++lane) {
                gradients_[row][start + lane] += slopes[lane];
            }
        }
    }
}

void Trainee::descend(std::size_t row, float rate) {
    constexpr float limit = float{Network::maxOutputWeight} / Network::outputOne;
    constexpr float decay = 0.04F;
#pragma omp simd
    for (std::size_t index = 0; index < Network::width; ++index) {
        const float gradient = gradients_[row][index];
        const float momentum = momenta_[row][index] = (0.9F * momenta_[row][index]) + (0.1F * gradient);
        const float variance = variances_[row][index] =
            (0.995F * variances_[row][index]) + (0.005F * gradient * gradient);
        const float step = (momentum / std::sqrt(variance + 1e-12F)) + (decay * values_[row][index]);
        values_[row][index] = std::min(std::max(values_[row][index] - (rate * step), -limit), limit);
    }
    gradients_[row] = {};
}

void Trainee::learn(std::span<const Sample> batch, float rate) {
    Pass pass{};
    for (const Sample& sample : batch) {
        forward(sample, pass);
        const float slope =
            (pass.expectation - expectationOf(sample)) * pass.expectation * (1 - pass.expectation);
        gradients_[outputBiasRow][pass.phase] += slope;
        for (const Half& half : pass.halves.values) {
            backward(half, slope);
        }
    }
    for (std::size_t row = 0; row < rowCount; ++row) {
        if (!sharesRegions_ || row < Network::inputsPerRegion || row >= Network::inputs) {
            descend(row, rate);
        }
    }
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
    for (std::size_t row = Network::inputsPerRegion; sharesRegions_ && row < Network::inputs; ++row) {
        values_[row] = values_[row % Network::inputsPerRegion];
        variances_[row] = variances_[row % Network::inputsPerRegion];
    }
    sharesRegions_ = false;
}

std::vector<std::int16_t> Trainee::weights() const {
    std::vector<std::int16_t> rounded;
    const auto append = [&rounded](std::span<const float> values, int one) {
        for (const float value : values) {
            rounded.push_back(static_cast<std::int16_t>(std::lround(value * static_cast<float>(one))));
        }
    };
    for (std::size_t row = 0; row < outputBiasRow; ++row) {
        append(values_[row], row < firstOutputRow ? Network::hiddenOne : Network::outputOne);
    }
    append(std::span(values_[outputBiasRow]).first(Network::phases), Network::centipawnsPerUnit);
    return rounded;
}

} // namespace classmate::devtools
