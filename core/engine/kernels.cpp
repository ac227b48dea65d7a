// Each loop is written once, in a form that compilers turn into vector instructions, and is compiled once
// for any processor and once more for those with AVX2.

#include "core/engine/kernels.h"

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

inline std::int32_t activateRow(const Row& hidden, const Row& weights) {
    std::int32_t sum = 0;
    for (std::size_t index = 0; index < Network::width; ++index) {
        const std::int16_t active =
            std::min<std::int16_t>(std::max<std::int16_t>(hidden[index], 0), Network::hiddenOne);
        // Weighting before squaring keeps both factors in 16 bits.
        sum += static_cast<std::int16_t>(active * weights[index]) * active;
    }
    return sum;
}

#if defined(__GNUC__) && defined(__x86_64__)
#define CLASSMATE_AVX2

[[gnu::target("avx2"), gnu::flatten]] void accumulateRowsAvx2(Row& result, const Row& start, const Row& added,
                                                              const Row& removed) {
    accumulateRows(result, start, added, removed);
}

[[gnu::target("avx2"), gnu::flatten]] std::int32_t activateRowAvx2(const Row& hidden, const Row& weights) {
    return activateRow(hidden, weights);
}
#endif

} // namespace

Kernels Kernels::portable() {
    return {accumulateRows, activateRow};
}

Kernels Kernels::fastest() {
#ifdef CLASSMATE_AVX2
    if (__builtin_cpu_supports("avx2")) {
        return {accumulateRowsAvx2, activateRowAvx2};
    }
#endif
    return portable();
}

} // namespace classmate::engine
