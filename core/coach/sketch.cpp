#include "core/coach/sketch.h"

#include "core/coach/proof.h"
#include "core/coach/purpose.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"
#include "core/tactics/structure.h"

#include <algorithm>

namespace classmate {

namespace {

using enum Idea::Kind;
using Force = Story::Force;

bool isAmong(const Idea& idea, std::initializer_list<Idea::Kind> kinds) {
    return std::ranges::count(kinds, idea.kind) > 0;
}

/// What the words for the move itself say already.
bool goesWithoutSaying(const Idea& idea) {
    return idea.kind <= captures ||
           isAmong(idea, {checks, attacks, pins, threatensMate, trades, startsTrades, huntsKing, supports}) ||
           (idea.kind == takesOpenFile && idea.mover == PieceType::queen);
}

/// Something that a line achieves, and where its story could end.
struct Payoff {
    Force force = Force::none;
    /// On the scale of an idea's weight.
    int worth = 0;
    /// In half-moves.
    std::size_t end = 1;
    /// What to say of the last of them.
    std::optional<Idea> point;
};

/// A payoff that is far off shows where the play is going, but is no cause. One that the foil has too counts
/// for less.
Payoff seenFrom(Payoff payoff, int distance, bool isInFoil) {
    const bool isNear = distance <= (payoff.worth >= 66 ? 30 : 10);
    payoff.worth -= distance + (isInFoil ? 22 : 0);
    if (!isNear) {
        payoff.force = Force::none;
        payoff.worth = payoff.end <= 5 ? std::min(payoff.worth, 27) : 0;
    }
    return payoff;
}

/// How much an idea of a piece that stays on its square would explain.
std::pair<Force, int> forceOf(const Idea& idea, const Position& after) {
    const Color side = opposite(after.sideToMove());
    const bool isFirm = idea.weight >= 40;
    switch (idea.kind) {
    case promotes:
    case outrunsKing:
    case tradesIntoWin:
    case checksForEver:
    case threatensKing: return {Force::gain, 84};
    case makesPassedPawn:
    case pushesPassedPawn: {
        const int rank = rankFor(side, idea.move.to());
        const bool isDanger = rank >= (kingMayRoam(after.board(), side) ? 5 : 6);
        return {isDanger ? Force::lastingEdge : Force::none, isDanger ? 10 * rank : 24};
    }
    case takesSeventhRank: return {Force::lastingEdge, idea.mover == PieceType::rook ? 58 : 44};
    case takesOutpost:
    case takesOpposition:
    case confinesKing: return {Force::lastingEdge, isFirm ? 54 : 40};
    case pins:
    case threatens: return {Force::threat, isFirm ? 54 : 36};
    case attacks: return {Force::threat, isFirm ? 44 : 34};
    case challengesPawn:
    case aimsAtKing:
    case pressures:
    case escortsPawn: return {isFirm ? Force::threat : Force::none, isFirm ? 40 : 28};
    default: break;
    }
    if (goesWithoutSaying(idea)) {
        return {Force::none, 0};
    }
    const bool isDefence =
        isFirm && isAmong(idea, {unpins, escapes, defends, shields, makesRoom, preventsMate, parriesAttack,
                                 parries, prevents, stopsPawn});
    return isDefence ? std::pair(Force::defence, 25 + (idea.weight / 5))
                     : std::pair(Force::none, 10 + (idea.weight / 5));
}

/// What a reply that has been forced spoils for good.
std::optional<Idea> concessionOf(const History& line, std::size_t ply) {
    const Position& before = line.positions()[ply];
    const Move move = line.moves()[ply];
    const Color side = before.sideToMove();
    const Board& was = before.board();
    const Position after = before.after(move);
    const Board& now = after.board();
    const PieceType mover = was.typeOn(move.from());
    const auto concession = [&](Idea::Kind kind, Bitboard squares) {
        return Idea{kind, Idea::leastWeight, move, mover, squares};
    };
    if (mover == PieceType::king) {
        const bool losesRight = !move.castling() && before.castling() != after.castling();
        return losesRight && !kingMayRoam(now, side) ? std::optional(concession(givesUpCastling, move.to()))
                                                     : std::nullopt;
    }
    if (mover == PieceType::pawn) {
        if (!capturesBackAt(line, ply) || capturesBackAt(line, ply + 1)) {
            return std::nullopt;
        }
        const Square king = now.king(side);
        if (!kingMayRoam(now, side) && king.file() != File::d && king.file() != File::e &&
            distance(king, move.from()) == 1 && shelterOf(now, side).count() < shelterOf(was, side).count()) {
            return concession(exposesKing, king);
        }
        const Bitboard weak = doubledPawns(now, side) & isolatedPawns(now, side) & ~doubledPawns(was, side);
        return weak.contains(move.to()) ? std::optional(concession(weakensPawns, weak)) : std::nullopt;
    }
    const int scope = scopeOf(now, move.to()).count();
    const bool isDrivenBack =
        rankFor(side, move.to()) <= 2 && scope <= 4 && scope + 2 <= scopeOf(was, move.from()).count();
    return mover <= PieceType::bishop && !before.capturedBy(move) &&
                   hangingPieces(before, side).contains(move.from()) &&
                   (isDrivenBack || undevelopedPieces(now, side).contains(move.to()))
               ? std::optional(concession(sidelinesPiece, move.to()))
               : std::nullopt;
}

int worthOfConcession(const Idea& concession) {
    switch (concession.kind) {
    case exposesKing: return 62;
    case weakensPawns: return 54;
    case givesUpCastling: return 52;
    default: return 47;
    }
}

/// Looks along a line for what it achieves.
class Sketcher {
public:
    Sketcher(const Position& start, const Line& line, Foil foil)
        : line_(line), whole_(tallyOf(start, line.moves).line), foil_(foil) {}

