// Each loop is written once, in a form that compilers turn into vector instructions, and is compiled for
// any processor, for those with AVX2 and for those with AVX-512.

#include "core/engine/kernels.h"

#include <numeric>

namespace classmate::engine {
namespace {

using Row = Kernels::Row;

inline void accumulateRows(Row& result, const Row& start, const Row& added, const Row& removed) {
    // Summing into a row of its own tells the compiler that nothing overlaps.
    Row sum;
    for (std::size_t index = 0; index < Network::width; ++index) {
        sum[index] = static_cast<std::int16_t>(start[index] + added[index] - removed[index]);
    }
    result = sum;
}

inline Network::RelationRow sumOf(const Network& network, const Relations& relations) {
    const auto inputs = relations.inputs();
    Network::RelationRow sum = network.relationWeights[inputs.front()];
    for (const std::uint16_t input : inputs.subspan(1)) {
        // Left as a loop, g++ merges it with the outer one and then uses no vectors.
#pragma GCC unroll 64
        for (std::size_t index = 0; index < sum.size(); ++index) {
            sum[index] = static_cast<std::int16_t>(sum[index] + network.relationWeights[input][index]);
        }
    }
    return sum;
}

inline std::int16_t squared(int hidden) {
    const auto clamped = static_cast<std::uint16_t>(std::min<std::int16_t>(
        std::max<std::int16_t>(static_cast<std::int16_t>(hidden), 0), Network::hiddenOne));
    return static_cast<std::int16_t>(static_cast<std::uint16_t>(clamped * clamped) >> Network::squareShift);
}

inline Network::DoubleRow activate(const Network& network, const Position& position, const Row& ours,
                                   const Row& theirs) {
    constexpr std::size_t related = Network::relationWidth;
    const auto relations = Relations::on(position.board());
    const auto byUs = sumOf(network, relations[position.sideToMove()]);
    const auto byThem = sumOf(network, relations[opposite(position.sideToMove())]);
    Network::DoubleRow active;
    for (std::size_t index = 0; index < related; ++index) {
        active[index] = squared(ours[index] + byUs[index] + byThem[related + index]);
        active[Network::width + index] = squared(theirs[index] + byThem[index] + byUs[related + index]);
    }
    for (std::size_t index = related; index < Network::width; ++index) {
        active[index] = squared(ours[index]);
        active[Network::width + index] = squared(theirs[index]);
    }
    return active;
}

/// Four at once, so that each active value is loaded once for them all.
inline std::array<std::int32_t, 4> weighted(const Network::DoubleRow& active,
                                            std::span<const Network::DoubleRow, 4> weights) {
    std::array<std::int32_t, 4> sums{};
    for (std::size_t index = 0; index < active.size(); ++index) {
        sums[0] += active[index] * weights[0][index];
        sums[1] += active[index] * weights[1][index];
        sums[2] += active[index] * weights[2][index];
        sums[3] += active[index] * weights[3][index];
    }
    return sums;
}

inline int propagateRows(const Network& network, const Position& position, const Row& ours,
                         const Row& theirs) {
    constexpr std::int64_t activeOne = (Network::hiddenOne * Network::hiddenOne) >> Network::squareShift;
    const Network::DoubleRow active = activate(network, position, ours, theirs);
    const std::size_t phase = Network::phaseOf(position.board());
    const std::int32_t direct =
        std::inner_product(active.begin(), active.end(), network.outputWeights[phase].begin(), 0);
    std::int64_t output = (direct + (activeOne * network.outputBiases[phase])) * Network::outputOne;
    for (std::size_t first = 0; first < Network::deepWidth; first += 4) {
        const auto sums = weighted(active, std::span(network.deepWeights).subspan(first).first<4>());
        for (std::size_t unit = first; unit < first + 4; ++unit) {
            const std::int64_t deep = sums[unit - first] + (activeOne * network.deepBiases[unit]);
            output += std::max<std::int64_t>(deep, 0) * network.deepOutputWeights[phase][unit];
        }
    }
    return static_cast<int>(output * Network::centipawnsPerUnit /
                            (activeOne * Network::outputOne * Network::outputOne));
}

#if defined(__GNUC__) && defined(__x86_64__)
#define CLASSMATE_WIDE_VECTORS
#define CLASSMATE_AVX512 gnu::target("avx512f,avx512bw,avx512vl,avx512vnni,bmi,bmi2"), gnu::flatten

[[gnu::target("avx2"), gnu::flatten]] void accumulateRowsAvx2(Row& result, const Row& start, const Row& added,
                                                              const Row& removed) {
    accumulateRows(result, start, added, removed);
}

[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] int
propagateRowsAvx2(const Network& network, const Position& position, const Row& ours, const Row& theirs) {
    return propagateRows(network, position, ours, theirs);
}

[[CLASSMATE_AVX512]] void accumulateRowsAvx512(Row& result, const Row& start, const Row& added,
                                               const Row& removed) {
    accumulateRows(result, start, added, removed);
}

[[CLASSMATE_AVX512]] int propagateRowsAvx512(const Network& network, const Position& position,
                                             const Row& ours, const Row& theirs) {
    return propagateRows(network, position, ours, theirs);
}
#endif

} // namespace

std::vector<Kernels> Kernels::available() {
    std::vector<Kernels> all{{accumulateRows, propagateRows}};
#ifdef CLASSMATE_WIDE_VECTORS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        all.push_back({accumulateRowsAvx2, propagateRowsAvx2});
    }
    // Earlier processors with AVX-512 lack these parts of it, and slow down when they use the rest.
    if (__builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512vbmi2")) {
        all.push_back({accumulateRowsAvx512, propagateRowsAvx512});
    }
#endif
    return all;
}

} // namespace classmate::engine
