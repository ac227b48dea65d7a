#include "core/endings/generator.h"

#include <functional>

namespace classmate::endings {

// Works backwards from the mates, one half-move at a time. Each step answers for all 64 squares of Black's
// king at once, so nearly every Bitboard here is a set of squares on which that king might stand.

namespace {

Bitboard neighboursOf(Bitboard squares) {
    const Bitboard beside =
        (squares & ~Bitboard::of(File::a)).shifted(-1) | (squares & ~Bitboard::of(File::h)).shifted(1);
    return beside | (beside | squares).shifted(8) | (beside | squares).shifted(-8);
}

/// Where Black's king may stand with that side to move, which is where the other side is not in check.
Bitboard legalSquares(const Men& men, Color toMove) {
    const Bitboard occupied = men.occupied();
    if (occupied.count() <= std::ssize(men.others())) {
        return {};
    }
    Bitboard legal = ~(occupied | kingAttacks(men.king));
    for (const auto& [piece, square] : men.others()) {
        if (piece.color != toMove) {
            continue;
        }
        const Bitboard attacked = attacksOf(piece, square, occupied);
        if (toMove == Color::white) {
            legal &= ~attacked;
        } else if (attacked.contains(men.king)) {
            legal &= between(square, men.king);
        }
    }
    return legal;
}

/// Where the man could go if Black's king were not in the way.
Bitboard targetsOf(const Man& man, const Men& men) {
    const auto [color, type] = man.piece;
    const Bitboard occupied = men.occupied();
    const Bitboard prey = men.squaresOf(opposite(color)) & ~Bitboard(men.king);
    const Bitboard attacked = attacksOf(man.piece, man.square, occupied);
    if (type != PieceType::pawn) {
        return attacked & (~occupied | prey);
    }
    Bitboard steps = man.square.offset(pawnStep(color)) & ~occupied;
    if (man.square.rank() == relativeRank(color, Rank::second)) {
        steps |= steps.shifted(pawnStep(color)) & ~occupied;
    }
    return steps | (attacked & prey);
}

/// The targets that lead to another ending: captures and promotions.
Bitboard exitsOf(const Man& man, const Men& men) {
    return men.occupied() | (man.piece.type == PieceType::pawn ? Bitboard::endRanks() : Bitboard());
}

/// What the man can be when he has arrived there.
std::span<const PieceType> typesAt(const Man& man, Square target) {
    const bool promotes = man.piece.type == PieceType::pawn && Bitboard::endRanks().contains(target);
    return promotes ? std::span<const PieceType>(promotionTypes) : std::span(&man.piece.type, 1);
}

/// The square on which the man could be captured en passant after that move.
std::optional<Square> passedSquareOf(const Man& man, Square target, const Men& men) {
    const Color color = man.piece.color;
    if (man.piece.type != PieceType::pawn || target.index() - man.square.index() != 2 * pawnStep(color)) {
        return std::nullopt;
    }
    const Square passed = man.square.offset(pawnStep(color));
    const bool isCapturable = std::ranges::any_of(men.others(), [&](const Man& other) {
        return other.piece == Piece{opposite(color), PieceType::pawn} &&
               pawnAttacks(color, passed).contains(other.square);
    });
    return isCapturable ? std::optional(passed) : std::nullopt;
}

class Generator {
public:
    Generator(const Men& men, const TableSet& sequels) : table_(men), sequels_(sequels) {
        for (std::size_t row = 0; row < table_.rows(); ++row) {
            men_.push_back(table_.menOf(row));
            for (const Color toMove : bothColors) {
                legal_[toMove].push_back(legalSquares(men_.back(), toMove));
                won_[toMove].emplace_back();
            }
        }
    }

    std::optional<MateTable> run(const std::stop_token& stop) && {
        // A capture may lead to a mate that is longer than any found so far.
        int lastNews = 0;
        for (const SharedTable& sequel : sequels_) {
            lastNews = std::max(lastNews, sequel ? sequel->longestMate() + 1 : 0);
        }
        for (; plies_ <= lastNews + 1; ++plies_) {
            if (stop.stop_requested()) {
                return std::nullopt;
            }
            if (extend()) {
                lastNews = std::max(lastNews, plies_);
            }
        }
        return std::move(table_);
    }

private:
    /// Where Black has a move at all, and where one that is not known to lose.
    struct Defence {
        Bitboard moves;
        Bitboard escapes;

        void add(Bitboard legal, Bitboard lost) {
            moves |= legal;
            escapes |= legal & ~lost;
        }
    };

    /// Finds the positions that are exactly `plies_` from mate. False if there are none.
    bool extend() {
        const Color toMove = plies_ % 2 == 0 ? Color::black : Color::white;
        Bitboard allFound;
        for (std::size_t row = 0; row < men_.size(); ++row) {
            const Bitboard open = legal_[toMove][row] & ~won_[toMove][row];
            if (open.any()) {
                const Bitboard found = toMove == Color::white ? whiteWins(row, open) : blackLoses(row, open);
                table_.record(row, toMove, found, plies_);
                won_[toMove][row] |= found;
                allFound |= found;
            }
        }
        return allFound.any();
    }

    /// Those of the squares asked about on which White mates in fewer half-moves, in another ending.
    [[nodiscard]] Bitboard wonInSequel(const Men& men, Color toMove, Bitboard asked, int plies) const {
        Bitboard won;
        if (!men.whiteHasOnlyKing()) {
            const MateTable& table = *sequels_[men.material()];
            const MateTable::Place place = table.placeOf(men);
            for (const Square square : asked) {
                won |= table.pliesToMate(place, toMove, square).value_or(plies) < plies ? square : Bitboard();
            }
        }
        return won;
    }

