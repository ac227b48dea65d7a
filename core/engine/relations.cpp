#include "core/engine/relations.h"

#include "core/engine/input_family.h"

#include <functional>
#include <numeric>

namespace classmate::engine {
namespace {

/// A piece's kind, its safe squares, and those that it reaches near the enemy king.
constexpr InputFamily<4, 10, 4> activity{0};
/// The victim, its cheapest attacker, its defence, whether it is attacked twice, and is near its king.
constexpr InputFamily<5, 6, 4, 2, 2> attack{activity.end()};
/// The kinds that can check safely, weak squares by the king, a queen, and the kinds with unsafe checks.
constexpr InputFamily<16, 4, 2, 3> checks{attack.end()};
/// The enemy king's flights, squares by it that are attacked twice, its pawns, a queen, and its minor guards.
constexpr InputFamily<5, 4, 4, 2, 3> shelter{checks.end()};
/// A passed pawn's rank, how free its way is, the distance of each king, and whether a pawn supports it.
constexpr InputFamily<6, 4, 6, 3, 2> passage{shelter.end()};
/// How many pawns are isolated, doubled, connected and blocked by pawns.
constexpr InputFamily<4, 3, 7, 5> structure{passage.end()};
static_assert(structure.end() == Relations::kinds);

/// Those squares, and all that lie ahead of them for that side.
Bitboard andAhead(Color side, Bitboard squares) {
    squares |= squares.shifted(pawnStep(side));
    squares |= squares.shifted(2 * pawnStep(side));
    return squares | squares.shifted(4 * pawnStep(side));
}

constexpr int oneIf(bool holds) {
    return holds ? 1 : 0;
}

} // namespace

class Relations::Finder {
public:
    Finder(const Board& board, ByColor<Relations>& found) : board_(board), found_(found) {}

    /// The side is a constant throughout, which makes every shift one.
    void findAll() {
        reachWithPawnsAndKing<Color::white>();
        reachWithPawnsAndKing<Color::black>();
        findActivity<Color::white>();
        findActivity<Color::black>();
        findContacts<Color::white>();
        findContacts<Color::black>();
    }

private:
    struct Reach {
        ByType<Bitboard> byType{};
        Bitboard once;
        Bitboard twice;

        void add(PieceType type, Bitboard attacked) {
            byType[type] |= attacked;
            twice |= once & attacked;
            once |= attacked;
        }
    };

    template <Color Us>
    void note(std::uint16_t input) {
        found_[Us].inputs_[found_[Us].count_++] = input;
    }

    template <Color Us>
    void reachWithPawnsAndKing() {
        const Bitboard pawns = board_.pieces(Us, PieceType::pawn);
        reach_[Us].add(PieceType::pawn, (pawns & ~Bitboard::of(File::a)).shifted(pawnStep(Us) - 1));
        reach_[Us].add(PieceType::pawn, (pawns & ~Bitboard::of(File::h)).shifted(pawnStep(Us) + 1));
        reach_[Us].add(PieceType::king, kingAttacks(board_.king(Us)));
    }

    /// The ring round that side's king, and the squares in front of it.
    template <Color Side>
    [[nodiscard]] Bitboard kingZone() const {
        const Bitboard ring = reach_[Side].byType[PieceType::king];
        return ring | ring.shifted(pawnStep(Side));
    }

    template <Color Us>
    void findActivity() {
        findActivity<Us, PieceType::knight>();
        findActivity<Us, PieceType::bishop>();
        findActivity<Us, PieceType::rook>();
        findActivity<Us, PieceType::queen>();
    }

    template <Color Us, PieceType Type>
    void findActivity() {
        const Bitboard room = ~board_.pieces(Us) & ~reach_[opposite(Us)].byType[PieceType::pawn];
        for (const Square from : board_.pieces(Us, Type)) {
            const Bitboard attacked = attacksOf({Us, Type}, from, board_.occupied());
            reach_[Us].add(Type, attacked);
            // The first few squares matter most.
            const int moves = (attacked & room).count() / (Type == PieceType::queen ? 2 : 1);
            note<Us>(activity(indexOf(Type) - 1, std::min(moves, (moves + 7) / 2),
                              (attacked & kingZone<opposite(Us)>()).count()));
        }
    }

    template <Color Us>
    void findContacts() {
        findAttacks<Us>();
        findKingDanger<Us>();
        findPassers<Us>();
        findStructure<Us>();
    }

