#include "core/coach/purpose.h"

#include "core/coach/proof.h"
#include "core/coach/searches.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"
#include "core/tactics/tactic.h"

#include <algorithm>

namespace classmate {

namespace {

using enum Idea::Kind;

/// A short search is to be believed, and a learner to be told, only where the threat is near.
std::optional<LineOutcome> shortThreatIn(const Position& passed, const Line& line, int costOfPassing) {
    const auto proof = threatIn(passed, line, costOfPassing);
    const std::size_t longest = proof && proof->end == LineOutcome::End::mates ? 5 : 4;
    return proof && proof->line.moves().size() <= longest && isPlainToSee(*proof) ? proof : std::nullopt;
}

/// The biggest piece that the line wins, if it gives nothing for it.
std::optional<PieceType> prizeOf(const LineOutcome& gain) {
    const bool isClear =
        gain.end == LineOutcome::End::open && gain.given.empty() && !gain.taken.empty() && !gain.promoted;
    return isClear ? std::optional(gain.taken.front()) : std::nullopt;
}

/// Gathers the evidence for each idea of a line's first move.
class Inquiry {
public:
    Inquiry(const History& history, const Line& line)
        : history_(history), line_(line), before_(history.current()), move_(line.moves.front()),
          after_(before_.after(move_)), ideas_(ideasOf(before_, move_)) {
        std::erase_if(ideas_, [](const Idea& idea) { return !idea.isServed(); });
    }

    void followLine() {
        weighGain();
        weighReply();
        weighSequel();
    }

    void tryPasses() {
        // Enough to see a threat of two or three moves.
        constexpr std::uint64_t nodes = 4'000;
        Engine engine(coachEngine);
        const Searches searches(engine, nodes);
        if (!before_.inCheck() && !line_.score.isMate()) {
            weighTheirThreat(searches);
        }
        if (!after_.inCheck() && !line_.score.isMate()) {
            weighOurThreat(searches);
        }
    }

    std::vector<Idea> conclude() && {
        if (line_.score.isMated()) {
            // Nothing else matters any more.
            std::erase_if(ideas_, [](const Idea& idea) { return !idea.isNecessity(); });
        }
        rank(ideas_);
        return std::move(ideas_);
    }

private:
    void add(Idea::Kind kind, int weight, Bitboard squares, std::optional<PlacedPiece> piece = std::nullopt) {
        ideas_.push_back({kind, weight, move_, before_.board().typeOn(move_.from()), squares, piece});
    }

    /// An idea about another move, which is made on that board.
    void addAbout(Idea::Kind kind, int weight, const Board& board, Move other,
                  const std::optional<LineOutcome>& gain = {}) {
        add(kind, weight, other.to(), placedOn(board, other.from()));
        ideas_.back().other = other;
        ideas_.back().otherCaptures = board.occupied().contains(other.to());
        // "Takes on e4, which would win a rook" is a riddle if a pawn stands there.
        const auto prize = gain ? prizeOf(*gain) : std::nullopt;
        ideas_.back().prize =
            !ideas_.back().otherCaptures || prize == board.typeOn(other.to()) ? prize : std::nullopt;
    }

    /// False if the move has no idea of those kinds.
    bool reweigh(std::initializer_list<Idea::Kind> kinds, int change, Bitboard about = Bitboard::all()) {
        bool found = false;
        for (Idea& idea : ideas_) {
            if (std::ranges::count(kinds, idea.kind) > 0 && idea.squares.intersects(about)) {
                idea.weight += change;
                found = true;
            }
        }
        return found;
    }

    void weighGain() {
        const auto captured = before_.capturedBy(move_);
        const auto last = history_.lastMove();
        const bool recaptures = captured && last && last->to() == move_.to() &&
                                history_.positions()[history_.moves().size() - 1].capturedBy(*last);
        const auto proof = proofOf(before_, line_);
        const bool gains = proof && deservesPraise(*proof, line_) && isPlainToSee(tacticOf(*proof)) &&
                           !onlyTakesBack(history_, *proof);
        if (gains && proof->end == LineOutcome::End::mates) {
            add(forcesMate, isCheckmate(after_) ? 0 : 150, after_.board().king(after_.sideToMove()));
        } else if (gains) {
            add(winsMaterial, before_.inCheck() && !captured ? 90 : 98, pivotOf(*proof),
                captured ? std::optional(PlacedPiece{*captured, move_.captureSquare()}) : std::nullopt);
            ideas_.back().prize = prizeOf(*proof);
        }
        if (recaptures) {
            add(capturesBack, 97, move_.to(), placedOn(before_.board(), move_.to()));
        }
        const bool isTraded = captured && !proof && line_.moves.size() > 1 &&
                              line_.moves[1].to() == move_.to() && exchangeValue(before_, move_) == 0;
        if ((recaptures || gains || isTraded) && reweigh({captures}, -100) && !recaptures && isTraded) {
            add(startsTrades, 66, move_.to());
        }
        if (after_.inCheck() && line_.score > Score::centipawns(100) &&
            checksIn(before_, line_, before_.sideToMove()).size() >= 3) {
            add(huntsKing, 65, after_.board().king(after_.sideToMove()));
        }
        if (line_.score == Score() && materialLead(before_.board(), before_.sideToMove()) < 0 &&
            isPerpetualCheck(before_, line_.moves)) {
            add(checksForEver, 90, after_.board().king(after_.sideToMove()));
        }
    }

