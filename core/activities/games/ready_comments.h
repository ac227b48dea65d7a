#pragma once

#include "core/coach/comment.h"

#include <deque>
#include <mutex>
#include <stop_token>

namespace classmate {

/// Keeps the latest comments, so that another thread can make the slow ones ahead.
class ReadyComments {
public:
    /// For a move that is no pass.
    [[nodiscard]] Comment on(const Assessment& move) const;
    /// Only a fault is worth it.
    void prepare(const Assessment& move, const std::stop_token& stop) const;

private:
    [[nodiscard]] std::optional<Comment> find(const Assessment& move) const;

    mutable std::mutex mutex_;
    mutable std::deque<Comment> kept_;
};

} // namespace classmate
