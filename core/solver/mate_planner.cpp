#include "core/solver/mate_planner.h"

#include <cstdlib>

namespace classmate::solver {
namespace {

/// Puts the king and a checking man on the board, and leaves the rest where they are. Then it finds a reason
/// why that is no mate, tries every way to mend it, and so on until there is no such reason or no move left.
class MatePlanner {
public:
    MatePlanner(const Position& position, const std::function<bool(std::size_t)>& goesOn)
        : position_(position), start_(position.board()), loser_(position.sideToMove()),
          winner_(opposite(loser_)), crew_(position), goesOn_(goesOn) {}

    std::optional<std::vector<MatePlan>> run(int moves) {
        for (const Bitboard white : castlersOf(Color::white)) {
            for (const Bitboard black : castlersOf(Color::black)) {
                plan_.castlers = white | black;
                tryKings(moves);
            }
        }
        return isGivenUp_ ? std::nullopt : std::optional(std::move(plans_));
    }

private:
    /// A last position, so far. Men are named by the squares that they start on.
    struct Draft {
        /// Without the ousted men, and the castlers that are not yet placed.
        Board board;
        /// Those whose fate is open. They stand where they started.
        Bitboard resting;
        Bitboard placed;
        Bitboard ousted;
        /// The squares of the placed men.
        Bitboard settled;
        /// Squares that a check passes through.
        Bitboard clear;
        /// What is left to spend, and how many men a side's pawns could still take.
        ByColor<int> moves;
        ByColor<int> victims;
    };

    /// For each type, the squares on which such a man would mend a flaw.
    using Remedy = ByType<Bitboard>;

    static Remedy anyManOn(Bitboard squares) {
        Remedy remedy;
        remedy.values.fill(squares);
        return remedy;
    }

    /// None, or the king with either rook.
    [[nodiscard]] std::vector<Bitboard> castlersOf(Color color) const {
        std::vector<Bitboard> choices{Bitboard()};
        for (const Wing wing : bothWings) {
            if (const Castling castling{color, wing}; position_.castling().has(castling)) {
                choices.push_back(castling.kingFrom() | castling.rookFrom());
            }
        }
        return choices;
    }

    [[nodiscard]] const Routes& routesOf(const Draft& draft, Square man, PieceType type) const {
        const Piece piece = start_.pieceOn(man);
        return travel_.toArrive(piece, plan_.departureOf(man), capturesAmong(draft.victims[piece.color]),
                                type);
    }

    void oust(Draft& draft, Bitboard men) const {
        for (const Square man : (men & draft.resting)) {
            draft.board.remove(man, start_.pieceOn(man));
            draft.resting ^= man;
            draft.ousted |= man;
        }
    }

    /// False if that takes more moves or captures than there are.
    bool place(Draft& draft, Square man, Station station, int moves) {
        const Color color = crew_.colorOf(man);
        oust(draft, man | station.square);
        draft.board.put(station.square, {color, station.type});
        draft.ousted &= ~Bitboard(man);
        draft.placed |= man;
        draft.settled |= station.square;
        plan_.stations[man] = station;
        draft.moves[color] -= moves;
        draft.victims[opposite(color)] -= station.type == PieceType::king ? 0 : 1;
        if (station.type == PieceType::pawn) {
            draft.victims[color] -= std::abs(indexOf(station.square.file()) - indexOf(man.file()));
        }
        return draft.moves[color] >= 0 && draft.victims[loser_] >= 0 && draft.victims[winner_] >= 0;
    }

    /// Calls `visit` with each station of the remedy that the man can reach, and the moves that this takes.
    template <typename Visit>
    void forEachStation(const Draft& draft, Square man, const Remedy& remedy, Visit visit) const {
        const auto visitAs = [&](PieceType type) {
            const Routes& routes = routesOf(draft, man, type);
            for (const Square square : remedy[type] & routes.within(draft.moves[crew_.colorOf(man)]) &
                                           ~(draft.settled | draft.clear | tried_[man][type])) {
                visit(Station{square, type}, routes.to(square));
            }
        };
        visitAs(start_.typeOn(man));
        if (start_.typeOn(man) == PieceType::pawn &&
            routesOf(draft, man, PieceType::queen).within(draft.moves[crew_.colorOf(man)]).any()) {
            std::ranges::for_each(promotionTypes, visitAs);
        }
    }

    template <typename Visit>
    void forEachCheck(const Draft& draft, Visit visit) const {
        Remedy checks{};
        for (const PieceType type : allPieceTypes) {
            checks[type] =
                type == PieceType::king ? Bitboard() : attacksOf({loser_, type}, king_, draft.settled);
        }
        for (const Square man : start_.pieces(winner_) & ~draft.placed) {
            forEachStation(draft, man, checks,
                           [&](Station station, int moves) { visit(man, station, moves); });
        }
    }

    bool placeCheck(Draft& draft, Square man, Station station, int moves) {
        const Bitboard line = between(station.square, king_);
        draft.clear |= line;
        oust(draft, line);
        return place(draft, man, station, moves);
    }

