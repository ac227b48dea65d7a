#include "core/human/chances.h"

#include <algorithm>
#include <numeric>

namespace classmate::human {

float exponential(float power) {
    constexpr int halvings = 10;
    const double small = std::clamp<double>(power, -60, 60) / (1 << halvings);
    double result = 1 + (small * (1 + (small * (0.5 + (small / 6)))));
    for (int step = 0; step < halvings; ++step) {
        result *= result;
    }
    return static_cast<float>(result);
}

std::vector<float> chancesOf(std::span<const float> appeals) {
    const float highest = std::ranges::max(appeals);
    std::vector<float> chances(appeals.size());
    std::ranges::transform(appeals, chances.begin(),
                           [&](float appeal) { return exponential(appeal - highest); });
    const float total = std::accumulate(chances.begin(), chances.end(), 0.0F);
    for (float& chance : chances) {
        chance /= total;
    }
    return chances;
}

std::size_t indexAt(std::span<const float> chances, double fraction) {
    for (std::size_t index = 0; index < chances.size(); ++index) {
        fraction -= chances[index];
        if (fraction < 0) {
            return index;
        }
    }
    // Rounding has left the sum a little short of 1.
    return std::ranges::max_element(chances) - chances.begin();
}

} // namespace classmate::human
