#pragma once

#include "core/rules/move.h"
#include "core/rules/score.h"

#include <atomic>
#include <memory_resource>
#include <vector>

namespace classmate::engine {

/// How a stored score relates to the true one.
enum class Bound : std::uint8_t { none, upper, lower, exact };

/// What an earlier visit found out about a position.
struct HashEntry {
    Move move = Move::null();
    Score score;
    Score evaluation;
    int depth = 0;
    Bound bound = Bound::none;
    bool wasPrincipal = false;

    /// Whether the true score is known to lie on the same side of `threshold` as the stored one.
    [[nodiscard]] bool settles(Score threshold) const {
        return bound == Bound::exact || bound == (score >= threshold ? Bound::lower : Bound::upper);
    }
    bool operator==(const HashEntry&) const = default;
};

/// Shared by all threads without locks. Rarely, an entry is another position's, so its move may be illegal.
class HashTable {
public:
    explicit HashTable(int megabytes);

    void clear();
    /// Makes what is stored so far the first to be replaced.
    void startSearch();

    /// `ply` is the distance from the root, from which mate scores count.
    [[nodiscard]] std::optional<HashEntry> find(std::uint64_t hash, int ply) const;
    void store(std::uint64_t hash, int ply, HashEntry entry);
    void prefetch(std::uint64_t hash) const;

private:
    static constexpr std::size_t bucketSize = 3;

    struct alignas(32) Bucket {
        std::array<std::atomic<std::uint64_t>, bucketSize> entries;
        std::array<std::atomic<std::uint16_t>, bucketSize> checks;
    };

    [[nodiscard]] std::size_t bucketOf(std::uint64_t hash) const {
        return static_cast<std::size_t>(((hash >> 32) * buckets_.size()) >> 32);
    }

    std::pmr::vector<Bucket> buckets_;
    unsigned generation_ = 0;
};

} // namespace classmate::engine
