#pragma once

#include "core/activities/notice.h"

namespace classmate {

class ReviewActivity;

/// What an engine's lines add to the card and the board.
struct Outlook {
    Marks arrows;
    /// Nothing until it is known.
    std::optional<Explanation> plan;
    /// To the comment on the last move.
    bool prefersPlan = false;
};

/// What the card says about the review as it stands. The offers act on `review`.
Notice reviewNotice(ReviewActivity& review, const std::optional<Outlook>& outlook = std::nullopt);

Notice copyNotice();

} // namespace classmate
