#include "core/rules/score.h"

#include <cmath>

namespace classmate {

double winningChances(Score score) {
    return 100 / (1 + std::exp(-0.00368208 * std::clamp(score.value(), -1000, 1000)));
}

} // namespace classmate
