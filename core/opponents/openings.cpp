#include "core/opponents/openings.h"

#include "core/opponents/rated_player.h"
#include "core/rules/status.h"

namespace classmate {

History Openings::next() {
    constexpr int rating = 1400;
    constexpr int mostAttempts = 20;
    constexpr int widestLead = 90;
    for (int attempt = 1;; ++attempt) {
        RatedPlayer player(rating, seeds_.next());
        History history(start_);
        Score lead;
        while (std::ssize(history.moves()) < plies_ && statusOf(history) == Status::ongoing) {
            const Choice choice = *player.choose(history, std::nullopt, {});
            history.play(choice.move);
            lead = choice.score.value_or(lead);
        }
        const bool isFair = std::abs(lead.value()) <= widestLead && statusOf(history) == Status::ongoing;
        if ((isFair && dealt_.insert(history.current().hash()).second) || attempt == mostAttempts) {
            return history;
        }
    }
}

} // namespace classmate