    [[nodiscard]] Story sketch(std::span<const Idea> first, std::size_t mostMoves) const {
        Story story{whole_};
        const Payoff best = bestPayoff(first, mostMoves);
        story.force = best.force;
        if (best.point) {
            story.points.emplace(best.end - 1, *best.point);
        }
        const auto isUrgent = [](const Idea& idea) {
            return (idea.weight > 50 && isAmong(idea, {threatens, threatensKing})) ||
                   (idea.weight >= 64 &&
                    isAmong(idea, {defends, shields, preventsMate, parriesAttack, parries}));
        };
        if (const auto urgent = std::ranges::find_if(first, isUrgent);
            urgent != first.end() && !isTaken(0) && (best.force != Force::gain || !isCapture(0))) {
            story.points.emplace(0, *urgent);
        }
        const std::size_t end = mostMoves > 1 && best.worth > 0 ? restAfter(best.end) : best.end;
        while (story.line.moves().size() > end) {
            story.line.takeBack();
        }
        // In a lost game, every line has its flaws.
        const bool isLost = line_.score < Score::centipawns(-300);
        if (!isLost && (best.force >= Force::threat || !exchangeReaches(whole_.start(), move(0), 0))) {
            addTemptations(story);
        }
        return story;
    }

private:
    [[nodiscard]] Payoff bestPayoff(std::span<const Idea> first, std::size_t mostMoves) const {
        Payoff best;
        // The further off a payoff is, and the less forcing the way there, the less it explains.
        int distance = 0;
        for (std::size_t ply = 0; ply < std::min(size(), 2 * mostMoves); ply += 2) {
            const std::vector<Idea> ideas = ply == 0 ? std::vector(first.begin(), first.end()) : ideasAt(ply);
            for (Payoff payoff : payoffsAt(ply, ideas)) {
                const bool fits = payoff.end < 2 * mostMoves && (ply == 0 || payoff.force > Force::defence);
                payoff = seenFrom(payoff, distance, isInFoil(ply));
                if (fits && payoff.worth > best.worth) {
                    best = payoff;
                }
            }
            distance += forces(ply) ? 5 : 18;
        }
        return best;
    }

