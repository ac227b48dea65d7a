#include "core/solver/travel.h"

#include <cstdlib>

namespace classmate::solver {
namespace {

Routes pieceRoutes(PieceType type, Square from) {
    Routes routes;
    Bitboard seen;
    Bitboard frontier = from;
    for (int moves = 0; frontier.any(); ++moves) {
        Bitboard next;
        for (const Square square : frontier) {
            routes.add(square, moves);
            next |= attacksOf({Color::white, type}, square, {});
        }
        seen |= frontier;
        frontier = next & ~seen;
    }
    return routes;
}

std::optional<int> pawnDistance(Color color, Square from, Square to, Captures captures) {
    const int ranks = indexOf(relativeRank(color, to.rank())) - indexOf(relativeRank(color, from.rank()));
    const int files = std::abs(indexOf(to.file()) - indexOf(from.file()));
    if (files > ranks || (captures != Captures::many && files > indexOf(captures))) {
        return std::nullopt;
    }
    // A pawn on the first rank gets its double step once it has reached the second.
    const Rank start = relativeRank(color, from.rank());
    const bool doubleStep =
        ranks - files >= 2 && (start == Rank::second || (start == Rank::first && ranks >= 3));
    return doubleStep ? ranks - 1 : ranks;
}

} // namespace

void Routes::add(Square square, int moves) {
    moves_[square] = std::min(moves_[square], static_cast<std::uint8_t>(moves));
    for (int ring = std::min(moves, rings); ring <= rings; ++ring) {
        within_[ring] |= square;
    }
}

void Routes::add(const Routes& others, int detour) {
    for (std::size_t index = 0; index < moves_.values.size(); ++index) {
        moves_.values[index] =
            std::min(moves_.values[index], static_cast<std::uint8_t>(others.moves_.values[index] + detour));
    }
    for (int ring = detour; ring < rings; ++ring) {
        within_[ring] |= others.within_[ring - detour];
    }
    within_[rings] |= others.within_[rings];
}

const Travel& Travel::tables() {
    static const Travel travel;
    return travel;
}

Travel::Travel() {
    using enum PieceType;
    for (const PieceType type : {knight, bishop, rook, queen, king}) {
        for (const Square from : Bitboard::all()) {
            pieces_[type][from] = pieceRoutes(type, from);
        }
    }
    for (const Color color : bothColors) {
        for (const Captures captures : {Captures::none, Captures::one, Captures::many}) {
            for (const Square from : Bitboard::all()) {
                pawns_[color][captures][from] = pawnRoutes(color, from, captures);
            }
        }
    }
}

Travel::PawnRoutes Travel::pawnRoutes(Color color, Square from, Captures captures) const {
    PawnRoutes routes;
    for (const Square to : Bitboard::all()) {
        const std::optional<int> moves = pawnDistance(color, from, to, captures);
        if (moves && to != from && to.rank() == relativeRank(color, Rank::eighth)) {
            for (const PieceType type : promotionTypes) {
                routes.as[type].add(pieces_[type][to], *moves);
            }
        } else if (moves) {
            routes.as[PieceType::pawn].add(to, *moves);
        }
    }
    for (const Routes& asOne : routes.as.values) {
        routes.any.add(asOne, 0);
    }
    return routes;
}

} // namespace classmate::solver
