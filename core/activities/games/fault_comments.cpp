#include "core/activities/games/fault_comments.h"

namespace classmate {

Comment FaultComments::on(const Assessment& move) const {
    constexpr std::size_t mostKept = 500;
    if (auto known = find(move)) {
        return *std::move(known);
    }
    Comment comment = commentOn(move).value();
    if (move.reason) {
        const std::scoped_lock lock(mutex_);
        kept_.push_front(comment);
        if (kept_.size() > mostKept) {
            kept_.pop_back();
        }
    }
    return comment;
}

void FaultComments::prepare(const Assessment& move) const {
    if (move.reason) {
        std::ignore = on(move);
    }
}

std::optional<Comment> FaultComments::find(const Assessment& move) const {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(kept_, [&move](const Comment& fault) {
        const Assessment& other = fault.assessment;
        return other.before == move.before && other.played == move.played && other.best == move.best;
    });
    return found == kept_.end() ? std::nullopt : std::optional(*found);
}

} // namespace classmate
