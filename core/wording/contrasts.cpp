#include "core/wording/contrasts.h"

#include "core/coach/proof.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"
#include "core/tactics/structure.h"
#include "core/wording/ideas.h"
#include "core/wording/steps.h"
#include "core/wording/upshots.h"

#include <algorithm>

namespace classmate {

namespace {

/// How the move changes who stands better.
QString standingTitle(const Assessment& fault, Voice voice) {
    const Score edge = Score::centipawns(fault.grade == Grade::blunder ? 80 : 120);
    const Score decisive = Score::centipawns(400);
    if (fault.grade < Grade::mistake) {
        return voice == Voice::tried ? Words::tr("There is a stronger move")
                                     : Words::tr("There was a stronger move");
    }
    if (fault.played.score <= -decisive && fault.best.score > Score::centipawns(-250)) {
        return Words::tr("That gives the other side a winning position");
    }
    if (fault.played.score <= -edge && fault.best.score >= edge) {
        return Words::tr("That hands your advantage to the other side");
    }
    if (fault.played.score <= -edge) {
        return fault.best.score > -edge ? Words::tr("That gives the other side the advantage")
                                        : Words::tr("That makes a hard position harder");
    }
    if (fault.best.score < edge) {
        return Words::tr("That makes things easier for the other side");
    }
    return fault.played.score <= Score() ? Words::tr("That gives away your advantage")
                                         : Words::tr("That gives away much of your advantage");
}

bool meetsDanger(const Idea& idea) {
    using enum Idea::Kind;
    return std::ranges::count(
               std::array{escapes, defends, shields, makesRoom, preventsMate, parriesAttack, parries},
               idea.kind) > 0;
}

/// For an answer that does no more than defend.
QString defenceLead(const Assessment& fault) {
    const Position after = fault.before.after(fault.move());
    const Color them = after.sideToMove();
    if (after.inCheck()) {
        return Words::tr("The check is easy to answer:");
    }
    return (hangingPieces(after, them) & ~hangingPieces(fault.before, them)).any()
               ? Words::tr("Its threat is easy to answer:")
               : Words::tr("It gives the other side time for this:");
}

/// For a move that brings about an even trade of pieces, which the better move does not.
QString describeTrade(const Assessment& fault, Color learner) {
    const auto tradeIn = [&fault](const Line& line) -> std::optional<PlacedPiece> {
        const Move move = line.moves.front();
        const bool isOffer = fault.before.capturedBy(move) <= PieceType::pawn;
        if (line.moves.size() < 3 || line.moves[1].to() != move.to() ||
            (isOffer && line.moves[2].to() != move.to()) ||
            (fault.recent && fault.recent->lastMove() && fault.recent->lastMove()->to() == move.to() &&
             fault.before.halfmoveClock() == 0)) {
            return std::nullopt;
        }
        const PlacedPiece other =
            placedOn(fault.before.board(), isOffer ? line.moves[1].from() : move.captureSquare());
        const bool isEven = pointsOf(other.type) == pointsOf(fault.before.board().typeOn(move.from()));
        return isEven && other.type != PieceType::pawn ? std::optional(other) : std::nullopt;
    };
    const auto other = tradeIn(fault.played);
    constexpr int mostForTrade = 250;
    if (!other || tradeIn(fault.best) || fault.best.score - fault.played.score > mostForTrade) {
        return {};
    }
    const Board& board = fault.before.board();
    const Square from = fault.move().from();
    const bool isFurtherUp = rankFor(learner, from) >= 5 && rankFor(opposite(learner), other->square) <= 3;
    QString sentence = Words::tr("It trades {the %1} for {the %2}, and here that helps the other side.");
    if (other->type == PieceType::queen && materialLead(board, learner) <= 0 && fault.best.score > Score() &&
        !kingMayRoam(board, opposite(learner))) {
        sentence = Words::tr("It lets the queens be traded. Without them, the other king has less to fear.");
    } else if (isFurtherUp || scopeOf(board, other->square).count() + 2 <= scopeOf(board, from).count()) {
        sentence = Words::tr("It trades {the %1} for {the %2}, which was doing less.");
    } else if (materialLead(board, learner) < 0) {
        sentence = Words::tr("It trades {the %1} for {the %2}. Trades help the side that has more.");
    }
    return phrase(sentence, {placedOn(board, from), *other}, {board.pieces(learner), from});
}

/// What a move gives up for good, or for now, where there is nothing more to say against it.
QString describeConcession(const Assessment& fault) {
    const Move move = fault.move();
    const Color us = fault.before.sideToMove();
    const Board& was = fault.before.board();
    const Board now = fault.before.after(move).board();
    const PieceType mover = was.typeOn(move.from());
    if (fault.before.capturedBy(move) || move.promotion() || mover == PieceType::king ||
        kingMayRoam(was, us)) {
        return {};
    }
    if (mover != PieceType::pawn) {
        return scopeOf(now, move.to()).count() + 2 <= scopeOf(was, move.from()).count()
                   ? phrase(Words::tr("On %2, {your %1} has less room than before."), {mover, move.to()})
                   : QString();
    }
    const Bitboard holes = was.attacksFrom(move.from()) & ~pawnReach(now, us);
    return holes.empty() ? QString()
                         : phrase(Words::tr("Pawns cannot go back, so none of yours can guard %1 any more."),
                                  {std::ranges::min(holes, {}, stepsToCentre)});
}

bool hasCheck(const Position& position, Move move) {
    return isLegal(position, move) && position.after(move).inCheck();
}

/// Why the other side's answer would not be the same after the better move.
QString describeRemedy(const Comment& fault, Color learner) {
    const Assessment& move = fault.assessment;
    const Position& punished = fault.answer->line.start();
    const Move answer = fault.answer->line.moves().front();
    const Position position = move.before.after(move.bestMove());
    const Move best = move.bestMove();
    const std::vector<Move>& played = move.played.moves;
    const bool actsLater = played.size() > 3 && played[3].from() == best.to() &&
                           played[1].to() != best.to() && played[3].to() != played[2].to();
    if (move.before.capturedBy(best) && move.move().to() != best.to() &&
        ((best.to() == answer.from() && answer.to() != move.move().to()) || actsLater)) {
        return aboutMove(Words::tr("That gets rid of {the %3}, which would cause the trouble."), move.before,
                         best);
    }
    if (answer.to() == best.to() && !punished.capturedBy(answer) && !move.before.capturedBy(best) &&
        !move.proof && punished.board().typeOn(answer.from()) == PieceType::pawn &&
        !isLegal(position, answer)) {
        return phrase(Words::tr("That takes %2 first, so {the %1} cannot go there."),
                      {placedOn(punished.board(), answer.from()), answer.to()},
                      namingFor(punished.board(), learner));
    }
    if (position.inCheck() || answer.to() == move.move().to() || answer.to() == move.bestMove().to() ||
        answer.to() == move.bestMove().from() || !isLegal(position, answer) ||
        (move.best.moves.size() > 1 && move.best.moves[1] == answer)) {
        return {};
    }
    const bool isCheck = punished.after(answer).inCheck();
    if (!isCheck && !punished.capturedBy(answer) && fault.answer->force < Story::Force::lastingEdge &&
        (move.proof || !position.board().attacksFrom(best.to()).contains(answer.to()))) {
        return {};
    }
    if (exchangeReaches(punished, answer, 0) && !exchangeReaches(position, answer, 0)) {
        return aboutMove(position.capturedBy(answer) ? Words::tr("Then {the %1} cannot safely take on %2.")
                                                     : Words::tr("Then {the %1} cannot safely go to %2."),
                         position, answer, learner);
    }
    // Where only the played move walks into the check, any other avoids it.
    if (isCheck && !hasCheck(position, answer) &&
        (move.before.inCheck() || hasCheck(move.before.after(Move::null()), answer))) {
        return aboutMove(Words::tr("Then {the %1} has no check on %2."), position, answer, learner);
    }
    return {};
}

/// What a sketch with several captures comes to. `moves` start with one of the side that it is said for.
QString describeBalance(const Story& story, const Position& start, std::span<const Move> moves, Voice voice) {
    const LineOutcome tally = tallyOf(start, moves);
    const int captures = (start.board().occupied().count() - tally.line.current().board().occupied().count());
    const bool isOwn = story.line.start() == start;
    if (story.force != Story::Force::gain || captures < 2 || tally.promoted || tally.conceded ||
        voice == Voice::opponent || tally.points == 0 || (tally.points > 0) != isOwn) {
        return {};
    }
    if (isOwn) {
        return phrase(tally.given.empty() ? Words::tr("Played like this, you win {a %1}.")
                                          : Words::tr("Played like this, you win {a %1} for {a %2}."),
                      {tally.taken, tally.given});
    }
    return phrase(tally.taken.empty() ? Words::tr("Played like this, you lose {a %1}.")
                                      : Words::tr("Played like this, you lose {a %1} for {a %2}."),
                  {tally.given, tally.taken});
}

QString describeOutlook(const std::optional<Upshot>& upshot, Color learner, Voice voice) {
    return upshot && voice != Voice::opponent ? describeUpshot(*upshot, learner) : QString();
}

/// For a king that the better move keeps nearer to a passed pawn, which runs in the played line.
QString describeRace(const Assessment& fault) {
    const Color us = fault.before.sideToMove();
    const Board& board = fault.before.board();
    const Square king = fault.before.after(fault.move()).board().king(us);
    const Square betterKing = fault.before.after(fault.bestMove()).board().king(us);
    const std::vector<Move>& moves = fault.played.moves;
    for (std::size_t ply = 1; ply < std::min<std::size_t>(moves.size(), 4); ply += 2) {
        const Square pawn = moves[ply].from();
        const auto filesTo = [pawn](Square from) {
            return std::abs(indexOf(from.file()) - indexOf(pawn.file()));
        };
        if (kingMayRoam(board, us) && passedPawns(board, opposite(us)).contains(pawn) &&
            filesTo(king) > std::max(1, filesTo(betterKing))) {
            return phrase(Words::tr("Your king is needed nearer to {the %1}, which wants to become a queen."),
                          {placedOn(board, pawn)});
        }
    }
    return {};
}

/// What the move has to do with that reply, where that is not plain from the reply itself.
QString describeSlip(const Assessment& fault, Move reply) {
    const Move move = fault.move();
    const Board& was = fault.before.board();
    const Position after = fault.before.after(move);
    const bool isBlow = after.capturedBy(reply) || after.after(reply).inCheck() ||
                        (was.typeOn(reply.from()) != PieceType::king &&
                         (fault.proof || was.typeOn(move.from()) == PieceType::pawn));
    if (reply.to() == move.to() || move.castling() || !isBlow) {
        return {};
    }
    const PlacedPiece mover = placedOn(was, move.from());
    const Naming yours{.yours = move.from(), .alone = move.from()};
    if (between(reply.from(), reply.to()).contains(move.from()) &&
        was.typeOn(reply.from()) != PieceType::pawn) {
        return phrase(Words::tr("By leaving %2, {the %1} opens a line for the other side."),
                      {mover, move.from()}, yours);
    }
    if (fault.before.inCheck()) {
        return {};
    }
    for (const Square guard : was.attackers(reply.to(), fault.before.sideToMove()) & ~Bitboard(move.from())) {
        if (after.capturedBy(reply) && pinnerOf(after.board(), guard) && !pinnerOf(was, guard)) {
            return phrase(Words::tr("Now {the %1} is pinned to your king, so it no longer guards %2."),
                          {placedOn(was, guard), reply.to()}, {.yours = guard});
        }
    }
    const bool isMate = fault.reason == Reason::allowsMate;
    const bool takes = after.capturedBy(reply) && reply.captureSquare() == reply.to();
    const Position passed = fault.before.after(Move::null());
    const Color us = fault.before.sideToMove();
    const bool addsGuard =
        controlOf(after.board(), reply.to(), us).count() > controlOf(was, reply.to(), us).count();
    if (isMate ? threatenedMate(fault.before) == reply
               : takes && !addsGuard && (fault.proof || !fault.before.capturedBy(move)) &&
                     pointsTakenBy(fault.before, move) < pointsTakenBy(after, reply) &&
                     isLegal(passed, reply) && exchangeValue(passed, reply) > 0) {
        return isMate ? Words::tr("Checkmate was already threatened, and this move does not stop it.")
                      : phrase(Words::tr("{The %1} was already in danger, and this move does not help."),
                               {placedOn(was, reply.to())}, {.yours = reply.to()});
    }
    const bool dropsGuard = controlOf(was, reply.to(), us).direct.contains(move.from()) &&
                            !after.board().attacksFrom(move.to()).contains(reply.to());
    if (dropsGuard &&
        (!isLegal(passed, reply) || exchangeValue(passed, reply) < exchangeValue(after, reply))) {
        return phrase(Words::tr("{The %1} no longer guards %2."), {mover, reply.to()}, yours);
    }
    return {};
}

/// What the move stops doing, where a later capture or check of the answer profits from that.
QString describeNeglect(const Assessment& fault, const History& answer) {
    const Move move = fault.move();
    const Board& was = fault.before.board();
    const Board better = fault.before.after(fault.bestMove()).board();
    const Color them = answer.start().sideToMove();
    const Square keeper = fault.bestMove().from() == move.from() ? fault.bestMove().to() : move.from();
    const Bitboard unguarded = was.attacksFrom(move.from()) & better.attacksFrom(keeper) &
                               ~answer.start().board().attacksFrom(move.to()) & ~Bitboard(move.to());
    for (std::size_t ply = 2; ply < answer.moves().size() && !move.castling(); ply += 2) {
        // What comes after a piece has fallen is no cause of it.
        if (tallyOf(answer.start(), answer.moves().first(ply)).points >= pointsOf(PieceType::knight)) {
            break;
        }
        const Move blow = answer.moves()[ply];
        if (capturesBackAt(answer, ply) ||
            (!answer.positions()[ply].capturedBy(blow) && !answer.positions()[ply + 1].inCheck())) {
            continue;
        }
        const bool isBeyondKing = was.typeOn(move.from()) == PieceType::king &&
                                  answer.positions()[ply + 1].board().attackers(blow.to(), them).any();
        if (unguarded.contains(blow.to()) && !isBeyondKing) {
            return phrase(Words::tr("{The %1} no longer guards %2."), {placedOn(was, move.from()), blow.to()},
                          {.yours = move.from(), .alone = move.from()});
        }
        if (fault.before.capturedBy(move) == PieceType::pawn && move.to() != fault.bestMove().to() &&
            between(blow.from(), blow.to()).contains(move.to())) {
            return phrase(Words::tr("Taking on %1 opens a line for the other side."), {move.to()});
        }
    }
    return {};
}

/// Whether the point of the better move is to save the very thing that the fault's proof loses.
bool meetsTheLoss(const Comment& fault) {
    const auto point = fault.better->points.find(0);
    if (point == fault.better->points.end() || !meetsDanger(point->second)) {
        return false;
    }
    const Idea& idea = point->second;
    const LineOutcome& proof = *fault.assessment.proof;
    const auto prize = plyOfPrize(proof);
    if (idea.kind == Idea::Kind::preventsMate || idea.kind == Idea::Kind::parriesAttack) {
        return true;
    }
    return prize && proof.end == LineOutcome::End::open &&
           idea.squares.intersects(originOf(proof.line, *prize, proof.line.moves()[*prize].captureSquare()) |
                                   proof.line.moves()[1].to());
}

QString describeAnswer(const Comment& fault, Voice voice) {
    const Assessment& move = fault.assessment;
    const auto moves = std::span(move.played.moves).first(fault.answer->line.moves().size() + 1);
    // A total would blame the move for what the better one loses too.
    const Position better = move.before.after(move.bestMove());
    const bool isLostAnyway = isLegal(better, moves[1]) && exchangeReaches(better, moves[1], 1);
    const QString balance =
        isLostAnyway ? QString() : describeBalance(*fault.answer, move.before, moves, voice);
    return joined({tellSketch(*fault.answer, learnerOf(move, voice)), balance,
                   describeOutlook(fault.upshots.harm, learnerOf(move, voice), voice)});
}

} // namespace

Color learnerOf(const Assessment& move, Voice voice) {
    return voice == Voice::opponent ? opposite(move.before.sideToMove()) : move.before.sideToMove();
}

QString describeCause(const Assessment& fault, const History& answer) {
    for (const QString& cause :
         {describeSlip(fault, answer.moves().front()), describeRace(fault), describeNeglect(fault, answer)}) {
        if (!cause.isEmpty()) {
            return cause;
        }
    }
    return {};
}

bool losesTheSamePiece(const Assessment& fault) {
    if (fault.reason != Reason::losesMaterial) {
        return false;
    }
    const Square pivot = pivotOf(*fault.proof);
    const std::vector<Move>& moves = fault.best.moves;
    return officersOf(fault.before.board(), fault.before.sideToMove()).contains(pivot) &&
           fault.move().from() != pivot && moves[0].from() != pivot && moves.size() > 1 &&
           moves[1].to() == pivot && exchangeReaches(fault.before.after(moves[0]), moves[1], 2) &&
           outcomeOf(fault.before, std::span(moves).first(2)).points <= 1;
}

QString describeFlaws(const Comment& fault) {
    QStringList sentences;
    for (const Idea& idea : fault.ideas) {
        if (!idea.isServed() && sentences.size() < 2) {
            sentences << explainIdea(idea).sentence;
        }
    }
    return joined(sentences);
}

QString describeBetterMove(const Comment& fault, Voice voice) {
    if (!fault.better) {
        return {};
    }
    const Assessment& move = fault.assessment;
    const Color learner = learnerOf(move, voice);
    //: %1 is a move in words, such as "the knight to f3".
    const QString named = Words::tr("Better: %1.").arg(nameInWords(move.before, move.bestMove()));
    if (move.best.score.isMating()) {
        return joined({move.proof ? named : tellSketch(*fault.better, learner, named),
                       Words::tr("That leads to checkmate.")});
    }
    if (move.best.score <= lostScore) {
        return joined({named, Words::tr("That puts up more of a fight, but the position is still lost.")});
    }
    if (losesTheSamePiece(move)) {
        return joined({named, phrase(Words::tr("{The %1} is lost either way, but this does less harm."),
                                     {placedOn(move.before.board(), pivotOf(*move.proof))},
                                     namingFor(move.before.board(), learner))});
    }
    if (const auto price = proofOf(move.before, move.best);
        move.reason == Reason::losesMaterial && price && price->points <= -2 &&
        price->points > move.proof->points && move.best.score < Score()) {
        return joined({named, Words::tr("That costs material too, but does less harm.")});
    }
    const QString remedy = fault.answer && fault.better->force != Story::Force::gain
                               ? describeRemedy(fault, learner)
                               : QString();
    // Beside a proof or a remedy, a small point of the better move would only distract.
    const Story::Force force = fault.better->force;
    // A rule of thumb does not account for more than a pawn or two.
    constexpr int pawnOrTwo = 170;
    const bool isSlight = force == Story::Force::none && fault.better->line.moves().size() == 1 &&
                          move.best.score - move.played.score > pawnOrTwo && fault.hasCause() &&
                          !kingMayRoam(move.before.board(), move.before.sideToMove());
    const bool isTold = force >= Story::Force::lastingEdge ||
                        (!move.proof && !fault.better->temptations.empty()) ||
                        (remedy.isEmpty() && !isSlight && (!move.proof || meetsTheLoss(fault)));
    const bool isShort = !isTold || fault.better->line.moves().size() == 1;
    const QString result =
        isShort ? remedy : describeBalance(*fault.better, move.before, fault.better->line.moves(), voice);
    return joined({isTold ? tellSketch(*fault.better, learner, named) : named, result,
                   describeOutlook(fault.upshots.benefit, learner, voice)});
}

Explanation explainQuietFault(const Comment& fault, Voice voice) {
    const Assessment& move = fault.assessment;
    const bool hasFlaw = !fault.ideas.empty() && !fault.ideas.front().isServed();
    Explanation explanation{hasFlaw ? explainIdea(fault.ideas.front()).title : standingTitle(move, voice),
                            hasFlaw || voice == Voice::opponent
                                ? describeFlaws(fault)
                                : describeTrade(move, move.before.sideToMove())};
    // A small slip that meets a real danger deserves that credit first.
    if (move.grade < Grade::mistake && !fault.ideas.empty() && meetsDanger(fault.ideas.front())) {
        explanation.sentence = joined({explainIdea(fault.ideas.front()).text(), explanation.sentence});
    }
    const Move best = move.bestMove();
    if (!fault.answer) {
        if (explanation.sentence.isEmpty() && !fault.upshots.harm && voice != Voice::opponent) {
            explanation.sentence = describeConcession(move);
        }
        const bool isSlow = explanation.sentence.isEmpty() && fault.better &&
                            fault.better->force >= Story::Force::threat &&
                            move.best.score > Score::centipawns(-100);
        explanation.sentence = joined({isSlow ? Words::tr("It lets a chance go by.") : explanation.sentence,
                                       describeOutlook(fault.upshots.harm, learnerOf(move, voice), voice),
                                       describeBetterMove(fault, voice)});
        explanation.marks.addArrows(best.from(), best.to(), Mark::Tone::help);
        return explanation;
    }
    const Move answer = fault.answer->line.moves().front();
    const bool onlyDefends = voice != Voice::opponent && fault.answer->force == Story::Force::defence &&
                             !fault.answer->line.start().capturedBy(answer);
    explanation.sentence = joined(
        {explanation.sentence, voice == Voice::opponent ? QString() : describeCause(move, fault.answer->line),
         onlyDefends ? defenceLead(move) : Words::tr("It allows this answer:")});
    explanation.steps = {describeAnswer(fault, voice)};
    explanation.afterword = describeBetterMove(fault, voice);
    explanation.marks.add({Mark::Shape::arrow, Mark::Tone::help, best.from(), best.to()})
        .add({Mark::Shape::arrow, Mark::Tone::danger, answer.from(), answer.to(), 1});
    return explanation;
}

} // namespace classmate