    void weighReply() {
        if (line_.moves.size() < 2) {
            return;
        }
        const Move reply = line_.moves[1];
        const Color them = after_.sideToMove();
        if (reply.to() != move_.to()) {
            reweigh({attacks, pressures}, 6, reply.from());
            return;
        }
        // The piece does not stay, so where it stands is not the point.
        reweigh({attacks, pressures, pins, supports, takesOutpost, takesWeakSquare, reroutes, improvesPiece,
                 eyesCentre, takesDiagonal, aimsAtKing, gainsSpace},
                -22);
        reweigh({makesPassedPawn, pushesPassedPawn, escortsPawn}, -100);
        reweigh({offersTrade}, 20);
        const Board board = after_.after(reply).board();
        constexpr int winning = 400;
        if (officersOf(before_.board(), them).contains(move_.to()) &&
            (officersOf(board, them) | officersOf(board, opposite(them))).empty() &&
            line_.score.value() >= winning) {
            add(tradesIntoWin, 85, move_.to());
        }
        const Bitboard weak = doubledPawns(board, them) & isolatedPawns(board, them);
        const bool isRetaken = line_.moves.size() > 2 && line_.moves[2].to() == move_.to();
        if (doubledPawns(board, them).contains(reply.to()) && !isRetaken &&
            doubledPawns(board, them).count() > doubledPawns(before_.board(), them).count()) {
            add(damagesPawns, weak.contains(reply.to()) ? 80 : 69,
                doubledPawns(board, them) & Bitboard::of(reply.to().file()));
        }
    }

    /// What the mover does next shows what the move was for.
    void weighSequel() {
        Position position = after_;
        for (std::size_t ply = 1; ply < std::min<std::size_t>(line_.moves.size(), 5);
             position.make(line_.moves[ply++])) {
            const Move next = line_.moves[ply];
            if (ply % 2 == 1) {
                if (position.capturedBy(next)) {
                    reweigh({makesPassedPawn, pushesPassedPawn, escortsPawn}, -100, next.to());
                }
                continue;
            }
            if (next.from() == move_.to()) {
                reweigh({attacks, pressures, reroutes, takesOpenFile, doublesOnFile, takesDiagonal,
                         offersTrade, challengesPawn},
                        8, next.to());
                weighRoute(position, next, ply);
            } else {
                weighPreparation(next, ply == 2 ? 44 : 36);
            }
        }
    }

    /// A piece may be only on its way to a better square.
    void weighRoute(const Position& position, Move next, std::size_t ply) {
        const PieceType mover = before_.board().typeOn(move_.from());
        if (mover == PieceType::pawn || mover == PieceType::king || position.capturedBy(next) ||
            position.board().typeOn(next.from()) != mover ||
            (before_.board().attacksFrom(move_.from()) | move_.from()).contains(next.to())) {
            return;
        }
        const auto isBetterPost = [](const Idea& idea) {
            return idea.kind == takesOutpost || idea.kind == takesWeakSquare || idea.kind == takesCentre ||
                   idea.kind == improvesPiece || idea.kind == takesSeventhRank || idea.kind == aimsAtKing;
        };
        if (std::ranges::any_of(ideasOf(position, next), isBetterPost)) {
            add(reroutes, ply == 2 ? 44 : 38, next.to());
        }
    }

    /// A move is prepared if it could not be made, or lost something, and now is safe.
    void weighPreparation(Move next, int weight) {
        if (after_.inCheck() || before_.inCheck() || next.from() == move_.to()) {
            return;
        }
        const Position again = after_.after(Move::null());
        if (!isLegal(again, next) || again.capturedBy(next) || !exchangeReaches(again, next, 0)) {
            return;
        }
        const bool wasLegal = isLegal(before_, next);
        const bool addsSupport = again.board().typeOn(next.from()) == PieceType::pawn &&
                                 again.board().attacksFrom(move_.to()).contains(next.to()) &&
                                 !before_.board().attacksFrom(move_.from()).contains(next.to()) &&
                                 again.board().attackers(next.to(), after_.sideToMove()).any();
        // Any move makes way for something. That is a plan only for castling, a pawn, or a piece still at
        // home.
        const bool makesWay = next.castling() || again.board().typeOn(next.from()) == PieceType::pawn ||
                              undevelopedPieces(again.board(), again.sideToMove()).contains(next.from());
        if (wasLegal ? addsSupport || !exchangeReaches(before_, next, 0) : makesWay) {
            addAbout(prepares, weight + (next.to() == move_.from() && !wasLegal ? 3 : 0), again.board(),
                     next);
        }
    }

