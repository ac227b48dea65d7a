#include "app/devtools/puzzles/finder.h"

#include "app/devtools/puzzles/game_search.h"

#include <algorithm>
#include <atomic>
#include <set>
#include <thread>

namespace classmate::finding {

namespace {

/// The games of a round all look for what was wished for at its start, so none depends on another.
constexpr int gamesInRound = 20;

std::vector<std::vector<Puzzle>> playRound(const Hunt& hunt, int firstGame, std::span<Engine> engines) {
    std::vector<std::vector<Puzzle>> finds(gamesInRound);
    std::atomic<int> next = 0;
    std::vector<std::jthread> threads;
    for (Engine& engine : engines) {
        threads.emplace_back([&] {
            for (int game = next++; game < gamesInRound; game = next++) {
                finds[game] = GameSearch(hunt, engine, hunt.seed + firstGame + game).run();
            }
        });
    }
    threads.clear();
    return finds;
}

} // namespace

std::vector<Puzzle> findPuzzles(const Hunt& hunt, int threads,
                                const std::function<void(int, std::size_t)>& onProgress) {
    std::vector<Engine> engines;
    std::generate_n(std::back_inserter(engines), threads, [] { return Engine({.hashMegabytes = 1}); });
    Hunt rest = hunt;
    std::vector<Puzzle> found;
    std::set<std::string> ids;
    for (int games = 0; games < hunt.games && !rest.wishes.empty(); games += gamesInRound) {
        for (const std::vector<Puzzle>& ofGame : playRound(rest, games, engines)) {
            for (const Puzzle& puzzle : ofGame) {
                if (!isWished(puzzle, rest.wishes) || !ids.insert(puzzle.id).second) {
                    continue;
                }
                found.push_back(puzzle);
                for (Wish& wish : rest.wishes) {
                    wish.count -= isWished(puzzle, {&wish, 1}) ? 1 : 0;
                }
                std::erase_if(rest.wishes, [](const Wish& wish) { return wish.count == 0; });
            }
        }
        if (onProgress) {
            onProgress(games + gamesInRound, found.size());
        }
    }
    return found;
}

} // namespace classmate::finding
