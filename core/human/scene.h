#pragma once

#include "core/human/cues.h"
#include "core/human/hazards.h"
#include "core/rules/history.h"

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

/// What the danger cues of every move in a position are compared with.
struct Tension {
    Hazards ours;
    Hazards theirs;
    int lead;
    /// The best `settledLead` that any move reaches.
    int bestOutcome;
};

void addPositionCues(Cues& cues, const Position& position, const Tension& tension);
void addMoveCues(Cues& cues, const Scene& scene);
void addDangerCues(Cues& cues, const Scene& scene, const Tension& tension, int outcome);
/// Both need a last move.
void addLastMoveCue(Cues& cues, const History& history);
void addMemoryCues(Cues& cues, const Scene& scene, const History& history);

constexpr int flag(bool fact) {
    return fact ? 1 : 0;
}

constexpr int kindIndex(std::optional<PieceType> kind) {
    return kind ? indexOf(*kind) : 6;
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
