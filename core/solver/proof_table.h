#pragma once

#include "core/rules/position.h"

#include <mutex>
#include <utility>
#include <vector>

namespace classmate::solver {

/// What is proved about a position in which the side that began is to move.
struct Bounds {
    static constexpr std::uint8_t unknown = 255;

    /// There is no solution in this many moves.
    std::uint8_t failsIn = 0;
    std::uint8_t solvedIn = unknown;

    /// Whether there is a solution in that many moves, if it is known.
    [[nodiscard]] std::optional<bool> verdict(int depth) const {
        if (std::cmp_greater(depth, failsIn) && std::cmp_less(depth, solvedIn)) {
            return std::nullopt;
        }
        return std::cmp_greater_equal(depth, solvedIn);
    }

    bool operator==(const Bounds&) const = default;
};

/// The proved bounds of one job, for any number of threads. An entry holds its whole position, so the hash
/// only says where to look. The table starts empty and grows up to its limit, so a small job pays little.
class ProofTable {
public:
    /// All that decides a position's future.
    struct Key {
        explicit Key(const Position& position);
        Key() = default;

        /// Four bits for each square.
        std::array<std::uint64_t, 4> planes{};
        std::uint32_t hash = 0;
        /// The side to move, castling and en passant.
        std::uint16_t rights = 0;

        bool operator==(const Key&) const = default;
    };

    explicit ProofTable(std::size_t maxBytes);

    [[nodiscard]] Bounds find(const Key& key) const;
    /// Adds to what is known. A full table forgets what was cheapest to prove.
    void store(const Key& key, Bounds bounds);
    [[nodiscard]] std::size_t bytes() const;

private:
    /// A key and its bounds, without the padding between them.
    struct Entry {
        std::array<std::uint64_t, 4> planes{};
        std::uint32_t hash = 0;
        std::uint16_t rights = 0;
        Bounds bounds;

        [[nodiscard]] bool isFree() const { return bounds == Bounds(); }
        [[nodiscard]] bool holds(const Key& key) const {
            return hash == key.hash && planes == key.planes && rights == key.rights;
        }
    };

    /// Each has its own lock and grows alone, so threads seldom wait. No two share a cache line.
    struct alignas(128) Shard {
        mutable std::mutex lock;
        std::vector<Entry> entries;
        std::size_t used = 0;

        [[nodiscard]] std::size_t home(std::uint32_t hash) const;
        void place(const Entry& entry);
        void resize(std::size_t size);
    };

    /// How many places from its home an entry may be.
    static constexpr std::size_t window = 4;

    [[nodiscard]] std::size_t shardOf(const Key& key) const { return key.hash & (shards_.size() - 1); }

    std::vector<Shard> shards_;
    std::size_t shardLimit_;
};

} // namespace classmate::solver
