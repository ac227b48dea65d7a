#include "core/repertoire/usual_lines.h"

#include <unordered_set>

namespace classmate {

namespace {

constexpr std::size_t pliesAlwaysTaken = 6;
constexpr std::size_t mostPliesTaken = 24;

/// Grows a tree from how often each move has been made in each position.
class UsualLines {
public:
    UsualLines(std::span<const History> games, const Repertoire& repertoire) : repertoire_(repertoire) {
        for (const History& game : games) {
            for (std::size_t ply = 0; ply < std::min(game.moves().size(), mostPliesTaken); ++ply) {
                std::vector<Habit>& habits = habits_[game.positions()[ply].hash()];
                const auto known = std::ranges::find(habits, game.moves()[ply], &Habit::move);
                ++(known == habits.end() ? habits.emplace_back(Habit{game.moves()[ply]}) : *known).games;
            }
        }
    }

    Game grow() {
        growFrom(NodeId::start, 0);
        return lines_;
    }

private:
    struct Habit {
        Move move;
        int games = 0;
    };

    [[nodiscard]] std::vector<Habit> habitsToKeep(const Position& position, std::size_t ply) {
        std::vector<Habit> habits = habits_[position.hash()];
        const std::vector<Move> chosen = repertoire_.movesFrom(position);
        const bool isOwnTurn = repertoire_.isOwnTurn(position);
        std::erase_if(habits, [&](const Habit& habit) {
            return (ply >= pliesAlwaysTaken && habit.games < 2) || habit.move.isNull() ||
                   (isOwnTurn && !chosen.empty() && std::ranges::count(chosen, habit.move) == 0);
        });
        if (isOwnTurn && chosen.empty() && !habits.empty()) {
            return {std::ranges::max(habits, {}, &Habit::games)};
        }
        return habits;
    }

    void growFrom(NodeId node, std::size_t ply) {
        const Position position = lines_.position(node);
        if (!passed_.insert(position.hash()).second) {
            return;
        }
        for (const Habit& habit : habitsToKeep(position, ply)) {
            // A reply is worth keeping only with its answer.
            if (repertoire_.isOwnTurn(position) ||
                !habitsToKeep(position.after(habit.move), ply + 1).empty()) {
                growFrom(lines_.add(node, habit.move), ply + 1);
            }
        }
    }

    const Repertoire& repertoire_;
    std::unordered_map<std::uint64_t, std::vector<Habit>> habits_;
    std::unordered_set<std::uint64_t> passed_;
    Game lines_;
};

} // namespace

Game usualLinesIn(std::span<const History> games, const Repertoire& repertoire) {
    return UsualLines(games, repertoire).grow();
}

} // namespace classmate
