#include "core/endings/syzygy.h"

#include <tbprobe.h>

#include <atomic>
#include <mutex>

namespace classmate {

namespace {

/// Fathom keeps its files in globals, and allows one probe at a time.
struct Fathom {
    std::mutex mutex;
    std::atomic<int> mostMen = 0;
};

Fathom& fathom() {
    static Fathom state;
    return state;
}

} // namespace

void useSyzygyFolders(const std::string& folders) {
    const std::scoped_lock lock(fathom().mutex);
    tb_init(folders.c_str());
    fathom().mostMen = folders.empty() ? 0 : static_cast<int>(TB_LARGEST);
}

int mostSyzygyMen() {
    return fathom().mostMen;
}

std::optional<SyzygyVerdict> syzygyVerdict(const Position& position) {
    const Board& board = position.board();
    if (board.occupied().count() > mostSyzygyMen()) {
        return std::nullopt;
    }
    const auto bits = [&board](auto kind) { return board.pieces(kind).bits(); };
    const std::scoped_lock lock(fathom().mutex);
    using enum PieceType;
    const unsigned answer =
        tb_probe_root(bits(Color::white), bits(Color::black), bits(king), bits(queen), bits(rook),
                      bits(bishop), bits(knight), bits(pawn), std::min(position.halfmoveClock(), 100),
                      position.castling().index(), position.enPassantSquare().value_or(Square()).index(),
                      position.sideToMove() == Color::white, nullptr);
    if (answer == TB_RESULT_FAILED || answer == TB_RESULT_CHECKMATE || answer == TB_RESULT_STALEMATE) {
        return std::nullopt;
    }
    // The two beside the draw are the wins that the fifty-move rule undoes.
    constexpr std::array results{TableResult::loss, TableResult::draw, TableResult::draw, TableResult::draw,
                                 TableResult::win};
    return SyzygyVerdict{results[TB_GET_WDL(answer)], static_cast<int>(TB_GET_DTZ(answer))};
}

} // namespace classmate
