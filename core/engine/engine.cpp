#include "core/engine/engine.h"

#include "core/engine/deepening.h"

#include <thread>

namespace classmate {

struct Engine::Parts {
    explicit Parts(EngineOptions options)
        : table(std::clamp(options.hashMegabytes, 1, EngineOptions::maxHashMegabytes)),
          experience(std::clamp(options.threads, 1, EngineOptions::maxThreads)) {}

    engine::HashTable table;
    /// One for each thread.
    std::vector<engine::Experience> experience;
};

Engine::Engine(EngineOptions options) : parts_(std::make_unique<Parts>(options)) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

SearchReport Engine::search(const History& history, const SearchLimits& limits, std::stop_token stop,
                            const std::function<void(const SearchReport&)>& onProgress) {
    engine::Budget budget(limits, std::move(stop));
    parts_->table.startSearch();
    const auto deepen = [&](engine::Experience& experience, const engine::Deepening::Listener& listener) {
        engine::Search search(history, parts_->table, experience, budget);
        return engine::Deepening(search, limits, budget, listener).run();
    };

    // The other threads search the same position, and help only by what they leave in the table.
    std::vector<std::jthread> others;
    for (engine::Experience& experience : std::span(parts_->experience).subspan(1)) {
        others.emplace_back([&deepen, &experience, &budget](const std::stop_token& joining) {
            const std::stop_callback finish(joining, [&budget] { budget.cancel(); });
            deepen(experience, {});
        });
    }
    return deepen(parts_->experience.front(), onProgress);
}

void Engine::clear() {
    parts_->table.clear();
    for (engine::Experience& experience : parts_->experience) {
        experience.moves.clear();
        experience.corrections = {};
    }
}

Score evaluate(const Position& position) {
    return engine::Evaluator().evaluate({&position, 1});
}

} // namespace classmate
