#pragma once

#include "core/engine/report.h"
#include "core/engine/search_limits.h"
#include "core/rules/history.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace classmate {

/// A value out of range counts as the nearest one in range.
struct EngineOptions {
    static constexpr int maxHashMegabytes = 16'384;
    static constexpr int maxThreads = 256;

    int hashMegabytes = 16;
    int threads = 1;
};

/// Finds the best moves, one search at a time. Each search gains from what the earlier ones learned.
/// On one thread and without a time limit, the same calls give the same reports on every machine.
class Engine {
public:
    explicit Engine(EngineOptions options = {});
    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    /// `onProgress` is called on this thread whenever a line has been scored or a depth finished.
    SearchReport search(const History& history, const SearchLimits& limits, std::stop_token stop = {},
                        const std::function<void(const SearchReport&)>& onProgress = {});

    /// Forgets all earlier searches.
    void clear();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// What the position is worth to the side to move, without looking at any move.
Score evaluate(const Position& position);

} // namespace classmate
