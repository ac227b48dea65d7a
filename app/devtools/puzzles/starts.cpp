#include "app/devtools/puzzles/starts.h"

#include "app/devtools/puzzles/scout.h"
#include "core/rules/material.h"

namespace classmate::finding {

namespace {

/// Each kind of piece draws its rank from its own list, so that the position could come from a game.
void place(Board& board, Piece piece, std::string_view ranks, Random& dice) {
    while (true) {
        const Square square(static_cast<File>(dice.below(8)),
                            relativeRank(piece.color, *parseRank(dice.pick(ranks))));
        const bool isDoubled = piece.type == PieceType::pawn &&
                               board.pieces(piece.color, piece.type).intersects(Bitboard::of(square.file()));
        const bool isSecondOnColour = piece.type == PieceType::bishop &&
                                      board.pieces(piece.color, piece.type).any() &&
                                      !(board.pieces(piece.color, piece.type) | square).hasLightAndDark();
        if (!board.at(square) && !isDoubled && !isSecondOnColour) {
            board.put(square, piece);
            return;
        }
    }
}

/// One time in three, it blocks an enemy pawn.
void placePawn(Board& board, Color color, std::string_view ranks, Random& dice) {
    const Bitboard stops = board.pieces(opposite(color), PieceType::pawn).shifted(-pawnStep(color));
    for (const Square stop : stops & ~board.occupied() & ~Bitboard::endRanks()) {
        if (dice.below(3) == 0 &&
            !board.pieces(color, PieceType::pawn).intersects(Bitboard::of(stop.file()))) {
            board.put(stop, {color, PieceType::pawn});
            return;
        }
    }
    place(board, {color, PieceType::pawn}, ranks, dice);
}

/// Puts the king on a wing, behind most of its pawns.
void castle(Board& board, Color color, Random& dice) {
    const Square king = dice.pick(std::array{"g1"_sq, "g1"_sq, "g1"_sq, "h1"_sq, "c1"_sq, "b1"_sq});
    for (const Square square : (kingAttacks(king) & Bitboard::of(Rank::second)) | king) {
        const Square advanced = square.offset(square != king && dice.below(4) == 0 ? 8 : 0).relativeTo(color);
        if (!board.at(advanced) && (square == king || dice.below(5) > 0)) {
            board.put(advanced, {color, square == king ? PieceType::king : PieceType::pawn});
        }
    }
}

Setup scatter(const Armies& armies, Random& dice) {
    constexpr std::string_view letters = "PNBRQ";
    Setup setup{.sideToMove = dice.pick(bothColors), .moveNumber = 40};
    for (const Color color : bothColors) {
        const std::string pieces = dice.pick(armies.pieces);
        if (pieces.size() > 2) {
            castle(setup.board, color, dice);
        } else {
            place(setup.board, {color, PieceType::king}, pieces.size() > 1 ? "1112" : "12234", dice);
        }
        const int pawns =
            armies.fewestPawns + static_cast<int>(dice.below(armies.mostPawns - armies.fewestPawns + 1));
        while (setup.board.pieces(color, PieceType::pawn).count() < pawns) {
            placePawn(setup.board, color, armies.pawnRanks, dice);
        }
        for (const char letter : pieces) {
            place(setup.board, {color, allPieceTypes[letters.find(letter)]}, "11223345", dice);
        }
    }
    return setup;
}

} // namespace

Position startWith(const Armies& armies, Random& dice) {
    while (!armies.pieces.empty()) {
        const auto position = Position::from(scatter(armies, dice));
        if (position && !position->inCheck() &&
            std::abs(materialLead(position->board(), Color::white)) <= 2 && pointsOnOffer(*position) == 0) {
            return *position;
        }
    }
    return Position::initial();
}

} // namespace classmate::finding
