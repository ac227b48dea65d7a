#include "core/solver/errands.h"

namespace classmate::solver {
namespace {

int shortestTour(Piece piece, Square from, Bitboard visits, std::optional<Square> end) {
    const Routes& routes = Travel::tables().toOccupy(piece, from, Captures::none);
    if (visits.empty()) {
        return end ? routes.to(*end) : 0;
    }
    int best = unreachable;
    for (const Square next : visits) {
        best = std::min(best, routes.to(next) + shortestTour(piece, next, visits ^ next, end));
    }
    return best;
}

} // namespace

Errand Errand::visiting(Square square, Captures captures) const {
    Errand errand = *this;
    errand.visits |= square;
    errand.count(captures);
    return errand;
}

Errand Errand::endingOn(Square square, PieceType type, Captures captures) const {
    Errand errand = *this;
    errand.end = square;
    errand.endsAs = type;
    errand.count(captures);
    return errand;
}

void Errand::count(Captures captures) {
    constexpr int longestExactTour = 4;
    if (piece.type != PieceType::pawn && visits.count() <= longestExactTour) {
        moves = shortestTour(piece, origin, visits, end);
        return;
    }
    const Travel& travel = Travel::tables();
    moves = std::max(moves, end ? travel.toArrive(piece, origin, captures, endsAs).to(*end) : 0);
    for (const Square visit : visits) {
        moves = std::max({moves, visits.count(), travel.toOccupy(piece, origin, captures).to(visit)});
    }
}

bool Cordon::mayClose(std::span<const Errand> errands, Bitboard flights, Bitboard walls, int spare) const {
    for (const Errand& errand : errands) {
        if (errand.end) {
            flights &= ~attacksOf({errand.piece.color, errand.endsAs}, *errand.end, walls);
        }
    }
    return mayCover(errands, flights, spare);
}

bool Cordon::mayCover(std::span<const Errand> errands, Bitboard flights, int spare) const {
    if (flights.empty() || errands.empty()) {
        return flights.empty();
    }
    const Errand& errand = errands.front();
    const std::span<const Errand> others = errands.subspan(1);
    if (errand.end) {
        return mayCover(others, flights, spare);
    }
    // A pawn may have promoted since its captures, so its posts are counted from its origin.
    const bool goesOn = errand.visits.any() && errand.piece.type != PieceType::pawn;
    for (const Square from : goesOn ? errand.visits : Bitboard(errand.origin)) {
        for (const Post& post : atlas.of(errand.piece, from, captures, king)) {
            const int more = goesOn ? post.moves : std::max(0, post.moves - errand.moves);
            if (more > spare) {
                break;
            }
            if ((post.moves == 0 || post.covers.intersects(flights)) &&
                mayCover(others, flights & ~post.covers, spare - more)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace classmate::solver
