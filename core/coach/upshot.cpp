#include "core/coach/upshot.h"

#include "core/coach/proof.h"
#include "core/coach/searches.h"
#include "core/rules/material.h"
#include "core/rules/status.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"
#include "core/tactics/structure.h"

#include <algorithm>

namespace classmate {

namespace {

using Harm = Upshot::Kind;

/// Far enough for a plan to show, and near enough to be more than a guess.
constexpr std::size_t horizon = 9;

/// The line's first moves, and then the engine's, up to the horizon and the end of the captures there.
History playedOn(const Searches& searches, const Position& start, std::span<const Move> moves) {
    History history(start);
    for (std::size_t ply = 0; statusOf(history) == Status::ongoing; ++ply) {
        const Move move = ply < moves.size() ? moves[ply] : searches.bestAmong(history).moves.front();
        if (ply >= horizon && !history.current().capturedBy(move)) {
            break;
        }
        history.play(move);
    }
    return history;
}

/// The line itself, and three that leave it ever earlier.
std::vector<History> futuresOf(const Position& start, const Line& line) {
    constexpr std::uint64_t nodes = 1'500;
    Engine engine(coachEngine);
    const Searches searches(engine, nodes);
    std::vector<History> futures;
    for (const std::size_t plies : {line.moves.size(), std::size_t{4}, std::size_t{3}, std::size_t{2}}) {
        futures.push_back(playedOn(searches.afresh(), start,
                                   std::span(line.moves).first(std::min(plies, line.moves.size()))));
    }
    return futures;
}

/// Weighs each harm that one side has suffered by the end of a line.
class Damage {
public:
    Damage(const History& line, Color side)
        : line_(line), end_(line_.current().board()), us_(side), them_(opposite(side)) {}

    /// In the order of their kinds. A harm that is not there weighs nothing.
    [[nodiscard]] std::vector<Upshot> all() const {
        return {losesMaterial(), kingAttacked(), kingInMiddle(), pawnRuns(),  outpost(),      rookInvades(),
                lagsBehind(),    pieceShutIn(),  cramped(),      weakPawns(), kingOutplayed()};
    }

private:
    [[nodiscard]] Upshot harm(Harm kind, int weight, std::optional<Square> square = {}) const {
        return {kind, us_, std::max(0, weight),
                square ? std::optional(placedOn(end_, *square)) : std::nullopt};
    }

    [[nodiscard]] Upshot losesMaterial() const {
        const LineOutcome tally = tallyOf(line_.start(), line_.moves());
        const LineOutcome gain = line_.start().sideToMove() == them_ ? tally : reversed(tally);
        Upshot loss = harm(Harm::losesMaterial, gain.promoted ? 0 : 100 * gain.points);
        if (const auto ply = loss.weight > 0 ? plyOfPrize(tally) : std::nullopt;
            ply && (gain.taken.size() == 1 || gain.taken[1] == PieceType::pawn)) {
            loss.piece =
                placedOn(line_.start().board(), originOf(line_, *ply, line_.moves()[*ply].captureSquare()));
            loss.amends = gain.given;
        }
        return loss;
    }

    [[nodiscard]] Upshot kingAttacked() const {
        int blows = 0;
        for (std::size_t ply = 1; ply < line_.positions().size(); ++ply) {
            const Position& position = line_.positions()[ply];
            const bool isTrade = ply < line_.moves().size() &&
                                 line_.moves()[ply].to() == line_.moves()[ply - 1].to() &&
                                 exchangeReaches(line_.positions()[ply - 1], line_.moves()[ply - 1], 0);
            blows +=
                position.sideToMove() == us_ && !isTrade && (position.inCheck() || threatenedMate(position))
                    ? 1
                    : 0;
        }
        const Bitboard zone = kingAttacks(end_.king(us_));
        const auto besiegers =
            static_cast<int>(std::ranges::count_if(officersOf(end_, them_), [&](Square square) {
                return end_.attacksFrom(square).intersects(zone);
            }));
        const int gaps = std::max(0, 3 - shelterOf(end_, us_).count());
        const bool isAttack = !kingMayRoam(end_, us_) && blows + besiegers >= 3 && besiegers > 0 &&
                              officersOf(end_, them_).count() >= officersOf(end_, us_).count();
        return harm(Harm::kingAttacked, isAttack ? (35 * blows) + (20 * besiegers) + (12 * gaps) : 0,
                    end_.king(us_));
    }

    [[nodiscard]] Upshot kingInMiddle() const {
        const Square king = end_.king(us_);
        const auto isOpen = [this](File file) {
            return !(end_.pieces(PieceType::pawn) & Bitboard::of(file)).several();
        };
        const bool isExposed = king.file() >= File::d && king.file() <= File::f && !kingMayRoam(end_, us_) &&
                               end_.pieces(them_, PieceType::queen).any() &&
                               (isOpen(File::d) || isOpen(File::e));
        const bool hasMoved = king != "e1"_sq.relativeTo(us_);
        return harm(Harm::kingInMiddle, isExposed ? 40 + (hasMoved ? 35 : 0) : 0, king);
    }

    [[nodiscard]] Upshot pawnRuns() const {
        Upshot worst = harm(Harm::pawnRuns, 0);
        for (const Square pawn : passedPawns(end_, them_)) {
            const int steps = std::max(0, rankFor(them_, pawn) - 3);
            const int weight = steps * steps * (kingMayRoam(end_, us_) ? 16 : 10);
            worst = weight > worst.weight ? harm(Harm::pawnRuns, weight, pawn) : worst;
        }
        return worst;
    }

