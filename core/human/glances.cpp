#include "core/human/glances.h"

#include "core/engine/evaluation.h"
#include "core/human/chances.h"

namespace classmate::human {
namespace {

Score scoreAfterPassing(Engine& engine, const Position& position, const std::stop_token& stop) {
    const SearchReport report = engine.search(History(position.after(Move::null())), {.depth = 1}, stop);
    return report.lines.empty() ? Score() : -report.lines.front().score;
}

} // namespace

float Glances::lossOf(std::size_t move, int depth) const {
    return pawnsOf(best[depth]) - pawnsOf(ofMoves[move].scores[depth]);
}

Glances glanceAt(Engine& engine, const History& history, std::span<const Move> moves,
                 const std::stop_token& stop) {
    // Few positions need a tenth of this.
    constexpr std::uint64_t mostNodes = 10'000;
    const Position& position = history.current();
    Glances glances{std::vector<Glance>(moves.size())};
    glances.best.fill(-Score::infinity());
    const auto note = [&](std::size_t move, int depth, Score score) {
        glances.ofMoves[move].scores[depth] = score;
        glances.best[depth] = std::max(glances.best[depth], score);
    };

    engine::Evaluator evaluator;
    glances.standing = evaluator.evaluate({&position, 1});
    for (std::size_t move = 0; move < moves.size(); ++move) {
        note(move, 0, -evaluator.evaluate(std::array{position, position.after(moves[move])}));
    }
    engine.clear();
    for (int depth = 1; depth <= Glance::deepest; ++depth) {
        SearchReport report = engine.search(
            history, {.depth = depth, .nodes = mostNodes, .lines = SearchLimits::allLines}, stop);
        for (Line& line : report.lines) {
            const std::size_t move = std::ranges::find(moves, line.moves.front()) - moves.begin();
            note(move, depth, line.score);
            glances.ofMoves[move].line = std::move(line.moves);
        }
    }
    glances.afterPassing = position.inCheck() ? glances.best[1] : scoreAfterPassing(engine, position, stop);
    return glances;
}

float pawnsOf(Score score) {
    constexpr int widestLead = 3000;
    const int bonus = score.isMate() ? 1500 - (100 * std::min(*score.matePlies(), 12)) : 0;
    const int value = std::clamp(score.value(), -widestLead, widestLead);
    return static_cast<float>(value + (score.isMated() ? -bonus : bonus)) / 100;
}

float chanceToWin(Score score) {
    return 1 / (1 + exponential(-0.368F * pawnsOf(score)));
}

std::array<float, 3> painsOf(Score score, Score best) {
    const float loss = pawnsOf(best) - pawnsOf(score);
    return {chanceToWin(best) - chanceToWin(score), loss / (loss + 0.5F), loss / (loss + 4)};
}

} // namespace classmate::human
