#include "app/devtools/human/examples.h"

#include <future>
#include <thread>

namespace classmate::fitting {
namespace {

std::vector<Example> examplesOfShare(std::span<const RatedGame> games) {
    std::vector<Example> examples;
    Engine engine({.hashMegabytes = 1});
    forEachDecision(games, [&](const History& before, Move played, int rating) {
        human::Sight sight(before, engine);
        const std::size_t index = std::ranges::find(sight.moves(), played) - sight.moves().begin();
        examples.push_back({std::move(sight), index, rating});
    });
    return examples;
}

} // namespace

std::vector<Example> examplesOf(std::span<const RatedGame> games) {
    std::vector<std::future<std::vector<Example>>> shares;
    for (std::size_t cores = std::max(1U, std::thread::hardware_concurrency()); cores > 0; --cores) {
        const std::size_t share = games.size() / cores;
        shares.push_back(std::async(std::launch::async, examplesOfShare, games.first(share)));
        games = games.subspan(share);
    }
    std::vector<Example> examples;
    for (auto& share : shares) {
        std::ranges::move(share.get(), std::back_inserter(examples));
    }
    return examples;
}

} // namespace classmate::fitting