    [[nodiscard]] std::size_t rowAfter(std::size_t row, std::size_t other, Square target) const {
        const int steps = target.index() - men_[row].others()[other].square.index();
        return row + static_cast<std::size_t>(std::ptrdiff_t{steps} * table_.strideOf(other));
    }

    /// A move that is illegal leads to a position that is never marked as won, so it needs no test.
    [[nodiscard]] Bitboard whiteWins(std::size_t row, Bitboard open) const {
        const Men& men = men_[row];
        Bitboard wins = winsByKing(men, open);
        for (std::size_t other = 0; other < men.others().size(); ++other) {
            const Man& man = men.others()[other];
            if (man.piece.color == Color::black) {
                break;
            }
            const Bitboard targets = targetsOf(man, men);
            const Bitboard exits = targets & exitsOf(man, men);
            for (const Square target : targets & ~exits) {
                // A capture en passant would leave White with only the king.
                if (!passedSquareOf(man, target, men)) {
                    wins |= won_[Color::black][rowAfter(row, other, target)] & ~between(man.square, target);
                }
            }
            for (const Square target : exits) {
                for (const PieceType type : typesAt(man, target)) {
                    const Men next = men.without(man.square | target).with({{Color::white, type}, target});
                    wins |=
                        wonInSequel(next, Color::black, open & ~(wins | between(man.square, target)), plies_);
                }
            }
        }
        return wins & open;
    }

    [[nodiscard]] Bitboard winsByKing(const Men& men, Bitboard open) const {
        const Bitboard prey = men.squaresOf(Color::black);
        Bitboard wins;
        Men next = men;
        for (const Square target : kingAttacks(men.king) & ~men.squaresOf(Color::white)) {
            next.king = target;
            if (prey.contains(target)) {
                wins |= wonInSequel(next.without(target), Color::black, open, plies_);
            } else {
                const auto [row, symmetry] = table_.placeOf(next);
                wins |= symmetry.undo(won_[Color::black][row]);
            }
        }
        return wins;
    }

    [[nodiscard]] Bitboard blackLoses(std::size_t row, Bitboard open) const {
        const Men& men = men_[row];
        const Bitboard notInCheck = legal_[Color::white][row];
        Defence defence{neighboursOf(notInCheck), neighboursOf(notInCheck & ~won_[Color::white][row])};
        for (std::size_t other = 0; other < men.others().size() && (open & ~defence.escapes).any(); ++other) {
            const Man& man = men.others()[other];
            if (man.piece.color == Color::black) {
                addMovesOf(row, other, open, defence);
            } else if (const Men rest = men.without(man.square);
                       legalSquares(rest, Color::white).contains(man.square)) {
                const bool loses = wonInSequel(rest, Color::white, man.square, plies_).any();
                defence.add(kingAttacks(man.square), loses ? Bitboard::all() : Bitboard());
            }
        }
        return open & ~defence.escapes & (defence.moves | ~notInCheck);
    }

    void addMovesOf(std::size_t row, std::size_t other, Bitboard open, Defence& defence) const {
        const Men& men = men_[row];
        const Man& man = men.others()[other];
        const Bitboard targets = targetsOf(man, men);
        const Bitboard exits = targets & exitsOf(man, men);
        for (const Square target : targets & ~exits) {
            const std::size_t next = rowAfter(row, other, target);
            Bitboard lost = won_[Color::white][next];
            if (const auto passed = passedSquareOf(man, target, men)) {
                const Men taken =
                    men.without(Bitboard::all()).with({{Color::white, PieceType::pawn}, *passed});
                lost |= wonInSequel(taken, Color::black, open, plies_ - 1);
            }
            defence.add(legal_[Color::white][next] & ~between(man.square, target), lost);
        }
        for (const Square target : exits) {
            for (const PieceType type : typesAt(man, target)) {
                const Men next = men.without(man.square | target).with({{Color::black, type}, target});
                const Bitboard legal = legalSquares(next, Color::white) & ~between(man.square, target);
                defence.add(legal, wonInSequel(next, Color::white, legal & open & ~defence.escapes, plies_));
            }
        }
    }

    MateTable table_;
    const TableSet& sequels_;
    int plies_ = 0;
    /// Each by row, and those below by the side to move.
    std::vector<Men> men_;
    ByColor<std::vector<Bitboard>> legal_;
    ByColor<std::vector<Bitboard>> won_;
};

} // namespace

std::vector<Men> sequelsOf(const Men& men) {
    std::vector<Men> sequels;
    for (const Man& man : men.others()) {
        const Men rest = men.without(man.square);
        sequels.push_back(rest);
        if (man.piece.type == PieceType::pawn) {
            for (const PieceType type : promotionTypes) {
                const Man promoted{{man.piece.color, type}, man.square};
                sequels.push_back(rest.with(promoted));
                // It may capture as it promotes.
                sequels.push_back(Men().with(promoted));
            }
        }
    }
    std::erase_if(sequels, std::mem_fn(&Men::whiteHasOnlyKing));
    return sequels;
}

std::optional<MateTable> generateTable(const Men& men, const TableSet& sequels, const std::stop_token& stop) {
    return Generator(men, sequels).run(stop);
}

} // namespace classmate::endings
