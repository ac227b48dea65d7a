#include "app/devtools/human/scorecard.h"

#include <algorithm>
#include <cmath>

namespace classmate::fitting {

void Scorecard::add(std::span<const float> chances, std::size_t played) {
    ++decisions_;
    right_ += &*std::ranges::max_element(chances) == &chances[played] ? 1 : 0;
    surprise_ -= std::log(chances[played]);
}

} // namespace classmate::fitting
