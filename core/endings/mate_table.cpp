#include "core/endings/mate_table.h"

#include <zlib.h>

#include <fstream>
#include <random>

namespace classmate::endings {

namespace {

bool isPawn(const Man& man) {
    return man.piece.type == PieceType::pawn;
}

Bitboard rangeOf(const Man& man) {
    return isPawn(man) ? ~Bitboard::endRanks() : Bitboard::all();
}

/// Its number must change whenever the entries or their order do.
std::string fileNameOf(const Men& men) {
    return men.name() + ".mates1";
}

} // namespace

MateTable::MateTable(const Men& men) : men_(men), hasPawns_(std::ranges::any_of(men.others(), isPawn)) {
    int skipped = 0;
    for (std::size_t other = 0; other < men.others().size(); ++other) {
        const Bitboard range = rangeOf(men.others()[other]);
        strides_[other] = static_cast<int>(rowsPerKing_);
        skipped += strides_[other] * range.first().index();
        rowsPerKing_ *= range.count();
    }
    for (const Square king : Bitboard::all()) {
        if (Symmetry(king, hasPawns_)(king) == king) {
            firstRows_[king] = static_cast<int>(rows()) - skipped;
            kings_.push_back(king);
        }
    }
    entries_.resize(2 * rows() * 64);
}

Men MateTable::menOf(std::size_t row) const {
    Men men = men_;
    for (Man& man : men.others()) {
        const Bitboard range = rangeOf(man);
        man.square = range.first().offset(static_cast<int>(row % range.count()));
        row /= range.count();
    }
    men.king = kings_[row];
    return men;
}

// A file is its own name and then the entries as a zlib stream, which ends in a checksum.

std::optional<MateTable> MateTable::load(const Men& men, const std::filesystem::path& folder) {
    const std::string name = fileNameOf(men);
    MateTable table(men);
    // zlib's sizes have 32 bits on Windows, which hold the largest table.
    auto size = static_cast<uLong>(table.entries_.size());
    std::string content(name.size() + compressBound(size), '\0');
    std::ifstream file(folder / name, std::ios::binary);
    content.resize(file.read(content.data(), std::ssize(content)).gcount());
    const bool isWhole =
        content.starts_with(name) &&
        uncompress(table.entries_.data(), &size, reinterpret_cast<const Bytef*>(content.data() + name.size()),
                   static_cast<uLong>(content.size() - name.size())) == Z_OK &&
        size == table.entries_.size();
    return isWhole ? std::optional(std::move(table)) : std::nullopt;
}

void MateTable::save(const std::filesystem::path& folder) const {
    const auto unpacked = static_cast<uLong>(entries_.size());
    uLong size = compressBound(unpacked);
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, entries_.data(), unpacked, Z_BEST_SPEED);
    packed.resize(size);

    // Under a name of its own at first, since another program may be reading or writing the same table.
    const std::string name = fileNameOf(men_);
    const std::filesystem::path draft = folder / (name + '.' + std::to_string(std::random_device()()));
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    if (std::ofstream(draft, std::ios::binary) << name << packed << std::flush) {
        std::filesystem::rename(draft, folder / name, ignored);
    }
    std::filesystem::remove(draft, ignored);
}

} // namespace classmate::endings
