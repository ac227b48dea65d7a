#include "core/solver/proof_table.h"

#include <span>
#include <utility>

namespace classmate::solver {
namespace {

constexpr std::size_t maxShards = 256;
constexpr std::size_t firstShardSize = 16;

} // namespace

ProofTable::Key::Key(const Position& position) : hash(static_cast<std::uint32_t>(position.hash())) {
    using enum PieceType;
    const Board& board = position.board();
    planes = {board.pieces(Color::white).bits(),
              (board.pieces(pawn) | board.pieces(bishop) | board.pieces(queen)).bits(),
              (board.pieces(knight) | board.pieces(bishop) | board.pieces(king)).bits(),
              (board.pieces(rook) | board.pieces(queen) | board.pieces(king)).bits()};
    const int passed = position.enPassantCapturers().any() ? position.passedSquare()->index() : 0;
    rights = static_cast<std::uint16_t>((passed << 5) | (position.castling().index() << 1) |
                                        indexOf(position.sideToMove()));
}

ProofTable::ProofTable(std::size_t maxBytes)
    : shards_(std::bit_floor(std::clamp<std::size_t>(maxBytes >> 16, 1, maxShards))),
      shardLimit_(maxBytes / sizeof(Entry) / shards_.size()) {}

Bounds ProofTable::find(const Key& key) const {
    const Shard& shard = shards_[shardOf(key)];
    const std::scoped_lock guard(shard.lock);
    if (shard.entries.empty()) {
        return {};
    }
    for (const Entry& entry : std::span(shard.entries).subspan(shard.home(key.hash), window)) {
        if (entry.holds(key)) {
            return entry.bounds;
        }
    }
    return {};
}

void ProofTable::store(const Key& key, Bounds bounds) {
    if (shardLimit_ < window) {
        return;
    }
    Shard& shard = shards_[shardOf(key)];
    const std::scoped_lock guard(shard.lock);
    if (shard.used * 2 >= shard.entries.size() && shard.entries.size() < shardLimit_) {
        shard.resize(std::min(shardLimit_, std::max(firstShardSize, shard.entries.size() * 3)));
    }
    shard.place({key.planes, key.hash, key.rights, bounds});
}

std::size_t ProofTable::bytes() const {
    std::size_t total = 0;
    for (const Shard& shard : shards_) {
        const std::scoped_lock guard(shard.lock);
        total += shard.entries.size() * sizeof(Entry);
    }
    return total;
}

std::size_t ProofTable::Shard::home(std::uint32_t hash) const {
    return static_cast<std::size_t>((std::uint64_t{hash} * (entries.size() - window + 1)) >> 32);
}

void ProofTable::Shard::place(const Entry& entry) {
    const std::span<Entry> places = std::span(entries).subspan(home(entry.hash), window);
    Entry* cheapest = places.data();
    for (Entry& place : places) {
        if (place.isFree()) {
            place = entry;
            ++used;
            return;
        }
        if (place.planes == entry.planes && place.rights == entry.rights) {
            place.bounds = {std::max(place.bounds.failsIn, entry.bounds.failsIn),
                            std::min(place.bounds.solvedIn, entry.bounds.solvedIn)};
            return;
        }
        if (place.bounds.failsIn < cheapest->bounds.failsIn) {
            cheapest = &place;
        }
    }
    *cheapest = entry;
}

void ProofTable::Shard::resize(std::size_t size) {
    used = 0;
    for (const Entry& entry : std::exchange(entries, std::vector<Entry>(size))) {
        if (!entry.isFree()) {
            place(entry);
        }
    }
}

} // namespace classmate::solver
