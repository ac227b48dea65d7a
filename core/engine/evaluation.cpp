#include "core/engine/evaluation.h"

#include "core/engine/endings.h"

namespace classmate::engine {
namespace {

Viewpoint viewpointOf(const Board& board, Color side) {
    return {side, board.king(side)};
}

Bitboard differences(const Board& one, const Board& other) {
    const auto in = [&](auto... kinds) { return ((one.pieces(kinds) ^ other.pieces(kinds)) | ...); };
    using enum PieceType;
    return in(Color::white, pawn, knight, bishop, rook, queen, king);
}

} // namespace

Evaluator::Evaluator(const Network& network, Kernels kernels)
    : network_(network), kernels_(kernels), byViewpoint_(Viewpoint::count, {network.hiddenBiases, {}}) {}

[[gnu::flatten, gnu::noinline]] Score Evaluator::evaluate(std::span<const Position> path) {
    const Position& position = path.back();
    if (const auto known = scoreKnownEnding(position)) {
        return *known;
    }
    if (byPly_.size() < path.size()) {
        byPly_.resize(path.size());
    }
    const Color us = position.sideToMove();
    const int output =
        kernels_.propagate(network_, position, layerOf(path, us).sums, layerOf(path, opposite(us)).sums);
    return Score::centipawns(output >= 0 ? adjustLead(position.board(), us, output)
                                         : -adjustLead(position.board(), opposite(us), -output));
}

const Evaluator::Layer& Evaluator::layerOf(std::span<const Position> path, Color side) {
    const Board& board = path.back().board();
    Layer& layer = byPly_[path.size() - 1][side];
    if (differences(layer.board, board).empty()) {
        return layer;
    }
    const Viewpoint viewpoint = viewpointOf(board, side);
    const auto before = path.first(path.size() - 1);
    if (!before.empty() && viewpointOf(before.back().board(), side) == viewpoint) {
        derive(layer, layerOf(before, side), board, viewpoint);
    } else {
        Layer& last = byViewpoint_[viewpoint.index()];
        derive(last, last, board, viewpoint);
        layer = last;
    }
    return layer;
}

void Evaluator::derive(Layer& layer, const Layer& from, const Board& board, Viewpoint viewpoint) const {
    const Bitboard changed = differences(from.board, board);
    const auto takeRow = [&](Bitboard& squares, const Board& source) -> const Network::Row& {
        static constexpr Network::Row nothing{};
        if (squares.empty()) {
            return nothing;
        }
        const Square square = squares.first();
        squares ^= square;
        return network_.inputWeights[viewpoint.inputOf(source.pieceOn(square), square)];
    };
    Bitboard added = changed & board.occupied();
    Bitboard removed = changed & from.board.occupied();
    const Network::Row* start = &from.sums;
    do {
        kernels_.accumulate(layer.sums, *start, takeRow(added, board), takeRow(removed, from.board));
        start = &layer.sums;
    } while ((added | removed).any());
    layer.board = board;
}

} // namespace classmate::engine
