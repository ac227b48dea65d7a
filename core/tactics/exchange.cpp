#include "core/tactics/exchange.h"

namespace classmate {
namespace {

/// The captures on one square, made one at a time.
class Exchange {
public:
    Exchange(const Position& position, Move move)
        : board_(position.board()), target_(move.to()), side_(opposite(position.sideToMove())),
          occupied_((board_.occupied() & ~(move.from() | move.captureSquare())) | move.to()),
          standing_(move.promotion().value_or(board_.typeOn(move.from()))) {}

    /// What the side whose turn it is wins, given that it may also stop.
    int bestGain() {
        const int prize = pointsOf(standing_);
        const auto promotionGain = capture();
        return promotionGain ? std::max(0, prize + *promotionGain - bestGain()) : 0;
    }

private:
    [[nodiscard]] Bitboard survivors() const { return occupied_ & ~Bitboard(target_); }

    [[nodiscard]] bool exposesKing(Square from) const {
        const Square king = board_.king(side_);
        if (from == king) {
            return board_.attackers(target_, opposite(side_), occupied_ ^ from).intersects(survivors());
        }
        const Bitboard sliders = board_.slidersAimedAt(king, opposite(side_)) & survivors();
        return std::ranges::any_of(
            sliders, [&](Square slider) { return (between(king, slider) & occupied_) == Bitboard(from); });
    }

    /// Takes with the cheapest piece that may, and gives what it gains by promoting.
    std::optional<int> capture() {
        const Bitboard attackers = board_.attackers(target_, side_, occupied_) & survivors();
        if (attackers.empty()) {
            return std::nullopt;
        }
        for (const PieceType type : allPieceTypes) {
            for (const Square from : (attackers & board_.pieces(type))) {
                if (exposesKing(from)) {
                    continue;
                }
                const bool promotes =
                    type == PieceType::pawn && relativeRank(side_, target_.rank()) == Rank::eighth;
                standing_ = promotes ? PieceType::queen : type;
                occupied_ ^= from;
                side_ = opposite(side_);
                return pointsOf(standing_) - pointsOf(type);
            }
        }
        return std::nullopt;
    }

    const Board& board_;
    Square target_;
    Color side_;
    Bitboard occupied_;
    PieceType standing_;
};

} // namespace

int exchangeValue(const Position& position, Move move) {
    return pointsTakenBy(position, move) - Exchange(position, move).bestGain();
}

bool exchangeReaches(const Position& position, Move move, int points) {
    const int gain = pointsTakenBy(position, move);
    if (gain < points) {
        return false;
    }
    // Away from the ranks where pawns promote, the most that can be lost is the piece itself.
    if (!Bitboard::endRanks().contains(move.to()) &&
        gain - pointsOf(position.board().typeOn(move.from())) >= points) {
        return true;
    }
    return gain - Exchange(position, move).bestGain() >= points;
}

} // namespace classmate
