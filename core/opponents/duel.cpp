#include "core/opponents/duel.h"

namespace classmate {
namespace {

class Adjudicator {
public:
    /// Is told each move's score, and says when the game is as good as over.
    std::optional<Outcome> hear(const Position& before, std::optional<Score> moversScore) {
        constexpr int decisive = 700;
        constexpr int level = 12;
        constexpr int firstDrawnMove = 35;
        const int lead =
            moversScore.value_or(Score()).value() * (before.sideToMove() == Color::white ? 1 : -1);
        const bool isLevel = moversScore && std::abs(lead) <= level && before.moveNumber() >= firstDrawnMove;
        whiteWinning_ = lead >= decisive ? whiteWinning_ + 1 : 0;
        blackWinning_ = lead <= -decisive ? blackWinning_ + 1 : 0;
        level_ = isLevel ? level_ + 1 : 0;
        if (std::max(whiteWinning_, blackWinning_) >= 6) {
            return Outcome{lead > 0 ? Result::whiteWins : Result::blackWins, Ending::resignation};
        }
        return level_ >= 12 ? std::optional(Outcome{Result::draw, Ending::agreement}) : std::nullopt;
    }

private:
    /// For how many half-moves running.
    int whiteWinning_ = 0;
    int blackWinning_ = 0;
    int level_ = 0;
};

std::optional<Outcome> outcomeByRule(const History& history) {
    const std::optional<Outcome> outcome = automaticOutcome(history);
    return outcome ? outcome : claimableOutcome(history);
}

} // namespace

Duel playDuel(History history, ByColor<Opponent*> players, const DuelRules& rules) {
    using std::chrono::steady_clock;
    ByColor<std::optional<ClockState>> clocks{{rules.clock, rules.clock}};
    Adjudicator adjudicator;
    std::optional<Outcome> verdict;
    while (true) {
        if (const std::optional<Outcome> outcome = outcomeByRule(history); outcome || verdict) {
            return {std::move(history), outcome ? *outcome : *verdict};
        }
        const Position position = history.current();
        const Color mover = position.sideToMove();
        const steady_clock::time_point start = steady_clock::now();
        const ChoiceResult choice = players[mover]->choose(history, clocks[mover], {});
        if (!choice) {
            return {std::move(history), {winFor(opposite(mover)), Ending::resignation}, choice.error()};
        }
        if (std::optional<ClockState>& clock = clocks[mover]) {
            clock->remaining -= std::chrono::round<std::chrono::milliseconds>(steady_clock::now() - start);
            if (clock->remaining.count() < 0) {
                return {std::move(history), timeoutOutcome(position, mover)};
            }
            clock->remaining += clock->increment;
        }
        history.play(choice->move);
        verdict = rules.adjudicates ? adjudicator.hear(position, choice->score) : std::nullopt;
    }
}

} // namespace classmate
