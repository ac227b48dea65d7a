#pragma once

#include <QDate>

#include <algorithm>
#include <array>

namespace classmate {

/// When something comes back to be practised: ever later while it is solved, and the next day when it is not.
struct Repetition {
    static constexpr std::array gapsInDays{1, 3, 7, 21, 60, 180};

    /// How often in a row it has been solved at the first try.
    int streak = 0;
    QDate due;

    [[nodiscard]] Repetition after(bool solved, QDate today) const {
        if (!solved) {
            return {0, today.addDays(1)};
        }
        // To solve it again while it is fresh in mind proves nothing.
        if (today < due) {
            return *this;
        }
        const int gap = gapsInDays[std::clamp<std::ptrdiff_t>(streak, 0, std::ssize(gapsInDays) - 1)];
        return {streak + 1, today.addDays(gap)};
    }

    bool operator==(const Repetition&) const = default;
};

} // namespace classmate