    void tryKings(int moves) {
        Draft draft{.board = start_, .resting = start_.occupied()};
        oust(draft, plan_.castlers);
        draft.ousted = {};
        for (const Color color : bothColors) {
            draft.moves[color] = plan_.castlers.intersects(start_.pieces(color)) ? moves - 1 : moves;
            draft.victims[color] = start_.pieces(opposite(color)).count() - 1;
        }
        const Square king = start_.king(loser_);
        forEachStation(draft, king, anyManOn(Bitboard::all()), [&](Station station, int steps) {
            king_ = station.square;
            for (const PieceType type : allPieceTypes) {
                closeChecks_[type] = attacksOf({loser_, type}, king_, Bitboard::all());
            }
            if (Draft cornered = draft; place(cornered, king, station, steps)) {
                tryChecks(cornered);
            }
        });
    }

    void tryChecks(const Draft& draft) {
        forEachCheck(draft, [&](Square man, Station station, int moves) {
            const Bitboard line = between(station.square, king_);
            // A check that cannot have been uncovered is made by the last move, so the man must go and
            // return.
            const int least = moves == 0 && line.empty() && !plan_.castlers.contains(man) ? 2 : moves;
            Draft checked = draft;
            if (!placeCheck(checked, man, station, least)) {
                return;
            }
            checker_ = station.square;
            beginMending(checked);
            checker_.reset();
            if (line.any()) {
                trySecondChecks(checked);
            }
        });
    }

    void trySecondChecks(const Draft& draft) {
        forEachCheck(draft, [&](Square man, Station station, int moves) {
            if (!mayUncoverBoth(draft.clear, between(station.square, king_))) {
                moves = std::max(moves, movesToUncover(draft, man, station));
            }
            Draft checked = draft;
            if (moves <= draft.moves[winner_] && placeCheck(checked, man, station, moves)) {
                beginMending(checked);
            }
        });
    }

    /// A capture en passant empties two squares side by side.
    [[nodiscard]] bool mayUncoverBoth(Bitboard line, Bitboard otherLine) const {
        const Bitboard fifth = Bitboard::of(relativeRank(winner_, Rank::fifth));
        return start_.pieces(winner_, PieceType::pawn).any() &&
               start_.pieces(loser_, PieceType::pawn).any() &&
               std::ranges::any_of(line & fifth, [&](Square square) {
                   return kingAttacks(square).intersects(otherLine & fifth);
               });
    }

    /// The man of a double check comes to its station last, from the line of the other check.
    [[nodiscard]] int movesToUncover(const Draft& draft, Square man, Station station) const {
        const Piece piece{winner_, station.type};
        const bool isPawn = start_.typeOn(man) == PieceType::pawn;
        int least = unreachable;
        for (const Square front : draft.clear) {
            if (isPawn && travel_.toArrive({winner_, PieceType::pawn}, front, Captures::many, station.type)
                                  .to(station.square) == 1) {
                least = std::min(least, routesOf(draft, man, PieceType::pawn).to(front));
            }
            const Bitboard reach = attacksOf(piece, front, {});
            if (station.type != PieceType::pawn && reach.contains(station.square) && !reach.contains(king_)) {
                least = std::min(least, routesOf(draft, man, station.type).to(front));
            }
        }
        return least + 1;
    }

    void beginMending(Draft draft) {
        oust(draft, draft.board.attackers(king_, winner_, Bitboard::all()));
        mend(draft);
    }

    void mend(const Draft& draft) {
        isGivenUp_ = isGivenUp_ || !goesOn_(plans_.size());
        plan_.placed = draft.placed;
        plan_.ousted = draft.ousted;
        for (const Color color : bothColors) {
            plan_.captures[color] = capturesAmong((start_.pieces(opposite(color)) & ~draft.placed).count());
        }
        if (isGivenUp_ || !crew_.mayOust(plan_, draft.moves)) {
            return;
        }
        if (!mendParry(draft, draft.settled) && !mendFlight(draft) && !mendParry(draft, draft.resting) &&
            !mendCheckOnWinner(draft)) {
            plans_.push_back(plan_);
        }
    }

    // Each of the next three says whether it has found a flaw, and so has tried all that mends it.

    bool mendFlight(const Draft& draft) {
        const Board& board = draft.board;
        for (const Square flight : kingAttacks(king_) & ~board.pieces(loser_)) {
            if (board.attackers(flight, winner_, board.occupied() ^ king_).any()) {
                continue;
            }
            if (const Bitboard hidden = board.attackers(flight, winner_, draft.settled ^ king_);
                hidden.any()) {
                decideOn(draft, (between(hidden.first(), flight) & draft.resting).first());
                return true;
            }
            Remedy guards;
            for (const PieceType type : allPieceTypes) {
                guards[type] = attacksOf({loser_, type}, flight, draft.settled ^ king_);
            }
            tryRemedies(draft, guards, anyManOn(flight));
            return true;
        }
        return false;
    }

