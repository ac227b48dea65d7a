#pragma once

#include "core/human/cues.h"
#include "core/human/glances.h"
#include "core/human/survey.h"

namespace classmate::human {

using Cues = std::vector<CueIndex>;

/// One legal move, with what its cues are read from.
struct Scene {
    Scene(const Position& position, Move legalMove)
        : before(position), after(position.after(legalMove)), move(legalMove), us(position.sideToMove()),
          piece(position.board().pieceOn(move.from())), victim(position.capturedBy(move)),
          oldReach(position.board().attacksFrom(move.from())), reach(after.board().attacksFrom(move.to())) {}

    const Position& before;
    Position after;
    Move move;
    Color us;
    Color them = opposite(us);
    Piece piece;
    int type = indexOf(piece.type);
    std::optional<PieceType> victim;
    /// What the piece attacks before and after its move.
    Bitboard oldReach;
    Bitboard reach;
};

void addPositionCues(Cues& cues, const Position& position, const Survey& survey);
void addSoundMovesCue(Cues& cues, const Glances& glances);
void addLastMovesCues(Cues& cues, const History& history);

void addMoveCues(Cues& cues, const Scene& scene);
void addPawnCues(Cues& cues, const Scene& scene, const Survey& survey);
void addPlanCues(Cues& cues, const Scene& scene, const Survey& survey);
void addDangerCues(Cues& cues, const Scene& scene, const Survey& survey, int outcome);
void addGlanceCues(Cues& cues, const Scene& scene, const Glances& glances, std::size_t move);
void addMemoryCues(Cues& cues, const Scene& scene, const History& history);
Measures measuresOf(const Glances& glances, std::size_t move);

constexpr int flag(bool fact) {
    return fact ? 1 : 0;
}

constexpr int kindIndex(std::optional<PieceType> kind) {
    return kind ? indexOf(*kind) : 6;
}

constexpr int sliderIndex(PieceType slider) {
    return indexOf(slider) - indexOf(PieceType::bishop);
}

/// 0 for less, 1 for the same and 2 for more.
constexpr int trendOf(int before, int after) {
    return 1 + std::clamp(after - before, -1, 1);
}

/// How much further up the board than `other` a square is, for that side.
constexpr int ranksAhead(Color side, Square square, Square other) {
    return indexOf(square.relativeTo(side).rank()) - indexOf(other.relativeTo(side).rank());
}

/// 6 if there are no pieces.
inline int leastKindOf(const Board& board, Bitboard pieces) {
    const auto least = std::ranges::find_if(
        allPieceTypes, [&](PieceType type) { return pieces.intersects(board.pieces(type)); });
    return static_cast<int>(least - allPieceTypes.begin());
}

/// What a slider would attack as well if the piece on `screen` were gone.
inline Bitboard hiddenBehind(const Board& board, Square slider, Square screen) {
    return attacksOf(board.pieceOn(slider), slider, board.occupied() ^ screen) & ~board.attacksFrom(slider);
}

/// 0 to 5, for nothing, a pawn, two, a knight, a rook and a queen.
constexpr int sizeOfGain(int points) {
    constexpr std::array sizes{0, 1, 2, 3, 3, 4, 4, 4, 5};
    return sizes[std::clamp(points, 0, 8)];
}

/// 0 to 14, with level in the middle.
constexpr int sizeOfBalance(int points) {
    const int amount = std::max(points, -points);
    const int size = sizeOfGain(amount) + flag(amount > 11) + flag(amount > 20);
    return points < 0 ? 7 - size : 7 + size;
}

} // namespace classmate::human
