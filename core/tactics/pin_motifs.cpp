#include "core/tactics/control.h"
#include "core/tactics/detectors.h"

namespace classmate {
namespace {

/// Each of their pieces that alone stands between one of our sliders and one of the `shielded`.
std::vector<Pin> pinsOn(const Board& board, Bitboard shielded, Color us) {
    std::vector<Pin> pins;
    for (const Square back : shielded) {
        for (const Square slider : board.slidersAimedAt(back, us)) {
            const Bitboard inTheWay = between(back, slider) & board.occupied();
            if (!inTheWay.several() && inTheWay.intersects(board.pieces(opposite(us)))) {
                pins.push_back(
                    {placedOn(board, slider), placedOn(board, inTheWay.first()), placedOn(board, back)});
            }
        }
    }
    return pins;
}

/// One of our pieces that the pinned one would gladly capture, and that the line needs.
std::optional<Square> barredCaptureOf(const Pin& pin, const WinningLine& line, std::size_t ply) {
    const Board& board = line.after(ply).board();
    const Bitboard barred = attacksFrom(board, pin.pinned.square) & board.pieces(line.us()) &
                            ~lineThrough(pin.pinner.square, pin.pinned.square);
    Bitboard needed = line.move(ply).to() | line.after(ply).checkers();
    if (line.has(ply + 2)) {
        needed |= line.move(ply + 2).from();
    }
    for (const Square square : barred& needed) {
        const bool isPrize = pointsOf(board.typeOn(square)) > pointsOf(pin.pinned.type) ||
                             board.attackers(square, line.us()).empty() ||
                             line.after(ply).checkers().contains(square);
        if (isPrize && line.captureOf(square, ply) != ply + 1) {
            return square;
        }
    }
    return std::nullopt;
}

/// Whether our next move or two capture the pinned piece, before it has left the line.
bool winsPinnedPiece(const Pin& pin, const WinningLine& line, std::size_t ply) {
    const auto capture = line.captureOf(pin.pinned.square, ply);
    if (!capture || *capture > ply + 4 ||
        !lineThrough(pin.pinner.square, pin.pinned.square).contains(line.move(*capture).to())) {
        return false;
    }
    return line.winsFrom(ply + 1);
}

bool movesOrAddsAttacker(const Pin& pin, const WinningLine& line, std::size_t ply) {
    return attacksFrom(line.after(ply).board(), line.move(ply).to()).contains(pin.pinned.square);
}

} // namespace

std::optional<Motif> findPin(const WinningLine& line, std::size_t ply) {
    const Board& board = line.after(ply).board();
    for (Pin& pin : pinsOn(board, board.king(line.them()), line.us())) {
        if (winsPinnedPiece(pin, line, ply)) {
            return pin;
        }
        pin.barredCapture = barredCaptureOf(pin, line, ply);
        if (pin.barredCapture) {
            return pin;
        }
    }
    return std::nullopt;
}

std::optional<Motif> findRelativePin(const WinningLine& line, std::size_t ply) {
    const Board& board = line.after(ply).board();
    if (!line.has(ply + 2) || line.after(ply).inCheck() || !line.winsFrom(ply + 1)) {
        return std::nullopt;
    }
    const Move next = line.move(ply + 2);
    for (const Pin& pin :
         pinsOn(board, board.pieces(line.them()) & ~board.pieces(PieceType::king), line.us())) {
        const int prize = pointsOf(pin.shielded.type);
        const bool isPin =
            prize > importanceOf(pin.pinned.type) &&
            (prize > pointsOf(pin.pinner.type) || board.attackers(pin.shielded.square, line.them()).empty());
        if (!isPin || !controlOf(board, pin.pinned.square, line.us()).direct.contains(pin.pinner.square)) {
            continue;
        }
        const bool fled = line.move(ply + 1).from() == pin.pinned.square;
        if (fled ? next.from() == pin.pinner.square && next.to() == pin.shielded.square
                 : next.to() == pin.pinned.square && movesOrAddsAttacker(pin, line, ply)) {
            return pin;
        }
    }
    return std::nullopt;
}

} // namespace classmate
