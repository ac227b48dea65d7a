#include "app/devtools/puzzles/rating_model.h"
#include "core/human/chances.h"
#include "core/human/intuition.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/tactics/exchange.h"

#include <algorithm>
#include <cmath>

namespace classmate::finding {
namespace {

double flag(bool holds) {
    return holds ? 1 : 0;
}

/// Minus the logarithm of the chance that a person of that rating would play the move at first sight.
double surpriseOf(const human::Sight& sight, const Position& position, Move move, int rating) {
    const std::vector<float> chances = human::chancesOf(human::Intuition::fitted().appeals(sight, {rating}));
    const std::vector<Move> mates = matingMoves(position);
    double chance = 0.002;
    for (std::size_t index = 0; index < chances.size(); ++index) {
        const Move each = sight.moves()[index];
        chance += each == move || std::ranges::find(mates, each) != mates.end() ? chances[index] : 0;
    }
    return -std::log(std::min(chance, 1.0));
}

/// How unlike their first thoughts the solver's moves are, for a weak player and for a strong one.
void addSurprises(std::vector<double>& signs, const Puzzle& puzzle) {
    for (const int rating : {900, 2000}) {
        History line(puzzle.before);
        std::vector<double> surprises;
        for (std::size_t ply = 0; ply < puzzle.moves.size(); ++ply) {
            if (ply % 2 == 1) {
                surprises.push_back(
                    surpriseOf(human::Sight(line), line.current(), puzzle.moves[ply], rating));
            }
            line.play(puzzle.moves[ply]);
        }
        double sum = 0;
        for (const double surprise : surprises) {
            sum += surprise;
        }
        const double first = surprises.front();
        signs.insert(signs.end(),
                     {first, std::sqrt(first), sum, std::sqrt(sum), std::ranges::max(surprises),
                      std::sqrt(surprises.back()), std::sqrt(first) * flag(surprises.size() == 1)});
    }
}

void addFirstMove(std::vector<double>& signs, const Puzzle& puzzle) {
    const Position start = puzzle.start();
    const Move move = puzzle.solution().front();
    const Color side = start.sideToMove();
    const bool checks = start.after(move).inCheck();
    const auto captured = start.capturedBy(move);
    const MoveList moves = legalMoves(start);
    const auto allChecks =
        std::ranges::count_if(moves, [&](Move each) { return start.after(each).inCheck(); });
    signs.insert(signs.end(),
                 {flag(checks && puzzle.moves.size() > 2), flag(captured.has_value()),
                  flag(!checks && !captured), std::sqrt(pointsOf(captured.value_or(PieceType::king))),
                  flag(exchangeValue(start, move) < 0),
                  flag(move.to().relativeTo(side).rank() < move.from().relativeTo(side).rank()),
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
    Bitboard movers;
    Position position = puzzle.before;
    for (std::size_t ply = 0; ply < puzzle.moves.size(); ++ply) {
        const Move move = puzzle.moves[ply];
        if (ply % 2 == 1) {
            quietMoves += flag(!position.capturedBy(move) && !position.after(move).inCheck());
            sacrifices += flag(exchangeValue(position, move) < 0);
            movers = (movers & ~Bitboard(move.from())) | move.to();
        } else if (ply > 0) {
            defences += std::log(countLegalMoves(position));
        }
        position.make(move);
    }
    const std::size_t length = puzzle.moves.size() / 2;
    signs.insert(signs.end(),
                 {flag(length > 1), flag(length > 2), flag(length > 3), std::log(length), defences,
                  std::sqrt(defences), quietMoves, sacrifices, std::sqrt(movers.count())});
}

void addTactic(std::vector<double>& signs, const Puzzle& puzzle) {
    const Tactic tactic = tacticOf(puzzle.start(), puzzle.solution());
    const std::vector<std::string> motifs = decisiveMotifsOf(tactic);
    // Lichess's puzzles of one move are all mates. One that wins a piece is judged by how easy it is to see.
    const bool isLonger = puzzle.moves.size() > 2;
    for (const PuzzleTheme theme : std::span(allPuzzleThemes).first(indexOf(PuzzleTheme::mateIn3) + 1)) {
        const bool applies =
            theme != PuzzleTheme::mateIn1 && (isLonger || theme != PuzzleTheme::hangingPiece);
        signs.push_back(flag(applies && std::ranges::find(motifs, codeOf(theme)) != motifs.end()));
    }
    const bool mates = tactic.outcome.end == LineOutcome::End::mates;
    const int points = isLonger && !mates ? std::clamp(tactic.outcome.points, 0, 9) : 0;
    signs.insert(signs.end(), {flag(isLonger && mates), flag(motifs.empty()), std::sqrt(points)});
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
    addFirstMove(signs, puzzle);
    addLine(signs, puzzle);
    addTactic(signs, puzzle);
    return signs;
}

} // namespace classmate::finding
