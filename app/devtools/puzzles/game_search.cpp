#include "app/devtools/puzzles/game_search.h"

#include "app/devtools/puzzles/scout.h"
#include "app/devtools/puzzles/themes.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/exchange.h"

#include <algorithm>
#include <numeric>

namespace classmate::finding {

namespace {

constexpr int triesForOneIdea = 3;
constexpr std::size_t findsInGame = 4;

Puzzle sketchAfter(const History& game, std::span<const Move> solution) {
    Puzzle puzzle{{}, game.positions()[game.moves().size() - 1], {*game.lastMove()}};
    puzzle.moves.insert(puzzle.moves.end(), solution.begin(), solution.end());
    return puzzle;
}

Move takeLikelyMove(std::vector<LikelyMove>& moves, Random& dice) {
    double rest = 0;
    for (const LikelyMove& each : moves) {
        rest += each.chance;
    }
    rest *= dice.fraction();
    auto drawn = moves.begin();
    for (; drawn + 1 != moves.end() && rest >= drawn->chance; ++drawn) {
        rest -= drawn->chance;
    }
    const Move move = drawn->move;
    moves.erase(drawn);
    return move;
}

bool leavesPieceHanging(const Position& position, Move move) {
    return pointsOnOffer(position.after(move)) >= pointsTakenBy(position, move) + 2;
}

bool isWorthPlaying(const Position& position, bool wantsPawnEnding) {
    constexpr int lopsided = 7;
    constexpr int aimless = 16;
    return std::abs(materialLead(position.board(), Color::white)) <
               lopsided + (position.halfmoveClock() == 0 ? 5 : 0) &&
           position.halfmoveClock() < aimless && countLegalMoves(position) > 0 &&
           isPawnEnding(position) == wantsPawnEnding;
}

} // namespace

bool isWished(const Puzzle& puzzle, std::span<const Wish> wishes) {
    return std::ranges::any_of(wishes, [&](const Wish& wish) {
        return std::ranges::all_of(wish.tags, [&](const std::string& tag) { return puzzle.hasTag(tag); });
    });
}

GameSearch::GameSearch(const Hunt& hunt, Engine& engine, std::uint64_t seed)
    : hunt_(hunt), engine_(engine), examiner_(engine), dice_(seed) {}

std::vector<Puzzle> GameSearch::run() {
    const int rating = 1000 + static_cast<int>(dice_.below(1000));
    engine_.clear();
    History game(startWith(hunt_.armies, dice_));
    const bool hasOnlyPawns = isPawnEnding(game.current());
    while (std::ssize(game.moves()) < hunt_.plies && isWorthPlaying(game.current(), hasOnlyPawns) &&
           found_.size() < findsInGame) {
        const auto move = chooseMove(game, rating);
        if (!move) {
            break;
        }
        game.play(*move);
        if (hunt_.searchesEndings && isSlowEnding(game.current())) {
            searchEnding(game);
        }
    }
    return found_;
}

std::optional<Move> GameSearch::chooseMove(History& game, int rating) {
    constexpr int mostDraws = 8;
    // The first moves of all games are too much alike.
    const bool hasBegun = std::ssize(game.moves()) >= (hunt_.armies.pieces.empty() ? 10 : 2);
    std::vector<LikelyMove> moves = firstSightOf(game, rating);
    std::optional<Move> chosen;
    for (int draws = 0;
         !moves.empty() && draws < (chosen ? hunt_.scoutedMoves : std::max(mostDraws, hunt_.scoutedMoves));
         ++draws) {
        const Move move = takeLikelyMove(moves, dice_);
        const bool hangs = leavesPieceHanging(game.current(), move);
        game.play(move);
        const bool loses = hasBegun && !isPawnEnding(game.current()) && scoutWin(game);
        if (hasBegun && !hangs && !loses && !isPawnEnding(game.current()) && wishesFor("defensiveMove")) {
            scoutDefence(game);
        }
        game.takeBack();
        if (!chosen && !hangs && !loses) {
            chosen = move;
        }
    }
    return chosen;
}

std::vector<Move> GameSearch::forcedWinIn(const Position& position) const {
    const std::vector<Move> mate = scoutMate(position, hunt_.longestMate);
    return mate.empty() && hunt_.longestGain > 0 ? scoutGain(position, hunt_.longestGain, hunt_.leastPrize)
                                                 : mate;
}

bool GameSearch::scoutWin(const History& game) {
    const std::vector<Move> line = forcedWinIn(game.current());
    if (!line.empty() && !isUsedUp(line.front()) && !isUsedUp(line.back())) {
        if (Puzzle sketch = sketchAfter(game, line); isWishedOnceTagged(sketch)) {
            ++tries_[line.front().bits()];
            examine(sketch, Aim::win);
        }
    }
    return !line.empty();
}

void GameSearch::scoutDefence(const History& game) {
    constexpr std::size_t tooMany = 4;
    const Position& position = game.current();
    if (position.inCheck() || forcedWinIn(position.after(Move::null())).empty()) {
        return;
    }
    std::vector<Move> parries;
    for (const Move move : legalMoves(position)) {
        // A check only puts the threat off.
        if (const Position next = position.after(move); parries.size() < tooMany && !next.inCheck() &&
                                                        !leavesPieceHanging(position, move) &&
                                                        forcedWinIn(next).empty()) {
            parries.push_back(move);
        }
    }
    if (parries.empty() || parries.size() == tooMany || isUsedUp(parries.front())) {
        return;
    }
    ++tries_[parries.front().bits()];
    const Move best = *engine_.search(History(position), {.nodes = 500, .onlyMoves = parries}).bestMove();
    if (!position.capturedBy(best)) {
        examine(sketchAfter(game, {&best, 1}), Aim::hold);
    }
}

void GameSearch::searchEnding(const History& game) {
    const auto lines = engine_.search(History(game.current()), {.nodes = 500}).lines;
    if (lines.empty() || isUsedUp(lines[0].moves[0]) || game.current().capturedBy(lines[0].moves[0])) {
        return;
    }
    const Puzzle sketch = sketchAfter(game, std::span(lines[0].moves).first(1));
    if (lines[0].score > Score::centipawns(100)) {
        examine(sketch, Aim::win);
    } else if (lines[0].score > Score::centipawns(-100) && wishesFor("defensiveMove")) {
        examine(sketch, Aim::hold);
    }
}

void GameSearch::examine(const Puzzle& sketch, Aim aim) {
    auto puzzle = examiner_.workOut(sketch, aim);
    if (!puzzle) {
        return;
    }
    if (aim == Aim::hold) {
        puzzle->tags = {"defensiveMove"};
    } else if (wishesFor("zugzwang") && examiner_.restsOnZugzwang(*puzzle)) {
        puzzle->tags = {"zugzwang"};
    }
    const bool isKept = isWishedOnceTagged(*puzzle) && examiner_.confirms(*puzzle, aim);
    // The rest of a solution, or another way into it, is not a new puzzle.
    for (std::size_t ply = 1; ply < puzzle->moves.size(); ply += 2) {
        tries_[puzzle->moves[ply].bits()] += isKept ? triesForOneIdea : 1;
    }
    if (isKept) {
        found_.push_back(std::move(*puzzle));
    }
}

bool GameSearch::isWishedOnceTagged(Puzzle& puzzle) const {
    constexpr double mostIfHidden = 0.25;
    constexpr double leastIfObvious = 0.6;
    puzzle.tags = tagsOf(puzzle);
    // The model of people is slow, so it is asked only if either answer could do.
    puzzle.tags.insert(puzzle.tags.end(), {"hidden", "obvious"});
    if (!isWished(puzzle, hunt_.wishes)) {
        return false;
    }
    const std::vector<double> chances = solvingChancesOf(puzzle, 1500);
    const double ease = std::accumulate(chances.begin(), chances.end(), 1.0, std::multiplies());
    std::erase_if(puzzle.tags, [&](const std::string& tag) {
        return (tag == "hidden" && ease > mostIfHidden) || (tag == "obvious" && ease < leastIfObvious);
    });
    return isWished(puzzle, hunt_.wishes);
}

bool GameSearch::isUsedUp(Move key) const {
    const auto tries = tries_.find(key.bits());
    return tries != tries_.end() && tries->second >= triesForOneIdea;
}

bool GameSearch::wishesFor(const std::string& tag) const {
    return std::ranges::any_of(hunt_.wishes,
                               [&](const Wish& wish) { return std::ranges::count(wish.tags, tag) > 0; });
}

} // namespace classmate::finding
