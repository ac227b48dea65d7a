#include "core/coach/charge.h"

#include "core/coach/proof.h"
#include "core/endings/tables.h"
#include "core/rules/status.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"
#include "core/tactics/structure.h"

#include <algorithm>

namespace classmate {

namespace {

using End = LineOutcome::End;
using Proof = std::optional<LineOutcome>;

int pointsIn(const Proof& proof) {
    return proof && proof->end == End::open ? proof->points : 0;
}

bool endsWith(const Proof& proof, End end) {
    return proof && proof->end == end;
}

/// Material that is given up for play is no loss, so the score must agree with the count.
bool scoreConfirms(const Assessment& assessment, int points) {
    return assessment.best.score - assessment.played.score >= leastCentipawnsPerPoint * points;
}

bool isClaimed(const Assessment& move, const LineOutcome& proof) {
    const Line& line = proof.wins() ? move.best : move.played;
    return isSure(proof, line.score) && lasts(proof, line);
}

/// A pawn that falls after some moves does not explain a score that falls by several.
bool explainsDrop(const Assessment& move, const LineOutcome& proof) {
    constexpr int mostForPawn = 400;
    const std::size_t plies = proof.line.moves().size();
    return isShown(proof) && isClaimed(move, proof) &&
           (std::abs(proof.points) > 1 || plies <= 2 || move.best.score - move.played.score <= mostForPawn);
}

/// The start of the played line, if it throws a win away and the game is drawn by force.
Proof drawProof(const History& before, const Assessment& assessment, const Proof& played) {
    if (endsWith(played, End::stalemate) || endsWith(played, End::insufficientMaterial)) {
        return played;
    }
    constexpr int level = 15;
    constexpr int winning = 150;
    const std::vector<Move>& moves = assessment.played.moves;
    History after = before;
    after.play(assessment.move());
    if (std::abs(assessment.played.score.value()) > level) {
        return std::nullopt;
    }
    if (statusOf(after) != Status::ongoing) {
        return tallyOf(assessment.before, std::span(moves).first(1));
    }
    const bool checksForEver =
        assessment.played.score == Score() && isPerpetualCheck(after.current(), std::span(moves).subspan(1));
    const LineOutcome draw =
        tallyOf(assessment.before, std::span(moves).first(std::min<std::size_t>(moves.size(), 6)));
    const Board& board = after.current().board();
    const bool isPawnEnding = (officersOf(board, Color::white) | officersOf(board, Color::black)).empty();
    const bool isDrawn =
        (checksForEver || ((isPawnEnding || isInTables(after.current())) && pointsIn(played) == 0)) &&
        moves.size() > 1;
    return isDrawn && assessment.best.score.value() >= winning ? Proof(draw) : std::nullopt;
}

/// A mate in one or two should be seen by everyone, and one in three by those who look. Up to five moves, a
/// mate counts if the game is still a fight without it.
Grade leastGradeForMate(Score mate, Score otherwise) {
    const int moves = std::abs(*mate.mateMoves());
    const bool isFight = otherwise > lostScore && otherwise < -lostScore;
    if (moves <= 2 || (moves <= 5 && isFight)) {
        return Grade::mistake;
    }
    return moves == 3 ? Grade::inaccuracy : Grade::good;
}

std::optional<Charge> mateCharge(const Assessment& move, const Proof& best, const Proof& played) {
    const Score bestScore = move.best.score;
    const Score score = move.played.score;
    if (endsWith(best, End::mates) && bestScore.mateMoves() == 1) {
        return Charge{Reason::missedMate, best, score.isMating() ? Grade::inaccuracy : Grade::mistake};
    }
    if (endsWith(played, End::isMated) && !bestScore.isMated()) {
        return Charge{Reason::allowsMate, played, leastGradeForMate(score, bestScore)};
    }
    if (endsWith(played, End::isMated) && score.mateMoves() == -1) {
        return Charge{Reason::allowsMate, played, Grade::inaccuracy};
    }
    // Losing a piece matters more than a mate that is too far off to see.
    if (endsWith(best, End::mates) && !score.isMating() &&
        (bestScore.mateMoves() <= 3 || pointsIn(played) > -2)) {
        return Charge{Reason::missedMate, best, leastGradeForMate(bestScore, score)};
    }
    return std::nullopt;
}

std::optional<Charge> materialCharge(const Assessment& move, const Proof& best, const Proof& played) {
    constexpr std::size_t plainPlies = 4;
    const int gain = pointsIn(best);
    const int loss = -pointsIn(played);
    if (gain + loss <= 0 || !scoreConfirms(move, gain + loss)) {
        return std::nullopt;
    }
    const bool showsLoss = loss > 0 && explainsDrop(move, *played);
    const bool showsGain = gain > 0 && explainsDrop(move, *best);
    if (!showsLoss && !showsGain) {
        return std::nullopt;
    }
    const bool isLoss = showsLoss && (!showsGain || loss >= gain || (loss >= 2 && gain < 2 * loss));
    const Proof& proof = isLoss ? played : best;
    const bool isGlaring =
        std::abs(proof->points) >= 3 && gain + loss >= 3 && proof->line.moves().size() <= plainPlies;
    return Charge{isLoss ? Reason::losesMaterial : Reason::missedMaterial, proof,
                  isGlaring ? Grade::inaccuracy : Grade::good};
}

/// Whether the loser gives the piece up though nothing makes them, as the engine may for play.
bool isVolunteered(const LineOutcome& swing) {
    const History& line = swing.line;
    const std::size_t prize = plyOfPrize(swing).value_or(0);
    if (prize < 2 || line.moves()[prize - 1].to() != line.moves()[prize].to()) {
        return false;
    }
    const Position& choice = line.positions()[prize - 1];
    const Move gift = line.moves()[prize - 1];
    return !choice.inCheck() && !threatenedMate(choice) && gift.to() != line.moves()[prize - 2].to() &&
           (choice.board().typeOn(gift.from()) == PieceType::pawn
                ? !exchangeReaches(choice, gift, 0) &&
                      !hangingPieces(choice, choice.sideToMove()).contains(gift.from())
                : (hangingPieces(choice, choice.sideToMove()) & ~choice.board().pieces(PieceType::pawn))
                      .empty());
}

/// A bad mistake often shows in a line that is too long or too mixed for `materialCharge`. Then its first
/// loss or gain is the cause, or else the whole of a long line that wins a piece.
std::optional<Charge> partialCharge(const Assessment& move, const Proof& best, const Proof& played) {
    if (move.grade < Grade::mistake) {
        return std::nullopt;
    }
    const Proof loss = firstSwingOf(move.before, move.played, -1);
    const Proof gain = firstSwingOf(move.before, move.best, 1);
    // What the other move loses or wins as well is no difference between them.
    const int lossBeyond =
        -pointsIn(loss) + std::min(0, outcomeOf(move.before, std::array{move.bestMove()}).points);
    const int gainBeyond = pointsIn(gain) - std::max(0, pointsIn(played));
    const bool isLostAnyway = loss && pointsIn(best) < 0 && pivotOf(*best) == pivotOf(*loss);
    const bool showsLoss = loss && lossBeyond > 0 && !isLostAnyway && explainsDrop(move, *loss) &&
                           scoreConfirms(move, lossBeyond);
    const bool showsGain =
        gain && gainBeyond > 0 && explainsDrop(move, *gain) && scoreConfirms(move, gainBeyond);
    const int swing = pointsIn(best) - pointsIn(played);
    const bool isLong = swing >= 2 && scoreConfirms(move, swing);
    if (showsLoss && (lossBeyond >= 2 || !isLong)) {
        return Charge{Reason::losesMaterial, loss};
    }
    if (showsGain && (gainBeyond >= 2 || !isLong)) {
        return Charge{Reason::missedMaterial, gain};
    }
    const auto isWorthItsLength = [&move](const LineOutcome& proof) {
        return startsByForce(proof) && isClaimed(move, proof) &&
               std::ssize(proof.line.moves()) <= 4 + (3 * std::abs(proof.points));
    };
    if (isLong && pointsIn(played) <= -2 && isWorthItsLength(*played)) {
        return Charge{Reason::losesMaterial, played};
    }
    if (isLong && pointsIn(best) >= 2 && isWorthItsLength(*best)) {
        return Charge{Reason::missedMaterial, best};
    }
    // A line that is not plain to see is still the best account, if it is short or starts by force.
    const auto isWorthFollowing = [&](const Proof& proof, int beyond) {
        constexpr std::size_t shortPlies = 6;
        const int mostDrop = 250 + (200 * beyond);
        return proof && beyond > 0 && scoreConfirms(move, beyond) && isClaimed(move, *proof) &&
               move.best.score - move.played.score <= mostDrop &&
               (std::abs(proof->points) == 1
                    ? proof->line.moves().size() <= shortPlies && startsByForce(*proof) &&
                          !isVolunteered(*proof)
                    : proof->line.moves().size() <= shortPlies || isWorthItsLength(*proof));
    };
    if (showsLoss || (!showsGain && !isLostAnyway && isWorthFollowing(loss, lossBeyond))) {
        return Charge{Reason::losesMaterial, loss};
    }
    if (showsGain || isWorthFollowing(gain, gainBeyond)) {
        return Charge{Reason::missedMaterial, gain};
    }
    return std::nullopt;
}

/// A piece that falls only after a long struggle is still the cause, if the scores leave no doubt of it.
std::optional<Charge> farCharge(const Assessment& move) {
    const auto pointsOfSwing = [&move](const Line& line, int sign) {
        return pointsIn(farSwingOf(move.before, line, sign));
    };
    const auto isCause = [&](const Proof& swing, const Line& line, const Line& other, int sign) {
        const int points = sign * pointsIn(swing);
        const int beyond = points - (sign * pointsOfSwing(other, sign));
        return points >= 2 && beyond >= 2 && scoreConfirms(move, 2 * std::min(beyond, 4)) &&
               !isNarrow(*swing, line.score) && tacticIn(*swing) && !isVolunteered(*swing);
    };
    if (move.grade < Grade::mistake) {
        return std::nullopt;
    }
    if (const Proof loss = farSwingOf(move.before, move.played, -1);
        isCause(loss, move.played, move.best, -1)) {
        return Charge{Reason::losesMaterial, loss};
    }
    const Proof gain = farSwingOf(move.before, move.best, 1);
    return isCause(gain, move.best, move.played, 1) ? std::optional(Charge{Reason::missedMaterial, gain})
                                                    : std::nullopt;
}

Grade leastGradeForGift(const LineOutcome& loss) {
    return -loss.points >= pointsOf(PieceType::rook) ? Grade::blunder : Grade::mistake;
}

/// Once a game is decided the scores hardly move, so a piece that is given away is counted on the board.
std::optional<Charge> giveawayCharge(const Assessment& move) {
    constexpr int lost = -500;
    constexpr int hopeless = -1000;
    const Proof giveaway = giveawayOf(move.before, move.move());
    // If the best move gives up as much, the piece could not be saved.
    if (!giveaway || move.played.moves.size() < 2 ||
        outcomeOf(move.before, std::array{move.bestMove()}).points <= giveaway->points) {
        return std::nullopt;
    }
    const bool isTaken = move.played.moves[1].to() == giveaway->line.moves()[1].to();
    const Proof loss = isTaken ? firstSwingOf(move.before, move.played, -1) : std::nullopt;
    if (pointsIn(loss) <= -2 && isShown(*loss) &&
        (scoreConfirms(move, 2) || move.best.score.value() <= lost)) {
        return Charge{Reason::losesMaterial, loss, leastGradeForGift(*loss)};
    }
    // The line may give the piece back at its far end, or pass it over for something better still.
    constexpr std::size_t nearPlies = 6;
    const auto firstMoves = std::span(move.played.moves).first(std::min(nearPlies, move.played.moves.size()));
    const bool isPlain =
        scoreConfirms(move, -2 * giveaway->points) &&
        (isTaken ? outcomeOf(move.before, firstMoves).points < 0 || move.played.score.isMated()
                 : move.played.score.value() <= hopeless);
    return isPlain && isShown(*giveaway)
               ? std::optional(Charge{Reason::losesMaterial, giveaway, leastGradeForGift(*giveaway)})
               : std::nullopt;
}

/// Whether the side that starts the line has lost a piece after two moves each.
bool givesPieceSoon(const History& line) {
    const Color side = line.start().sideToMove();
    const Position& soon = line.positions()[std::min<std::size_t>(4, line.moves().size())];
    return officersOf(soon.board(), side).count() < officersOf(line.start().board(), side).count();
}

/// Whether the played move wins the same piece as the proof of a miss, at once or a move later, and gives no
/// piece for it.
bool winsItToo(const Assessment& move, const LineOutcome& gain, const Proof& played) {
    if (pointsIn(played) > 0 && pointsIn(played) + 2 <= gain.points && givesPieceSoon(played->line)) {
        return false;
    }
    const Square pivot = pivotOf(gain);
    const std::vector<Move>& moves = move.played.moves;
    Position position = move.before;
    for (std::size_t ply = 0; ply < std::min<std::size_t>(moves.size(), 3); position.make(moves[ply++])) {
        if (ply % 2 == 0 && moves[ply].to() == pivot &&
            position.board().at(pivot) == move.before.board().at(pivot) &&
            exchangeReaches(position, moves[ply], gain.points)) {
            return true;
        }
    }
    return false;
}

/// In a lost game, the scores do not tell a loss that is put off from one that is avoided.
bool wasLostAlready(const Assessment& move, const LineOutcome& loss) {
    return move.best.score <= lostScore && !isFault(move.grade) && fallsAfter(move.bestMove(), loss);
}

} // namespace

std::optional<Charge> findCharge(const History& before, const Assessment& move, const Proof& played) {
    const Proof best = proofOf(move.before, move.best);
    std::vector<std::optional<Charge>> charges;
    const bool isWorse = move.played.score < move.best.score;
    const bool isOpen = !move.played.score.isMating() && !move.best.score.isMated();
    const Proof draw = isWorse && isOpen ? drawProof(before, move, played) : std::nullopt;
    // A draw on the spot says more than the mate that was missed.
    if (isWorse && (!draw || draw->line.moves().size() > 1)) {
        charges.push_back(mateCharge(move, best, played));
    }
    if (draw) {
        charges.emplace_back(Charge{Reason::allowsDraw, draw});
    }
    if (isOpen) {
        const auto gift = giveawayCharge(move);
        const auto material = materialCharge(move, best, played);
        // A gain that was missed is the lesson, if it is twice what was given away.
        if (gift && material && material->proof->points >= -2 * gift->proof->points) {
            charges.emplace_back(Charge{material->reason, material->proof, gift->leastGrade});
        }
        charges.insert(charges.end(), {gift, material, partialCharge(move, best, played), farCharge(move),
                                       Charge{Reason::positional}});
    }
    const auto found = std::ranges::find_if(charges, [&](const auto& charge) {
        return charge && isFault(std::max(move.grade, charge->leastGrade)) &&
               (charge->reason != Reason::missedMaterial || !winsItToo(move, *charge->proof, played)) &&
               (charge->reason != Reason::losesMaterial || !wasLostAlready(move, *charge->proof));
    });
    return found == charges.end() ? std::nullopt : *found;
}

} // namespace classmate