    template <Color Us>
    void findAttacks() {
        const Reach& ours = reach_[Us];
        const Reach& theirs = reach_[opposite(Us)];
        ByType<Bitboard> upTo = ours.byType;
        std::partial_sum(upTo.values.begin(), upTo.values.end(), upTo.values.begin(), std::bit_or());
        for (const Square victim :
             board_.pieces(opposite(Us)) & ours.once & ~board_.pieces(PieceType::king)) {
            const auto cheapest = std::ranges::count_if(
                upTo.values, [victim](Bitboard attacked) { return !attacked.contains(victim); });
            const int defence = oneIf(theirs.once.contains(victim)) + oneIf(theirs.twice.contains(victim)) +
                                (2 * oneIf(theirs.byType[PieceType::pawn].contains(victim)));
            note<Us>(attack(indexOf(board_.typeOn(victim)), static_cast<int>(cheapest), defence,
                            oneIf(ours.twice.contains(victim)),
                            oneIf(kingZone<opposite(Us)>().contains(victim))));
        }
    }

    template <Color Us>
    void findKingDanger() {
        constexpr Color them = opposite(Us);
        const Reach& ours = reach_[Us];
        const Reach& theirs = reach_[them];
        const Bitboard ring = theirs.byType[PieceType::king];
        const Bitboard weak =
            ours.once & ~theirs.twice & (~theirs.once | ring | theirs.byType[PieceType::queen]);
        const Bitboard safe = ~theirs.once | (weak & ours.twice);
        const ByType<Bitboard> checking = board_.checkingSquares(them);
        int safeCheckers = 0;
        int unsafeChecks = 0;
        for (const PieceType type : promotionTypes) {
            const Bitboard squares = checking[type] & ours.byType[type] & ~board_.pieces(Us);
            safeCheckers = (2 * safeCheckers) + oneIf(squares.intersects(safe));
            unsafeChecks += oneIf(squares.intersects(~safe));
        }
        const int hasQueen = oneIf(board_.pieces(Us, PieceType::queen).any());
        note<Us>(checks(safeCheckers, (weak & ring).count(), hasQueen, unsafeChecks));
        note<Us>(
            shelter((ring & ~board_.pieces(them) & ~ours.once).count(), (ring & ours.twice).count(),
                    (kingZone<them>() & board_.pieces(them, PieceType::pawn)).count(), hasQueen,
                    (ring & (theirs.byType[PieceType::knight] | theirs.byType[PieceType::bishop])).count()));
    }

    template <Color Us>
    void findPassers() {
        constexpr Color them = opposite(Us);
        const Reach& theirs = reach_[them];
        const Bitboard guarded = andAhead(them, board_.pieces(them, PieceType::pawn).shifted(pawnStep(them)) |
                                                    theirs.byType[PieceType::pawn]);
        for (const Square passer : board_.pieces(Us, PieceType::pawn) & ~guarded & ~Bitboard::endRanks()) {
            const Square next = passer.offset(pawnStep(Us));
            const Bitboard blocked = board_.pieces(them);
            const int freedom = oneIf(!blocked.contains(next)) +
                                oneIf(!(blocked | (theirs.once & ~reach_[Us].once)).contains(next)) +
                                oneIf(!andAhead(Us, next).intersects(blocked | theirs.once));
            note<Us>(passage(indexOf(relativeRank(Us, passer.rank())) - 1, freedom,
                             distance(board_.king(them), next), distance(board_.king(Us), next) / 2,
                             oneIf(reach_[Us].byType[PieceType::pawn].intersects(passer | next))));
        }
    }

    template <Color Us>
    void findStructure() {
        constexpr Color them = opposite(Us);
        const Bitboard pawns = board_.pieces(Us, PieceType::pawn);
        const Bitboard covered = reach_[Us].byType[PieceType::pawn];
        const Bitboard isolated = pawns & ~andAhead(Us, covered) & ~andAhead(them, covered);
        const Bitboard doubled = pawns & andAhead(Us, pawns.shifted(pawnStep(Us)));
        const Bitboard connected = pawns & (covered | covered.shifted(pawnStep(them)));
        const Bitboard rammed = pawns & board_.pieces(them, PieceType::pawn).shifted(pawnStep(them));
        note<Us>(structure(isolated.count(), doubled.count(), connected.count(), rammed.count()));
    }

    const Board& board_;
    ByColor<Relations>& found_;
    ByColor<Reach> reach_{};
};

ByColor<Relations> Relations::on(const Board& board) {
    ByColor<Relations> found;
    Finder(board, found).findAll();
    return found;
}

} // namespace classmate::engine