    /// A man on one of those squares takes the checking one, or steps in its way.
    bool mendParry(const Draft& draft, Bitboard squares) {
        if (!checker_) {
            return false;
        }
        const Board& board = draft.board;
        const auto parriesOf = [&](Square from) {
            const PieceType type = board.typeOn(from);
            const Bitboard reach = attacksOf({loser_, type}, from, board.occupied());
            const Bitboard steps = type == PieceType::pawn ? Bitboard(from).shifted(pawnStep(loser_)) : reach;
            return (reach & *checker_) | (steps & draft.clear);
        };
        const Bitboard men = squares & board.pieces(loser_) & ~Bitboard(king_);
        const auto defender = std::ranges::find_if(
            men, [&](Square from) { return parriesOf(from).any() && !board.pinned(loser_).contains(from); });
        if (defender == men.end()) {
            return false;
        }
        hinder(draft, *defender, parriesOf(*defender));
        return true;
    }

    bool mendCheckOnWinner(const Draft& draft) {
        const Bitboard kings = draft.board.pieces(winner_, PieceType::king);
        const Bitboard checkers = kings.any() ? draft.board.attackers(kings.first(), loser_) : Bitboard();
        if (checkers.empty()) {
            return false;
        }
        if (const Bitboard open = (kings | checkers.first()) & draft.resting; open.any()) {
            decideOn(draft, open.first());
        } else {
            const Remedy shields = anyManOn(between(kings.first(), checkers.first()));
            tryRemedies(draft, shields, shields);
        }
        return true;
    }

    /// A man that stays is kept from its parries by another in its way, or by a pin.
    void hinder(const Draft& draft, Square from, Bitboard parries) {
        if (draft.resting.contains(from)) {
            decideOn(draft, from);
            return;
        }
        const Square nearest =
            *std::ranges::min_element(parries, {}, [&](Square to) { return distance(from, to); });
        const Remedy screens = anyManOn(between(from, nearest));
        Remedy screensAndPins = screens;
        for (const PieceType type : {PieceType::bishop, PieceType::rook}) {
            const Bitboard toMan = attacksOf({winner_, type}, king_, draft.settled);
            if (!toMan.contains(from)) {
                continue;
            }
            const Bitboard behind = attacksOf({winner_, type}, king_, draft.settled ^ from) & ~toMan;
            const Bitboard pinners = behind & draft.board.pieces(winner_) &
                                     (draft.board.pieces(type) | draft.board.pieces(PieceType::queen));
            if (pinners.any()) {
                decideOn(draft, (between(king_, pinners.first()) & draft.resting).first());
                return;
            }
            screensAndPins[type] |= behind;
            screensAndPins[PieceType::queen] |= behind;
        }
        tryRemedies(draft, screensAndPins, screens);
    }

    /// A resting man either ends where it is, or does not.
    void decideOn(const Draft& draft, Square man) {
        Draft next = draft;
        if (place(next, man, {man, start_.typeOn(man)}, 0)) {
            mend(next);
        }
        next = draft;
        oust(next, man);
        mend(next);
    }

    void tryRemedies(const Draft& draft, Remedy byWinner, const Remedy& byLoser) {
        // The checks have all been chosen, and the kings keep apart.
        for (const PieceType type : allPieceTypes) {
            byWinner[type] &= ~closeChecks_[type];
        }
        const std::size_t triesBefore = tries_.size();
        for (const Color color : {loser_, winner_}) {
            const Bitboard movers = draft.moves[color] > 0 ? Bitboard::all() : plan_.castlers;
            for (const Square man : (movers & start_.pieces(color) & ~draft.placed)) {
                forEachStation(
                    draft, man, color == loser_ ? byLoser : byWinner, [&](Station station, int moves) {
                        Draft next = draft;
                        if ((moves > 0 || plan_.castlers.contains(man)) && place(next, man, station, moves)) {
                            mend(next);
                            tried_[man][station.type] |= station.square;
                            tries_.emplace_back(man, station);
                        }
                    });
            }
        }
        for (; tries_.size() > triesBefore; tries_.pop_back()) {
            const auto [man, station] = tries_.back();
            tried_[man][station.type] ^= station.square;
        }
    }

    const Travel& travel_ = Travel::tables();
    const Position& position_;
    const Board& start_;
    Color loser_;
    Color winner_;
    Crew crew_;
    const std::function<bool(std::size_t)>& goesOn_;
    bool isGivenUp_ = false;

    Square king_;
    /// From where each type gives a check that nothing can block.
    ByType<Bitboard> closeChecks_;
    /// None in a double check, which cannot be parried.
    std::optional<Square> checker_;
    /// Stations whose mates are all listed already, so that later remedies for the same flaw leave them out.
    BySquare<ByType<Bitboard>> tried_{};
    std::vector<std::pair<Square, Station>> tries_;
    MatePlan plan_{};
    std::vector<MatePlan> plans_;
};

} // namespace

std::optional<std::vector<MatePlan>> planMates(const Position& position, int moves,
                                               const std::function<bool(std::size_t)>& goesOn) {
    return MatePlanner(position, goesOn).run(moves);
}

} // namespace classmate::solver