    void weighOurThreat(const Searches& searches) {
        const History passed(after_.after(Move::null()));
        if (endsGame(statusOf(passed))) {
            return;
        }
        const Line ours = searches.bestAmong(passed);
        const Move next = ours.moves.front();
        const auto proof = shortThreatIn(passed.current(), ours, ours.score - line_.score);
        // A blow that could have been struck at once, and to the same effect, is not this move's doing.
        const bool isNew = !isLegal(before_, next) || !before_.capturedBy(next) ||
                           exchangeValue(before_, next) < exchangeValue(passed.current(), next);
        const bool isRetaken =
            line_.moves.size() > 1 && line_.moves[1].to() == move_.to() && before_.capturedBy(move_);
        if (!proof || isRetaken) {
            reweigh({attacks}, -16);
            weighPreparation(next, 40);
        } else if (proof->end == LineOutcome::End::mates) {
            addAbout(proof->line.moves().size() == 1 ? threatensMate : threatensKing, 82, after_.board(),
                     next);
        } else if (!reweigh({attacks}, 4, next.to()) && isNew &&
                   !reweigh({offersTrade, challengesPawn}, 4, next.to())) {
            addAbout(threatens, proof->points > 1 ? 61 : 45, after_.board(), next, proof);
        }
    }

    void weighTheirThreat(const Searches& searches) {
        const History passed(before_.after(Move::null()));
        if (endsGame(statusOf(passed))) {
            return;
        }
        const Line theirs = searches.bestAmong(passed);
        const Move blow = theirs.moves.front();
        const int costOfPassing = line_.score - -theirs.score;
        const auto proof = shortThreatIn(passed.current(), theirs, costOfPassing);
        if (!proof) {
            reweigh({defends, shields, escapes}, costOfPassing < 60 ? -24 : -8);
            weighRestraint(searches, passed, theirs.score);
            return;
        }
        if (proof->end == LineOutcome::End::mates) {
            if (!after_.inCheck() && !mateInOne(after_)) {
                addAbout(proof->line.moves().size() == 1 ? preventsMate : parriesAttack, 88, before_.board(),
                         blow);
            }
            return;
        }
        // After a check or a capture the threat may only be put off.
        const auto outcome = proofOf(before_, line_);
        const bool isStillComing = after_.inCheck() || before_.capturedBy(move_) ||
                                   (outcome && outcome->loses()) ||
                                   (line_.moves.size() > 1 && line_.moves[1] == blow);
        if (reweigh({defends, shields, escapes}, 6, blow.to()) || reweigh({makesRoom}, 6) || isStillComing) {
            return;
        }
        if (!worksAfterAll(searches, blow)) {
            addAbout(parries, proof->points > 1 ? 71 : 49, before_.board(), blow, proof);
        }
    }

    [[nodiscard]] bool worksAfterAll(const Searches& searches, Move blow) const {
        if (!isLegal(after_, blow)) {
            return false;
        }
        const auto proof = proofOf(after_, searches.bestAmong(History(after_), {blow}));
        return proof && proof->wins();
    }

    /// Whether the move takes away a quiet move that the other side would have liked to make.
    void weighRestraint(const Searches& searches, const History& passed, Score theirBest) {
        const Position& position = passed.current();
        std::vector<Move> barred;
        for (const Move move : quietMoves(position)) {
            if (rankFor(position.sideToMove(), move.to()) >= 4 && exchangeReaches(position, move, 0) &&
                move.to() != move_.to() && isLegal(after_, move) && !exchangeReaches(after_, move, 0)) {
                barred.push_back(move);
            }
        }
        if (barred.empty()) {
            return;
        }
        const Line wanted = searches.bestAmong(passed, barred);
        const int shortfall = std::max(0, theirBest - wanted.score);
        addAbout(prevents, (shortfall == 0 ? 46 : 36) - (shortfall / 2), position.board(),
                 wanted.moves.front());
    }

    const History& history_;
    const Line& line_;
    Position before_;
    Move move_;
    Position after_;
    std::vector<Idea> ideas_;
};

} // namespace

std::vector<Idea> ideasBehind(const History& history, const Line& line) {
    Inquiry inquiry(history, line);
    inquiry.followLine();
    inquiry.tryPasses();
    return std::move(inquiry).conclude();
}

std::vector<Idea> ideasAlong(const History& history, const Line& line) {
    Inquiry inquiry(history, line);
    inquiry.followLine();
    return std::move(inquiry).conclude();
}

} // namespace classmate
