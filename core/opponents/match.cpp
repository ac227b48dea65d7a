#include "core/opponents/match.h"

#include "core/opponents/openings.h"

#include <mutex>
#include <thread>

namespace classmate {
namespace {

/// Hands out the games and takes in their results, for any number of threads.
class Arbiter {
public:
    struct Pairing {
        int game;
        History opening;
        std::uint64_t firstSeed;
        std::uint64_t secondSeed;
    };

    Arbiter(const MatchRules& rules, const MatchListener& onGame)
        : games_(rules.games), onGame_(onGame), seeds_(rules.seed),
          openings_(rules.start, rules.openingPlies, seeds_.next()) {}

    std::optional<Pairing> nextPairing() {
        const std::scoped_lock lock(mutex_);
        if (started_ == games_ || !result_) {
            return std::nullopt;
        }
        if (started_ % 2 == 0) {
            opening_ = openings_.next();
        }
        return Pairing{started_++, opening_, seeds_.next(), seeds_.next()};
    }

    void record(int game, const Duel& duel) {
        const std::scoped_lock lock(mutex_);
        if (!result_) {
            return;
        }
        const Result result = duel.outcome.result;
        const auto decided = result == winFor(firstEntrantsColor(game)) ? MatchScore::win : MatchScore::loss;
        result_->add(game, result == Result::draw ? MatchScore::draw : decided);
        if (onGame_) {
            onGame_(game, duel, *result_);
        }
    }

    void abandon(const OpponentFailure& cause) {
        const std::scoped_lock lock(mutex_);
        result_ = tl::unexpected(cause);
    }

    [[nodiscard]] const tl::expected<MatchScore, OpponentFailure>& result() const { return result_; }

private:
    int games_;
    const MatchListener& onGame_;
    std::mutex mutex_;
    Random seeds_;
    Openings openings_;
    History opening_;
    int started_ = 0;
    tl::expected<MatchScore, OpponentFailure> result_;
};

void playPairings(Arbiter& arbiter, const Entrant& first, const Entrant& second, const DuelRules& rules) {
    while (const auto pairing = arbiter.nextPairing()) {
        const std::unique_ptr<Opponent> one = first(pairing->firstSeed);
        const std::unique_ptr<Opponent> other = second(pairing->secondSeed);
        if (const Readiness ready = one->prepare({}).and_then([&] { return other->prepare({}); }); !ready) {
            arbiter.abandon(ready.error());
            return;
        }
        ByColor<Opponent*> players{{other.get(), other.get()}};
        players[firstEntrantsColor(pairing->game)] = one.get();
        arbiter.record(pairing->game, playDuel(pairing->opening, players, rules));
    }
}

} // namespace

tl::expected<MatchScore, OpponentFailure> playMatch(const Entrant& first, const Entrant& second,
                                                    const MatchRules& rules, const MatchListener& onGame) {
    Arbiter arbiter(rules, onGame);
    const auto play = [&] { playPairings(arbiter, first, second, rules.duel); };
    std::vector<std::jthread> others(std::max(rules.concurrency - 1, 0));
    std::ranges::generate(others, [&] { return std::jthread(play); });
    play();
    others.clear();
    return arbiter.result();
}

} // namespace classmate
