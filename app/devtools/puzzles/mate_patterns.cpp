#include "app/devtools/puzzles/themes.h"

#include <algorithm>

namespace classmate::finding {

namespace {

struct MatingNet {
    explicit MatingNet(const Position& mate)
        : board(mate.board()), loser(mate.sideToMove()), king(board.king(loser)),
          checker(mate.checkers().first()) {}

    [[nodiscard]] Bitboard winners(PieceType type) const { return board.pieces(opposite(loser), type); }
    [[nodiscard]] Bitboard guardsOf(Square square) const {
        return board.attackers(square, opposite(loser), board.occupied() ^ king);
    }
    [[nodiscard]] bool isBesideKing(PieceType type) const {
        return board.typeOn(checker) == type && distance(checker, king) == 1;
    }
    /// Where the king could go, but for the winner's pieces.
    [[nodiscard]] Bitboard flights() const { return kingAttacks(king) & ~board.pieces(loser); }

    const Board& board;
    Color loser;
    Square king;
    Square checker;
};

/// A rook or queen mates along the side of the board. A knight and the king's own piece close the next file.
bool isAnastasia(const MatingNet& net) {
    const File file = net.king.file();
    if ((file != File::a && file != File::h) || Bitboard::endRanks().contains(net.king) ||
        net.checker.file() != file) {
        return false;
    }
    const int inwards = file == File::a ? 1 : -1;
    return net.board.pieces(net.loser).contains(net.king.offset(inwards)) &&
           net.winners(PieceType::knight).contains(net.king.offset(3 * inwards));
}

/// A rook mates in the corner, and the knight that guards it takes the last square.
bool isArabian(const MatingNet& net) {
    return kingAttacks(net.king).count() == 3 && net.isBesideKing(PieceType::rook) &&
           std::ranges::any_of(
               net.guardsOf(net.checker) & net.winners(PieceType::knight), [&](Square knight) {
                   return distance(knight, net.king) == 2 && bishopRays(net.king).contains(knight);
               });
}

/// A pawn guards a knight, which guards the rook.
bool isHook(const MatingNet& net) {
    const Bitboard knights =
        net.guardsOf(net.checker) & net.winners(PieceType::knight) & kingAttacks(net.king);
    return net.isBesideKing(PieceType::rook) && std::ranges::any_of(knights, [&](Square knight) {
               return net.guardsOf(knight).intersects(net.winners(PieceType::pawn));
           });
}

/// Two bishops do it all, from opposite sides of the king.
bool isBoden(const MatingNet& net) {
    const Bitboard bishops = net.winners(PieceType::bishop);
    if (bishops.count() != 2 || !bishops.contains(net.checker)) {
        return false;
    }
    const Square partner = (bishops ^ net.checker).first();
    return (net.checker.file() < net.king.file()) != (partner.file() < net.king.file()) &&
           net.board.attacksFrom(partner).intersects(net.flights()) &&
           std::ranges::all_of(net.flights(),
                               [&](Square flight) { return net.guardsOf(flight).intersects(bishops); });
}

/// The queen stands at the king's corner, and its own pieces fill the two squares that she misses.
bool isDovetail(const MatingNet& net) {
    const Bitboard missed =
        kingAttacks(net.king) & ~(bishopRays(net.checker) | rookRays(net.checker) | net.checker);
    return net.isBesideKing(PieceType::queen) && bishopRays(net.king).contains(net.checker) &&
           kingAttacks(net.king).count() == 8 && !missed.intersects(net.flights());
}

} // namespace

std::vector<std::string> matePatternsOf(const Position& mate) {
    constexpr std::array patterns{std::pair{"anastasiaMate", &isAnastasia},
                                  std::pair{"arabianMate", &isArabian}, std::pair{"hookMate", &isHook},
                                  std::pair{"bodenMate", &isBoden}, std::pair{"dovetailMate", &isDovetail}};
    std::vector<std::string> names;
    for (const auto& [name, holds] : patterns) {
        if (holds(MatingNet(mate))) {
            names.emplace_back(name);
        }
    }
    return names;
}

} // namespace classmate::finding
