#include "core/coach/proof.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"
#include "core/tactics/structure.h"

namespace classmate {
namespace {

using End = LineOutcome::End;

/// The far end of a line has hardly been searched.
constexpr std::size_t trustedPlies = 10;

/// Whether the captures that were played out are those that the engine would make.
bool agreesWith(const LineOutcome& outcome, std::span<const Move> moves) {
    const auto [ours, theirs] = std::ranges::mismatch(outcome.line.moves(), moves);
    return ours == outcome.line.moves().end() || theirs == moves.end();
}

/// Whether the engine goes on by capturing back, though that changes nothing in the end.
bool isMidTrade(const LineOutcome& outcome, std::span<const Move> moves) {
    const std::size_t plies = outcome.line.moves().size();
    return plies < moves.size() && moves[plies].to() == moves[plies - 1].to();
}

/// The engine does not care what a pawn becomes if it is captured at once, but a learner would wonder.
std::vector<Move> withPlainPromotions(Position position, std::vector<Move> moves) {
    for (std::size_t ply = 0; ply + 1 < moves.size(); position.make(moves[ply++])) {
        const Move move = moves[ply];
        const Move queening = Move::promoting(move.from(), move.to(), PieceType::queen);
        if (move.promotion() && moves[ply + 1].to() == move.to() &&
            isLegal(position.after(queening), moves[ply + 1])) {
            moves[ply] = queening;
        }
    }
    return moves;
}

std::vector<LineOutcome> quietMomentsOf(const Position& start, std::span<const Move> moves,
                                        std::size_t mostPlies = trustedPlies) {
    const std::size_t plies = std::min(moves.size(), mostPlies);
    std::vector<LineOutcome> moments;
    for (std::size_t length = 1; length <= plies;) {
        LineOutcome outcome = outcomeOf(start, moves.first(length));
        const bool agrees = agreesWith(outcome, moves) && !isMidTrade(outcome, moves);
        const std::size_t next = agrees ? outcome.line.moves().size() + 1 : length + 1;
        if (agrees && outcome.end != End::mates && outcome.end != End::isMated) {
            moments.push_back(std::move(outcome));
        }
        length = next;
    }
    return moments;
}

/// Whether the loser could make up for the whole loss by answering the line's last capture with another.
bool isUndoneByRecapture(const LineOutcome& outcome) {
    const History& line = outcome.line;
    std::size_t plies = line.moves().size();
    while (plies > 0 && !line.positions()[plies - 1].capturedBy(line.moves()[plies - 1])) {
        --plies;
    }
    const Position& position = line.positions()[plies];
    const bool isLosersTurn = plies > 0 && (plies % 2 == 1) == (outcome.points > 0);
    return isLosersTurn && std::ranges::any_of(noisyMoves(position), [&](Move reply) {
               return reply.to() == line.moves()[plies - 1].to() &&
                      outcomeOf(position, std::array{reply}).points >= std::abs(outcome.points);
           });
}

/// A quiet moment may come long after the gain, because a capture stayed on offer that the engine did not
/// want. This cuts the moment back to the first lull with the same count, give or take a pawn that falls
/// later. A single pawn that could simply be taken back proves nothing.
std::optional<LineOutcome> shortened(const LineOutcome& moment) {
    const History& line = moment.line;
    const int sign = moment.points > 0 ? 1 : -1;
    for (std::size_t plies = 1; plies < line.moves().size(); ++plies) {
        const bool isLull = pointsTakenBy(line.positions()[plies], line.moves()[plies]) == 0;
        LineOutcome sofar = tallyOf(line.start(), line.moves().first(plies));
        const int size = sign * sofar.points;
        const bool isSame =
            sofar.points == moment.points && sofar.taken == moment.taken && sofar.given == moment.given;
        const int more = (sign * moment.points) - size;
        const std::vector<PieceType>& won = sign > 0 ? sofar.taken : sofar.given;
        const std::vector<PieceType>& wonInAll = sign > 0 ? moment.taken : moment.given;
        const bool lacksOnlyPawns = size >= 2 && more >= -1 && more <= 2 && size + more >= 2 &&
                                    won.size() == 1 && std::ranges::count(wonInAll, won.front()) > 0;
        if (isLull && (isSame || lacksOnlyPawns) && !isUndoneByRecapture(sofar)) {
            return sofar;
        }
    }
    return std::abs(moment.points) == 1 && isUndoneByRecapture(moment) ? std::nullopt : std::optional(moment);
}

/// A moment tells the story if it holds half of the final gain or its biggest piece, and little of it is
/// given back later.
bool tellsTheStory(std::span<const LineOutcome> fromThere) {
    const int points = fromThere.front().points;
    const int sign = points > 0 ? 1 : -1;
    const int size = sign * points;
    const int mustStay = size - (size / 3);
    const auto biggest = [sign](const LineOutcome& outcome) {
        const std::vector<PieceType>& won = sign > 0 ? outcome.taken : outcome.given;
        return (sign > 0 ? outcome.promoted : outcome.conceded)
            .value_or(won.empty() ? PieceType::pawn : won.front());
    };
    const bool holdsMost =
        2 * size >= sign * fromThere.back().points ||
        (size == pointsOf(biggest(fromThere.back())) && size == pointsOf(biggest(fromThere.front())));
    return size > 0 && holdsMost && std::ranges::all_of(fromThere, [=](const LineOutcome& later) {
               return sign * later.points >= mustStay;
           });
}

/// The first moment at which the side of that sign has won so much, and keeps at least half of what it has.
std::optional<LineOutcome> firstLasting(const std::vector<LineOutcome>& moments, int sign, int least) {
    for (auto moment = moments.begin(); moment != moments.end(); ++moment) {
        const int size = sign * moment->points;
        const auto keepsHalf = [=](const LineOutcome& later) {
            return later.end == End::open && 2 * sign * later.points >= size;
        };
        if (size >= least && std::all_of(moment, moments.end(), keepsHalf)) {
            return shortened(*moment);
        }
    }
    return std::nullopt;
}

/// Whether the capture two plies after `first` is possible only because of a free choice in between.
bool isOffered(const History& line, std::size_t first) {
    if (first + 2 >= line.moves().size()) {
        return false;
    }
    const Position& choice = line.positions()[first + 1];
    const Move reply = line.moves()[first + 1];
    const Bitboard hanging = hangingPieces(choice, choice.sideToMove());
    return !choice.inCheck() && !choice.capturedBy(reply) && !threatenedMate(choice) &&
           !hanging.intersects(reply.from() | line.moves()[first + 2].to());
}

/// What the side to move has lost, net, in the run of captures and promotions that ends with a capture in
/// this position.
int pointsOwed(const History& history) {
    const Color side = history.current().sideToMove();
    std::size_t calm = history.moves().size();
    if (calm == 0 || !history.positions()[calm - 1].capturedBy(*history.lastMove())) {
        return 0;
    }
    const auto isNoisy = [&history](std::size_t ply) {
        return history.positions()[ply].capturedBy(history.moves()[ply]) || history.moves()[ply].promotion();
    };
    while (calm > 0 && isNoisy(calm - 1)) {
        --calm;
    }
    const auto lostSince = [&](std::size_t ply) {
        return materialLead(history.positions()[ply].board(), side) -
               materialLead(history.current().board(), side);
    };
    // An earlier gain does not turn the second half of a trade into another.
    return std::max(lostSince(calm), lostSince(history.moves().size() - 1));
}

/// How much more the winner's score is than its material at the start.
int shiftOf(const LineOutcome& proof, Score score) {
    const Position& start = proof.line.start();
    const int shift = score - Score::centipawns(100 * materialLead(start.board(), start.sideToMove()));
    return proof.points > 0 ? shift : -shift;
}

} // namespace

std::optional<LineOutcome> proofOf(const Position& start, const Line& line) {
    const std::vector<Move> moves = withPlainPromotions(start, line.moves);
    if (line.score.isMate()) {
        LineOutcome outcome = outcomeOf(start, moves);
        const bool shown = outcome.end == (line.score.isMating() ? End::mates : End::isMated);
        return shown ? std::optional(std::move(outcome)) : std::nullopt;
    }
    const std::vector<LineOutcome> moments = quietMomentsOf(start, moves);
    if (!moments.empty() && moments.back().end != End::open) {
        constexpr int drawn = 20;
        return std::abs(line.score.value()) <= drawn ? std::optional(moments.back()) : std::nullopt;
    }
    for (auto moment = moments.begin(); moment != moments.end(); ++moment) {
        if (tellsTheStory({moment, moments.end()})) {
            return shortened(*moment);
        }
    }
    return std::nullopt;
}

std::optional<LineOutcome> firstSwingOf(const Position& start, const Line& line, int sign) {
    return firstLasting(quietMomentsOf(start, withPlainPromotions(start, line.moves)), sign, 1);
}

std::optional<LineOutcome> farSwingOf(const Position& start, const Line& line, int sign) {
    const std::vector<LineOutcome> moments =
        quietMomentsOf(start, withPlainPromotions(start, line.moves), followedPlies);
    // A pawn that falls on the way to a piece is not what the line comes to.
    return moments.empty() ? std::nullopt
                           : firstLasting(moments, sign, sign * moments.back().points >= 3 ? 2 : 1);
}

bool scoreBearsOut(const LineOutcome& proof, Score score) {
    return proof.end != End::open ||
           shiftOf(proof, score) >= leastCentipawnsPerPoint * std::abs(proof.points);
}

bool isSure(const LineOutcome& proof, Score score) {
    // Another engine's score differs by about this much.
    constexpr int doubt = 35;
    const int points = std::abs(proof.points);
    const int shift = shiftOf(proof, score);
    if (proof.end != End::open || shift >= (leastCentipawnsPerPoint * points) + doubt) {
        return true;
    }
    const History& line = proof.line;
    for (std::size_t ply = proof.points > 0 ? 0 : 1; ply < line.moves().size(); ply += 2) {
        if (pointsTakenBy(line.positions()[ply], line.moves()[ply]) == 0 &&
            !line.positions()[ply + 1].inCheck()) {
            return false;
        }
    }
    return shift >= 0 || points >= 3;
}

bool lasts(const LineOutcome& proof, const Line& line) {
    return scoreBearsOut(proof, line.score) || farSwingOf(proof.line.start(), line, proof.wins() ? 1 : -1);
}

bool isNarrow(const LineOutcome& proof, Score score) {
    // Searches differ more, the bigger the lead is.
    const int doubt = 75 + (std::abs(score.value()) / 5);
    return proof.end == End::open && !score.isMate() &&
           shiftOf(proof, score) < (leastCentipawnsPerPoint * std::abs(proof.points)) + doubt;
}

bool isGain(const LineOutcome& proof, Score score) {
    // A capture that is over at once is plain to count, unless the engine only puts off capturing back.
    const History& line = proof.line;
    const bool isCounted =
        line.moves().size() <= 2 && outcomeOf(line.start(), line.moves().first(1)).points >= proof.points;
    return proof.wins() && (isCounted || scoreBearsOut(proof, score)) && isSure(proof, score);
}

bool deservesPraise(const LineOutcome& proof, const Line& line) {
    constexpr int mostOfPawn = 90;
    // In a losing position, a pawn is left to be taken because there is more to win.
    constexpr Score losing = Score::centipawns(-400);
    const bool isPawnWon = shiftOf(proof, line.score) >= mostOfPawn && line.score > losing;
    return isGain(proof, line.score) && lasts(proof, line) &&
           (proof.end != End::open || proof.points > 1 || isPawnWon);
}

std::optional<LineOutcome> threatIn(const Position& passed, const Line& line, int costOfPassing) {
    constexpr int leastPerPoint = 60;
    auto proof = proofOf(passed, line);
    return proof && proof->wins() && costOfPassing >= leastPerPoint * std::max(1, proof->points)
               ? proof
               : std::nullopt;
}

std::vector<PlacedPiece> checksIn(Position position, const Line& line, Color side) {
    constexpr std::size_t plies = 8;
    std::vector<PlacedPiece> checks;
    for (const Move move : std::span(line.moves).first(std::min(line.moves.size(), plies))) {
        position.make(move);
        if (position.sideToMove() != side && position.inCheck()) {
            checks.push_back(placedOn(position.board(), position.checkers().first()));
        }
    }
    return checks;
}

bool isPerpetualCheck(Position position, std::span<const Move> moves) {
    constexpr std::size_t plies = 7;
    for (std::size_t ply = 0; ply < std::min(plies, moves.size()); ++ply) {
        position.make(moves[ply]);
        if (ply % 2 == 0 && !position.inCheck()) {
            return false;
        }
    }
    return moves.size() >= 3;
}

Square pivotOf(const LineOutcome& proof) {
    const History& line = proof.line;
    if (proof.end != End::open) {
        return line.current().board().king(line.current().sideToMove());
    }
    std::pair biggest(0, line.moves().front().to());
    for (std::size_t ply = proof.points > 0 ? 0 : 1; ply < line.moves().size(); ply += 2) {
        if (const int points = pointsTakenBy(line.positions()[ply], line.moves()[ply]);
            points > biggest.first) {
            biggest = {points, line.moves()[ply].to()};
        }
    }
    return biggest.second;
}

std::optional<std::size_t> plyOfPrize(const LineOutcome& proof) {
    const History& line = proof.line;
    const std::vector<PieceType>& won = proof.points > 0 ? proof.taken : proof.given;
    std::optional<std::size_t> prize;
    for (std::size_t ply = proof.points > 0 ? 0 : 1; ply < line.moves().size() && !won.empty(); ply += 2) {
        const Move move = line.moves()[ply];
        const auto isEvenTradeWith = [&](std::size_t other) {
            return other < line.moves().size() && line.moves()[other].to() == move.to() &&
                   pointsTakenBy(line.positions()[other], line.moves()[other]) == pointsOf(won.front());
        };
        // Of several such captures, the prize is the first that is not half of a trade.
        if (line.positions()[ply].capturedBy(move) == won.front()) {
            prize = ply;
            if (!isEvenTradeWith(ply + 1) && (ply == 0 || !isEvenTradeWith(ply - 1))) {
                break;
            }
        }
    }
    return prize;
}

Square originOf(const History& line, std::size_t ply, Square square) {
    while (ply-- > 0) {
        const Board& was = line.positions()[ply].board();
        const Board& now = line.positions()[ply + 1].board();
        const Piece piece = now.pieceOn(square);
        if (was.at(square) != piece) {
            // A rook that has castled is not the piece of its move.
            square =
                line.moves()[ply].castling()
                    ? (was.pieces(piece.color, piece.type) & ~now.pieces(piece.color, piece.type)).first()
                    : line.moves()[ply].from();
        }
    }
    return square;
}

bool fallsAfter(Move other, const LineOutcome& loss) {
    const Position& start = loss.line.start();
    const Square pivot = pivotOf(loss);
    const Position after = start.after(other);
    return pivot != loss.line.moves().front().to() && pivot != other.to() &&
           std::ranges::any_of(noisyMoves(after), [&](Move capture) {
               return capture.to() == pivot &&
                      exchangeReaches(after, capture, std::max(1, pointsTakenBy(start, other) - loss.points));
           });
}

bool isPlainToSee(const LineOutcome& proof) {
    if (proof.end != End::open || proof.points == 0) {
        return true;
    }
    const History& line = proof.line;
    const std::size_t first = proof.points > 0 ? 0 : 1;
    int moves = 0;
    int quietMoves = 0;
    for (std::size_t ply = first; ply < line.moves().size(); ply += 2) {
        // Capturing back takes no foresight.
        const bool takesBack = ply > first && line.moves()[ply].to() == line.moves()[ply - 1].to();
        moves += takesBack ? 0 : 1;
        quietMoves += isForcing(line.positions()[ply], line.moves()[ply]) ? 0 : 1;
    }
    const int points = std::abs(proof.points);
    if (points == 1 && isOffered(line, first)) {
        return false;
    }
    const int mostQuietMoves = points >= 3 ? 1 : 0;
    return moves <= std::min(points + 1, 4) && quietMoves <= mostQuietMoves;
}

bool isPlainToSee(const Tactic& tactic) {
    const auto finding = tactic.mainFinding();
    return isPlainToSee(tactic.outcome) ||
           (finding && finding->ply == 0 &&
            tactic.outcome.line.moves().size() <= (tactic.outcome.points > 1 ? 9U : 4U));
}

std::optional<Tactic> tacticIn(const LineOutcome& proof) {
    if (proof.wins()) {
        return tacticOf(proof);
    }
    if (!proof.loses() || proof.line.moves().size() < 2) {
        return std::nullopt;
    }
    const History& line = proof.line;
    Tactic tactic = tacticOf(tallyOf(line.positions()[1], line.moves().subspan(1)));
    // To complete an even trade is not to take a piece that was left unprotected.
    std::erase_if(tactic.findings, [&line](const Finding& finding) {
        const auto* hanging = std::get_if<HangingPiece>(&finding.motif);
        return hanging != nullptr && hanging->victim.square == line.moves()[0].to() &&
               pointsTakenBy(line.start(), line.moves()[0]) >= pointsOf(hanging->victim.type);
    });
    return tactic;
}

bool isShown(const LineOutcome& proof) {
    const auto tactic = tacticIn(proof);
    return tactic && isPlainToSee(*tactic);
}

bool isForcing(const Position& before, Move move) {
    const Position after = before.after(move);
    const Color them = after.sideToMove();
    return pointsTakenBy(before, move) > 0 || after.inCheck() || threatenedMate(after) ||
           (hangingPieces(after, them) & ~hangingPieces(before, them)).any() ||
           passedPawns(after.board(), before.sideToMove()).contains(move.to());
}

bool startsByForce(const LineOutcome& proof) {
    const std::size_t first = proof.wins() ? 0 : 1;
    return isForcing(proof.line.positions()[first], proof.line.moves()[first]);
}

std::optional<LineOutcome> giveawayOf(const Position& before, Move move) {
    LineOutcome outcome = outcomeOf(before, std::array{move});
    const bool losesPiece = outcome.end == End::open && outcome.points <= -2 && !outcome.given.empty() &&
                            outcome.given.front() != PieceType::pawn;
    return losesPiece ? std::optional(std::move(outcome)) : std::nullopt;
}

bool onlyTakesBack(const History& history, const LineOutcome& proof) {
    return proof.end == End::open && proof.points > 0 && proof.points <= pointsOwed(history) &&
           proof.line.moves().front().to() == history.lastMove()->to();
}

} // namespace classmate
