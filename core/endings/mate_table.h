#pragma once

#include "core/endings/men.h"
#include "core/endings/symmetry.h"

#include <filesystem>
#include <vector>

namespace classmate::endings {

/// How soon White mates, in each position of one ending. A row is one placement of the `Men`, and has an
/// entry for each square of Black's king.
class MateTable {
public:
    /// A row, and how the board was reflected to reach it.
    struct Place {
        std::size_t row;
        Symmetry symmetry;
    };

    /// For those pieces, with no win yet.
    explicit MateTable(const Men& men);

    /// Nothing unless the file is whole, and is for those pieces.
    static std::optional<MateTable> load(const Men& men, const std::filesystem::path& folder);
    /// A table that cannot be saved is made again next time, so a failure is not reported.
    void save(const std::filesystem::path& folder) const;

    [[nodiscard]] std::size_t rows() const { return kings_.size() * rowsPerKing_; }
    /// Two of them may share a square.
    [[nodiscard]] Men menOf(std::size_t row) const;
    /// How far apart the rows are in which that one of the others stands on neighbouring squares.
    [[nodiscard]] int strideOf(std::size_t other) const { return strides_[other]; }

    [[nodiscard]] Place placeOf(const Men& men) const {
        const Symmetry symmetry(men.king, hasPawns_);
        int row = firstRows_[symmetry(men.king)];
        for (std::size_t other = 0; other < men.others().size(); ++other) {
            row += strides_[other] * symmetry(men.others()[other].square).index();
        }
        return {static_cast<std::size_t>(row), symmetry};
    }

    /// Nothing if White does not win, or the position is illegal.
    [[nodiscard]] std::optional<int> pliesToMate(Place place, Color toMove, Square blackKing) const {
        const int entry = entries_[slotOf(place.row, toMove, place.symmetry(blackKing))];
        return entry == 0 ? std::nullopt : std::optional(entry - 1);
    }

    /// In half-moves.
    [[nodiscard]] int longestMate() const { return std::ranges::max(entries_) - 1; }

    void record(std::size_t row, Color toMove, Bitboard blackKings, int plies) {
        for (const Square blackKing : blackKings) {
            entries_[slotOf(row, toMove, blackKing)] = static_cast<std::uint8_t>(plies + 1);
        }
    }

private:
    [[nodiscard]] std::size_t slotOf(std::size_t row, Color toMove, Square blackKing) const {
        return (((indexOf(toMove) * rows()) + row) * 64) + blackKing.index();
    }

    Men men_;
    bool hasPawns_;
    std::vector<Square> kings_;
    std::size_t rowsPerKing_ = 1;
    std::array<int, Men::most> strides_{};
    /// The row in which the others would all stand on a1.
    BySquare<int> firstRows_{};
    /// One more than the half-moves to mate, or 0.
    std::vector<std::uint8_t> entries_;
};

} // namespace classmate::endings
