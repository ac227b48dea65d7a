#pragma once

#include "core/human/calculation.h"
#include "core/human/sight.h"

namespace classmate::human {

/// How much a person of some rating is moved by first sight, and how much by what calculation shows.
struct Judgement {
    /// The first is the appeal at first sight. The others come from the calculation.
    using Reasons = std::array<float, 11>;

    /// The one that is built in.
    static const Judgement& fitted();

    /// For each move.
    static std::vector<Reasons> reasonsFor(std::span<const float> appeals,
                                           std::span<const Calculation> calculations);

    /// With any rigour, it shuns a move that calculation shows to lose more than people of that rating do.
    [[nodiscard]] std::vector<float> appeals(std::span<const Reasons> reasons, const Observer& observer,
                                             float rigour = 0) const;

    /// Every weight, in the order of the file.
    std::vector<std::span<float>> rows() { return {base, bySkill}; }

    Reasons base{1};
    Reasons bySkill{};
};

} // namespace classmate::human
