#pragma once

#include "core/engine/engine.h"

namespace classmate {

/// The size of the table can change a result, so the coach's searches share it. It fits a processor's
/// cache.
inline constexpr EngineOptions coachEngine{.hashMegabytes = 1};

/// The searches that the coach makes. They are limited by nodes, so a slow machine gets as good a coach.
class Searches {
public:
    Searches(Engine& engine, std::uint64_t nodes, std::stop_token stop = {})
        : engine_(engine), nodes_(nodes), stop_(std::move(stop)) {}

    /// There must be a legal move. A mating line runs to the mate, if that can be found.
    [[nodiscard]] Line bestLine(const History& history) const;

    /// The best line that starts with `move`, scored for its mover.
    [[nodiscard]] Line lineAfter(const History& history, Move move) const;

    /// The best line that starts with one of those moves, or with any. It proves no mates, so it is quicker.
    [[nodiscard]] Line bestAmong(const History& history, std::vector<Move> moves = {}) const;

    /// Forgets all earlier searches, so that what follows depends on the position alone.
    [[nodiscard]] const Searches& afresh() const {
        engine_.clear();
        return *this;
    }
    [[nodiscard]] Searches scaledBy(double factor) const {
        return {engine_, static_cast<std::uint64_t>(factor * static_cast<double>(nodes_)), stop_};
    }

private:
    void addSequel(History history, Line& line) const;
    void extendToMate(const History& history, Line& line) const;

    Engine& engine_;
    std::uint64_t nodes_;
    std::stop_token stop_;
};

/// The line of the history's last move, given the best line after it, or nothing if the game ends there.
Line lineOfLastMove(const History& after, const std::optional<Line>& reply);

} // namespace classmate
