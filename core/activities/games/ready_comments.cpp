#include "core/activities/games/ready_comments.h"

namespace classmate {

Comment ReadyComments::on(const Assessment& move) const {
    constexpr std::size_t mostKept = 500;
    if (auto known = find(move)) {
        return *std::move(known);
    }
    Comment comment = commentOn(move).value();
    const std::scoped_lock lock(mutex_);
    kept_.push_front(comment);
    if (kept_.size() > mostKept) {
        kept_.pop_back();
    }
    return comment;
}

void ReadyComments::prepare(const Assessment& move, const std::stop_token& stop) const {
    if (move.reason && !stop.stop_requested()) {
        std::ignore = on(move);
    }
}

std::optional<Comment> ReadyComments::find(const Assessment& move) const {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find_if(kept_, [&move](const Comment& comment) {
        const Assessment& other = comment.assessment;
        return other.before == move.before && other.played == move.played && other.best == move.best &&
               std::ranges::equal(other.history().moves(), move.history().moves());
    });
    return found == kept_.end() ? std::nullopt : std::optional(*found);
}

} // namespace classmate
