#pragma once

#include "core/engine/relations.h"

#include <memory>
#include <span>
#include <string_view>

namespace classmate::engine {

/// The weights of the evaluation. Each side has a hidden layer that sums a row for every piece as it sees
/// them, and the relations add to the start of both. They are clamped and squared. The score is a weighted
/// sum of them, and of a small deep layer that they feed.
struct Network {
    static constexpr std::size_t width = 128;
    /// The hidden values of each side that the relations reach.
    static constexpr std::size_t relationWidth = 32;
    static constexpr std::size_t deepWidth = 16;
    /// A piece has another row for each region that the viewer's king may be in.
    static constexpr std::size_t kingRegions = 4;
    static constexpr std::size_t inputsPerRegion = std::size_t{12} * 64;
    static constexpr std::size_t inputs = kingRegions * inputsPerRegion;
    /// The fewer pieces are left, the lower the phase. Each has its own output weights.
    static constexpr std::size_t phases = 8;

    /// The whole numbers that stand for 1 in the weights of the hidden layer, and in all later ones.
    static constexpr int hiddenOne = 255;
    static constexpr int outputOne = 256;
    /// With squares shortened by so many bits, a sum of them by weights up to the largest fits in 32 bits.
    static constexpr int squareShift = 3;
    static constexpr int maxOutputWeight = 507;
    static constexpr int centipawnsPerUnit = 200;

    template <std::size_t Size>
    struct alignas(64) Numbers : std::array<std::int16_t, Size> {};
    using Row = Numbers<width>;
    /// For the side to move, then for the other.
    using DoubleRow = Numbers<2 * width>;
    /// For the side that has the relation, then for the other.
    using RelationRow = Numbers<2 * relationWidth>;

    /// A weights file holds these in this order, as 16-bit numbers with the low byte first.
    std::array<Row, inputs> inputWeights;
    Row hiddenBiases;
    std::array<RelationRow, Relations::kinds> relationWeights;
    std::array<DoubleRow, deepWidth> deepWeights;
    std::array<DoubleRow, phases> outputWeights;
    Numbers<deepWidth> deepBiases;
    std::array<Numbers<deepWidth>, phases> deepOutputWeights;
    std::array<std::int16_t, phases> outputBiases;

    /// Takes a weights file in pieces of an even length. Nothing if its size is wrong.
    static std::unique_ptr<const Network> read(std::span<const std::string_view> pieces);
    /// The weights of resources/engine/network.bin.
    static const Network& builtIn();

    static std::size_t phaseOf(const Board& board) {
        return std::min<std::size_t>((board.occupied().count() - 1) / 4, phases - 1);
    }
};

/// How one side sees the board: from its own end, and mirrored so that its king is on the left half.
class Viewpoint {
public:
    /// Two sides, mirrored or not, in each region.
    static constexpr std::size_t count = 4 * Network::kingRegions;

    Viewpoint() = default;
    Viewpoint(Color side, Square king)
        : side_(side), flip_((side == Color::black ? 56 : 0) | (king.file() >= File::e ? 7 : 0)),
          region_(regionOf(Square::fromIndex(king.index() ^ flip_))) {}

    [[nodiscard]] std::size_t index() const { return (4 * region_) + (flip_ & 2) + indexOf(side_); }

    [[nodiscard]] std::size_t inputOf(Piece piece, Square square) const {
        const std::size_t kind = indexOf(piece.type) + (piece.color == side_ ? 0 : 6);
        return (region_ * Network::inputsPerRegion) + (kind * 64) + (square.index() ^ flip_);
    }

    bool operator==(const Viewpoint&) const = default;

private:
    /// Castled, at home, one step up, or out in the open.
    static std::size_t regionOf(Square king) {
        if (king.rank() == Rank::first) {
            return king.file() <= File::b ? 0 : 1;
        }
        return king.rank() == Rank::second ? 2 : 3;
    }

    Color side_ = Color::white;
    int flip_ = 0;
    std::size_t region_ = 0;
};

/// The bytes of resources/engine/network.bin, in pieces. The build generates it with cmake/Embed.cmake.
std::span<const std::string_view> networkFile();

} // namespace classmate::engine