    /// To stop while the captures go on would promise too much, and to stop on a loss that is made good would
    /// promise too little.
    [[nodiscard]] std::size_t restAfter(std::size_t payoff) const {
        constexpr std::size_t mostMore = 2;
        const auto pointsAfter = [this](std::size_t plies) {
            return tallyOf(whole_.start(), whole_.moves().first(plies)).points;
        };
        std::size_t end = payoff;
        while (isCapture(end) && (isTaken(end - 1) || isCapture(end - 1))) {
            ++end;
        }
        for (std::size_t later = end; pointsAfter(end) < 0 && later <= std::min(size(), end + mostMore);
             ++later) {
            if (pointsAfter(later) > pointsAfter(end) && !isTaken(later - 1)) {
                return later;
            }
        }
        const bool endsOnOthersBlow = end % 2 == 0 && isCapture(end - 1) && !capturesBackAt(whole_, end - 1);
        return endsOnOthersBlow && end > payoff ? end - 1 : end;
    }

    [[nodiscard]] std::size_t size() const { return whole_.moves().size(); }
    [[nodiscard]] Move move(std::size_t ply) const { return whole_.moves()[ply]; }
    [[nodiscard]] const Position& before(std::size_t ply) const { return whole_.positions()[ply]; }
    [[nodiscard]] bool isCapture(std::size_t ply) const {
        return ply < size() && before(ply).capturedBy(move(ply));
    }
    [[nodiscard]] bool isTaken(std::size_t ply) const {
        return ply + 1 < size() && move(ply + 1).to() == move(ply).to();
    }
    [[nodiscard]] bool forces(std::size_t ply) const {
        return isForcing(before(ply), move(ply)) || isTaken(ply);
    }

    [[nodiscard]] bool isInFoil(std::size_t ply) const {
        // Of the same move in both lines, an earlier one is still a difference.
        const auto moves = foil_.moves.first(std::min(foil_.moves.size(), ply + 1));
        return std::ranges::count(moves, move(ply)) > 0;
    }

    [[nodiscard]] std::size_t endOfCaptures(std::size_t end) const {
        while (isCapture(end) && (isCapture(end - 1) || isTaken(end - 1))) {
            ++end;
        }
        return end;
    }

    [[nodiscard]] std::vector<Idea> ideasAt(std::size_t ply) const {
        const auto rest = whole_.moves().subspan(ply);
        return ideasAlong(History(before(ply)), {.score = line_.score, .moves = {rest.begin(), rest.end()}});
    }

    /// Whether the victim has just stepped there, though nothing made it.
    [[nodiscard]] bool isOffered(std::size_t ply) const {
        return ply > 0 && isTaken(ply - 1) && isFreeChoice(ply - 1);
    }

    [[nodiscard]] bool isFreeChoice(std::size_t ply) const {
        const Position& choice = before(ply);
        return !isCapture(ply) && !choice.inCheck() && !threatenedMate(choice) &&
               !hangingPieces(choice, choice.sideToMove()).contains(move(ply).from());
    }

    [[nodiscard]] std::optional<Payoff> captureAt(std::size_t ply, const std::vector<Idea>& ideas) const {
        if (!isCapture(ply) || isOffered(ply) || (ply == 0 && isInFoil(ply))) {
            return std::nullopt;
        }
        const std::size_t end = endOfCaptures(ply + 1);
        const auto moves = whole_.moves();
        const int gain = std::min(tallyOf(whole_.start(), moves.first(end)).points,
                                  outcomeOf(whole_.start(), moves.first(std::min(size(), end + 1))).points) -
                         foil_.points;
        // A pawn that falls long after a quiet move rests on the other side's choices.
        if (gain == 1 && ply >= 4 && (!forces(0) || isFreeChoice(ply - 1))) {
            return std::nullopt;
        }
        if (gain > 0) {
            return Payoff{Force::gain, 80 + (4 * std::min(gain, 4)), ply == 0 && end <= 2 ? 1 : end};
        }
        const bool isFree = !isCapture(ply + 1) && !capturesBackAt(whole_, ply) &&
                            std::ranges::count(ideas, capturesBack, &Idea::kind) == 0 &&
                            (ply > 0 || foil_.moves.empty() || foil_.moves.front().to() != move(0).to());
        return isFree ? std::optional(Payoff{Force::threat, 58, ply + 1}) : std::nullopt;
    }

