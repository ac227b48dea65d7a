#include "app/devtools/puzzles/first_sight.h"
#include "app/devtools/puzzles/rating_model.h"
#include "app/devtools/puzzles/scout.h"
#include "app/devtools/puzzles/themes.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/exchange.h"
#include "core/tactics/tactic.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace classmate::finding {
namespace {

double flag(bool holds) {
    return holds ? 1 : 0;
}

bool isRetreat(const Position& position, Move move) {
    const Color side = position.sideToMove();
    return move.to().relativeTo(side).rank() < move.from().relativeTo(side).rank();
}

/// How unlike their first thoughts the solver's moves are, for a weak player and for a strong one.
void addSurprises(std::vector<double>& signs, const Puzzle& puzzle) {
    for (const int rating : {900, 2000}) {
        std::vector<double> surprises = solvingChancesOf(puzzle, rating);
        for (double& each : surprises) {
            each = -std::log(std::min(each + 0.002, 1.0));
        }
        const double first = surprises.front();
        const double sum = std::accumulate(surprises.begin(), surprises.end(), 0.0);
        signs.insert(signs.end(),
                     {first, std::sqrt(first), sum, std::sqrt(sum), std::ranges::max(surprises),
                      std::sqrt(surprises.back()), std::sqrt(first) * flag(surprises.size() == 1)});
    }
}

/// What a person would rather play, and what else on the board asks for attention.
void addDistractions(std::vector<double>& signs, const Puzzle& puzzle) {
    History line(puzzle.before);
    line.play(puzzle.moves.front());
    const Position start = line.current();
    const Move key = puzzle.solution().front();
    const std::vector<LikelyMove> likely = firstSightOf(line, 1500);
    const LikelyMove rival = likely[likely.size() > 1 && likely[0].move == key ? 1 : 0];
    const int threat = start.inCheck() ? 0 : pointsOnOffer(start.after(Move::null()));
    signs.insert(signs.end(),
                 {std::log(1 + (std::ranges::find(likely, key, &LikelyMove::move) - likely.begin())),
                  rival.chance, rival.chance * flag(start.after(rival.move).inCheck()),
                  rival.chance * flag(start.capturedBy(rival.move).has_value()),
                  rival.chance * flag(rival.move.to() == key.to()), std::sqrt(threat),
                  std::sqrt(pointsOnOffer(start)),
                  std::clamp(materialLead(start.board(), start.sideToMove()), -9, 9) / 3.0});
}

void addFirstMove(std::vector<double>& signs, const Puzzle& puzzle) {
    const Position start = puzzle.start();
    const Move move = puzzle.solution().front();
    const bool checks = start.after(move).inCheck();
    const int points = pointsTakenBy(start, move);
    const MoveList moves = legalMoves(start);
    const auto allChecks =
        std::ranges::count_if(moves, [&](Move each) { return start.after(each).inCheck(); });
    signs.insert(signs.end(),
                 {flag(checks && puzzle.moves.size() > 2), flag(points > 0), flag(!checks && points == 0),
                  std::sqrt(points), flag(exchangeValue(start, move) < 0), flag(isRetreat(start, move)),
                  std::sqrt(distance(move.from(), move.to())), flag(move.to() == puzzle.moves.front().to()),
                  flag(start.inCheck()), std::sqrt(allChecks), std::sqrt(noisyMoves(start).size()),
                  std::sqrt(moves.size()), std::sqrt(start.board().occupied().count())});
    for (const PieceType type : allPieceTypes) {
        signs.push_back(flag(start.board().typeOn(move.from()) == type));
    }
}

/// How much there is to work out after the first move.
void addLine(std::vector<double>& signs, const Puzzle& puzzle) {
    double defences = 0;
    double quietMoves = 0;
    double sacrifices = 0;
    double checks = 0;
    double retreats = 0;
    double recaptures = 0;
    Bitboard movers;
    Position position = puzzle.before;
    for (std::size_t ply = 0; ply < puzzle.moves.size(); ++ply) {
        const Move move = puzzle.moves[ply];
        if (ply % 2 == 1) {
            quietMoves += flag(!position.capturedBy(move) && !position.after(move).inCheck());
            sacrifices += flag(exchangeValue(position, move) < 0);
            checks += flag(position.after(move).inCheck());
            retreats += flag(isRetreat(position, move));
            movers = (movers & ~Bitboard(move.from())) | move.to();
        } else if (ply > 0) {
            defences += std::log(countLegalMoves(position));
            recaptures += flag(move.to() == puzzle.moves[ply - 1].to());
        }
        position.make(move);
    }
    const std::size_t length = puzzle.moves.size() / 2;
    signs.insert(signs.end(),
                 {flag(length > 1), flag(length > 2), flag(length > 3), std::log(length), defences,
                  std::sqrt(defences), quietMoves, sacrifices, std::sqrt(movers.count()),
                  checks / static_cast<double>(length), retreats, recaptures,
                  std::sqrt(distance(puzzle.moves.back().from(), puzzle.moves.back().to())),
                  std::sqrt(kingAttacks(position.board().king(position.sideToMove())).count()),
                  std::sqrt((kingAttacks(position.board().king(position.sideToMove())) &
                             ~position.board().pieces(position.sideToMove()))
                                .count()) *
                      flag(isCheckmate(position))});
}

void addThemes(std::vector<double>& signs, Puzzle puzzle) {
    puzzle.tags.clear();
    puzzle.tags = tagsOf(puzzle);
    // Lichess's puzzles of one move are all mates. Any other is judged by how easy it is to see.
    const bool isLonger = puzzle.moves.size() > 2;
    const bool mates = puzzle.hasTag("mate");
    for (const char* tag :
         {"fork",         "pin",           "skewer",       "discoveredAttack", "doubleCheck",
          "backRankMate", "smotheredMate", "promotion",    "trappedPiece",     "capturingDefender",
          "deflection",   "attraction",    "mateIn2",      "mateIn3",          "sacrifice",
          "quietMove",    "clearance",     "interference", "intermezzo",       "xRayAttack",
          "advancedPawn", "pawnEndgame",   "rookEndgame",  "kingsideAttack"}) {
        signs.push_back(flag((isLonger || mates) && puzzle.hasTag(tag)));
    }
    const int points =
        isLonger && !mates ? std::clamp(outcomeOf(puzzle.start(), puzzle.solution()).points, 0, 9) : 0;
    signs.insert(signs.end(), {flag(isLonger && puzzle.hasTag("hangingPiece")), flag(isLonger && mates),
                               std::sqrt(points)});
}

/// Lichess's puzzles go on until the material is won. One that stops earlier takes just as much seeing.
void addPayOff(Puzzle& puzzle) {
    const Tactic tactic = tacticBehind(puzzle.start(), puzzle.solution());
    const auto finding = tactic.mainFinding();
    const std::span<const Move> proof = tactic.outcome.line.moves();
    const std::size_t length = puzzle.solution().size();
    if (finding && finding->ply + 1 == length && proof.size() >= length + 2 &&
        !std::holds_alternative<HangingPiece>(finding->motif)) {
        puzzle.moves.insert(puzzle.moves.end(), {proof[length], proof[length + 1]});
    }
}

} // namespace

std::vector<double> difficultySignsOf(Puzzle puzzle) {
    addPayOff(puzzle);
    std::vector<double> signs;
    addSurprises(signs, puzzle);
    addDistractions(signs, puzzle);
    addFirstMove(signs, puzzle);
    addLine(signs, puzzle);
    addThemes(signs, puzzle);
    return signs;
}

} // namespace classmate::finding
