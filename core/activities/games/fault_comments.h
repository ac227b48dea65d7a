#pragma once

#include "core/coach/comment.h"

#include <deque>
#include <mutex>

namespace classmate {

/// The comment on a fault takes up to a tenth of a second to make. This keeps the latest, so that another
/// thread can make them ahead.
class FaultComments {
public:
    /// For a move that is no pass.
    [[nodiscard]] Comment on(const Assessment& move) const;
    void prepare(const Assessment& move) const;

private:
    [[nodiscard]] std::optional<Comment> find(const Assessment& move) const;

    mutable std::mutex mutex_;
    mutable std::deque<Comment> kept_;
};

} // namespace classmate
