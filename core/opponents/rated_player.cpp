#include "core/opponents/rated_player.h"

#include "core/opponents/dice.h"
#include "core/opponents/levels.h"

namespace classmate {

ChoiceResult RatedPlayer::choose(const History& history, std::optional<ClockState> /*clock*/,
                                 std::stop_token stop) {
    engine_.clear();
    const SearchReport report = engine_.search(
        history, {.depth = 1 + (rating_ / 600), .nodes = 30'000, .lines = SearchLimits::allLines}, stop);
    if (stop.stop_requested()) {
        return failure(OpponentFailure::Kind::stopped);
    }
    // It misjudges each move by an amount that shrinks as the rating grows.
    const int blur = seed_ ? 20 + ((highestRating - rating_) / 4) : 1;
    Random dice = diceFor(seed_.value_or(0), history);
    std::vector<Score> impressions;
    impressions.reserve(report.lines.size());
    for (const Line& line : report.lines) {
        impressions.push_back(line.score + static_cast<int>(dice.below(blur)));
    }
    const Line& line = report.lines[std::ranges::max_element(impressions) - impressions.begin()];
    return Choice{line.moves.front(), line.score};
}

} // namespace classmate