    [[nodiscard]] bool chasesPiece(std::size_t ply, const Idea& attack) const {
        return ply + 1 < size() && !isCapture(ply + 1) && !before(ply + 1).inCheck() &&
               attack.piece->type != PieceType::pawn && move(ply + 1).from() == attack.piece->square;
    }

    /// Whether this is the second of at least three checks, with a queen about.
    [[nodiscard]] bool isHuntAt(std::size_t ply) const {
        const Color side = whole_.start().sideToMove();
        const Line sofar{
            .moves = {line_.moves.begin(), line_.moves.begin() + static_cast<std::ptrdiff_t>(ply) + 1}};
        return before(ply + 1).inCheck() && checksIn(whole_.start(), sofar, side).size() == 2 &&
               checksIn(whole_.start(), line_, side).size() > 2 && line_.score > Score::centipawns(100) &&
               before(ply + 1).board().pieces(side, PieceType::queen).any();
    }

    /// A hunt that decides the game says more than a pawn that it picks up on the way.
    [[nodiscard]] int worthOfHunt() const { return line_.score > Score::centipawns(400) ? 92 : 82; }

    [[nodiscard]] std::vector<Payoff> payoffsAt(std::size_t ply, const std::vector<Idea>& ideas) const {
        std::vector<Payoff> payoffs;
        if (const auto capture = captureAt(ply, ideas)) {
            payoffs.push_back(*capture);
        }
        if (ply + 1 < size() && forces(ply) &&
            (ply <= 2 || before(ply + 1).board().typeOn(move(ply + 1).from()) == PieceType::king)) {
            if (const auto concession = concessionOf(whole_, ply + 1)) {
                payoffs.push_back({Force::lastingEdge, worthOfConcession(*concession), ply + 2, concession});
            }
        }
        const Position& after = before(ply + 1);
        for (const Idea& idea : ideas) {
            if (idea.kind == aimsAtKing && line_.score < Score()) {
                continue;
            }
            if (idea.kind == attacks && !isTaken(ply) && chasesPiece(ply, idea)) {
                // An attack that one step answers is seldom the cause of anything.
                payoffs.push_back({Force::threat, 30, ply + 1});
            } else if (!isTaken(ply) ||
                       isAmong(idea, {tradesIntoWin, tradesWhenAhead, tradesActivePiece, winsBishopPair})) {
                const auto [force, worth] = forceOf(idea, after);
                payoffs.push_back(
                    {force, worth, ply + 1, goesWithoutSaying(idea) ? std::nullopt : std::optional(idea)});
            }
        }
        if (isTaken(ply)) {
            return payoffs;
        }
        if (isHuntAt(ply)) {
            payoffs.push_back({Force::gain, worthOfHunt(), ply + 1,
                               Idea{huntsKing, Idea::leastWeight, move(ply), PieceType::king}});
        }
        const Bitboard forked = forkTargets(after.board(), move(ply).to());
        if (threatenedMate(after) || (forked & ~after.board().pieces(PieceType::pawn)).several()) {
            payoffs.push_back({Force::lastingEdge, 68, ply + 1});
        } else if (after.inCheck()) {
            payoffs.push_back({Force::threat, forked.several() ? 56 : 38, ply + 1});
        }
        return payoffs;
    }

    const Line& line_;
    History whole_;
    Foil foil_;
};

} // namespace

Story sketchOf(const Position& start, const Line& line, std::span<const Idea> ideas, Foil foil,
               std::size_t mostMoves) {
    return Sketcher(start, line, foil).sketch(ideas, mostMoves);
}

} // namespace classmate