    [[nodiscard]] Upshot outpost() const {
        for (const Square knight : end_.pieces(them_, PieceType::knight) & ~pawnReach(end_, us_)) {
            if (rankFor(them_, knight) >= 5 && stepsToCentre(knight) <= 1 &&
                pawnCover(end_, them_).contains(knight) &&
                line_.start().board().at(knight) != end_.at(knight)) {
                return harm(Harm::outpost, 55, knight);
            }
        }
        return harm(Harm::outpost, 0);
    }

    [[nodiscard]] Upshot rookInvades() const {
        for (const Square rook :
             end_.pieces(them_, PieceType::rook) & ~hangingPieces(line_.current(), them_)) {
            if (rankFor(them_, rook) >= 7 &&
                (end_.attacksFrom(rook) & end_.pieces(us_) & Bitboard::of(rook.rank())).any()) {
                return harm(Harm::rookInvades, 55, rook);
            }
        }
        return harm(Harm::rookInvades, 0);
    }

    [[nodiscard]] Upshot lagsBehind() const {
        const int lag = undevelopedPieces(end_, us_).count() - undevelopedPieces(end_, them_).count();
        return harm(Harm::lagsBehind, isOpening(end_, us_) ? 35 * lag : 0);
    }

    [[nodiscard]] Upshot pieceShutIn() const {
        const Bitboard minors = end_.pieces(us_, PieceType::knight) | end_.pieces(us_, PieceType::bishop);
        for (const Square piece : minors & ~undevelopedPieces(end_, us_)) {
            if (scopeOf(end_, piece).count() <= 1) {
                return harm(Harm::pieceShutIn, 45, piece);
            }
        }
        return harm(Harm::pieceShutIn, 0);
    }

    [[nodiscard]] Upshot cramped() const {
        const auto pieces = [this](Color side) {
            return officersOf(end_, side) & ~end_.pieces(PieceType::queen);
        };
        const auto room = [&](Color side) {
            int squares = 0;
            for (const Square piece : pieces(side)) {
                squares += scopeOf(end_, piece).count();
            }
            return squares;
        };
        const bool isFair = pieces(us_).several() && pieces(us_).count() >= pieces(them_).count();
        const int lack = room(them_) - room(us_);
        return harm(Harm::cramped, isFair && lack >= 5 ? 5 * lack : 0);
    }

    [[nodiscard]] Upshot weakPawns() const {
        const Bitboard isolated = isolatedPawns(end_, us_) & ~passedPawns(end_, us_);
        return harm(Harm::weakPawns,
                    (15 * isolated.count()) + (15 * (isolated & doubledPawns(end_, us_)).count()));
    }

    [[nodiscard]] Upshot kingOutplayed() const {
        const bool isEnding =
            kingMayRoam(end_, us_) && kingMayRoam(end_, them_) &&
            (end_.pieces(PieceType::queen) | line_.start().board().pieces(PieceType::queen)).empty();
        const int lag = remotenessOf(end_.king(us_)) - remotenessOf(end_.king(them_));
        return harm(Harm::kingOutplayed, isEnding && lag >= 2 ? 25 * lag : 0);
    }

    const History& line_;
    Board end_;
    Color us_;
    Color them_;
};

/// The weightiest harm to that side that the first of `futures` has, and all but one of the others too.
std::optional<Upshot> worstIn(std::span<const History> futures, std::span<const History> foils,
                              Color sufferer, int gap) {
    std::vector<Upshot> harms = Damage(futures.front(), sufferer).all();
    std::vector<int> sums(harms.size());
    std::vector<int> lacking(harms.size());
    for (std::size_t index = 0; index < futures.size(); ++index) {
        const std::vector<Upshot> here = Damage(futures[index], sufferer).all();
        const std::vector<Upshot> there = Damage(foils[index], sufferer).all();
        for (std::size_t kind = 0; kind < harms.size(); ++kind) {
            sums[kind] += here[kind].weight - there[kind].weight;
            const bool isSame = here[kind].weight > 0 && (harms[kind].kind != Harm::losesMaterial ||
                                                          here[kind].piece == harms[kind].piece);
            lacking[kind] += isSame ? 0 : 1;
        }
    }
    for (std::size_t kind = 0; kind < harms.size(); ++kind) {
        const int mean = sums[kind] / static_cast<int>(futures.size());
        const bool isBorneOut = 100 * gap >= leastCentipawnsPerPoint * mean;
        harms[kind].weight = harms[kind].weight > 0 && lacking[kind] <= 1 && isBorneOut ? mean : 0;
    }
    const Upshot worst = std::ranges::max(harms, {}, &Upshot::weight);
    return worst.weight >= std::clamp(gap / 5, 25, 70) ? std::optional(worst) : std::nullopt;
}

} // namespace

Upshots upshotsOf(const Position& start, const Line& played, const Line& best) {
    const std::vector<History> worse = futuresOf(start, played);
    const std::vector<History> better = futuresOf(start, best);
    const int gap = best.score - played.score;
    Upshots upshots{worstIn(worse, better, start.sideToMove(), gap),
                    worstIn(better, worse, opposite(start.sideToMove()), gap)};
    // The lesser of two is no cause, if it is the same seen from the other side, or far smaller.
    if (auto& [harm, benefit] = upshots; harm && benefit) {
        const int more = std::max(harm->weight, benefit->weight);
        if (harm->kind == benefit->kind || 2 * (harm->weight + benefit->weight) <= 3 * more) {
            (harm->weight == more ? benefit : harm).reset();
        }
    }
    return upshots;
}

} // namespace classmate
