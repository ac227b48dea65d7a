#include "core/engine/hash_table.h"

#include <bit>
#include <limits>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace classmate::engine {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;
constexpr unsigned generations = 32;

struct PackedEntry {
    std::uint16_t move;
    std::int16_t score;
    std::int16_t evaluation;
    std::uint8_t depth;
    /// From the lowest bit: two for the bound, one for `wasPrincipal`, five for the generation.
    std::uint8_t flags;

    [[nodiscard]] unsigned ageIn(unsigned generation) const {
        return (generation - (flags >> 3U)) % generations;
    }
};

/// The entry is mixed in, so that a slot which two threads wrote half each is not believed.
std::uint16_t checkOf(std::uint64_t hash, std::uint64_t bits) {
    return static_cast<std::uint16_t>(hash ^ bits ^ (bits >> 16) ^ (bits >> 32) ^ (bits >> 48));
}

Score withMateFurther(Score score, int plies) {
    if (!score.isMate()) {
        return score;
    }
    const int distance = std::max(0, *score.matePlies() + plies);
    return score.isMating() ? Score::mateInPlies(distance) : Score::matedInPlies(distance);
}

std::uint64_t pack(const HashEntry& entry, unsigned generation) {
    const unsigned flags = indexOf(entry.bound) | (entry.wasPrincipal ? 4U : 0U) | (generation << 3U);
    return std::bit_cast<std::uint64_t>(
        PackedEntry{entry.move.bits(), static_cast<std::int16_t>(entry.score.value()),
                    static_cast<std::int16_t>(entry.evaluation.value()),
                    static_cast<std::uint8_t>(entry.depth), static_cast<std::uint8_t>(flags)});
}

/// Every look into the table is at another place. With small pages, most would first wait for its address.
class LargePages : public std::pmr::memory_resource {
    static constexpr std::align_val_t pageSize{2 << 20};

    void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
        void* memory = ::operator new(bytes, pageSize);
#ifdef __linux__
        madvise(memory, bytes, MADV_HUGEPAGE);
#endif
        return memory;
    }
    void do_deallocate(void* memory, std::size_t /*bytes*/, std::size_t /*alignment*/) override {
        ::operator delete(memory, pageSize);
    }
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }
};

LargePages* largePages() {
    static LargePages resource;
    return &resource;
}

} // namespace

HashTable::HashTable(int megabytes)
    : buckets_(static_cast<std::size_t>(megabytes) * (1024 * std::size_t{1024} / sizeof(Bucket)),
               largePages()) {}

void HashTable::clear() {
    for (Bucket& bucket : buckets_) {
        for (std::size_t slot = 0; slot < bucketSize; ++slot) {
            bucket.entries[slot].store(0, relaxed);
            bucket.checks[slot].store(0, relaxed);
        }
    }
    generation_ = 0;
}

void HashTable::startSearch() {
    generation_ = (generation_ + 1) % generations;
}

std::optional<HashEntry> HashTable::find(std::uint64_t hash, int ply) const {
    const Bucket& bucket = buckets_[bucketOf(hash)];
    for (std::size_t slot = 0; slot < bucketSize; ++slot) {
        const std::uint64_t bits = bucket.entries[slot].load(relaxed);
        if (bucket.checks[slot].load(relaxed) == checkOf(hash, bits) && bits != 0) {
            const auto packed = std::bit_cast<PackedEntry>(bits);
            return HashEntry{
                Move::fromBits(packed.move),          withMateFurther(Score::fromValue(packed.score), ply),
                Score::fromValue(packed.evaluation),  packed.depth,
                static_cast<Bound>(packed.flags & 3), (packed.flags & 4) != 0};
        }
    }
    return std::nullopt;
}

void HashTable::store(std::uint64_t hash, int ply, HashEntry entry) {
    Bucket& bucket = buckets_[bucketOf(hash)];
    std::size_t chosen = 0;
    int leastWorth = std::numeric_limits<int>::max();
    for (std::size_t slot = 0; slot < bucketSize; ++slot) {
        const std::uint64_t bits = bucket.entries[slot].load(relaxed);
        const auto old = std::bit_cast<PackedEntry>(bits);
        const auto age = static_cast<int>(old.ageIn(generation_));
        if (bucket.checks[slot].load(relaxed) == checkOf(hash, bits)) {
            if (entry.bound != Bound::exact && age == 0 && entry.depth + 4 <= old.depth) {
                return;
            }
            entry.move = entry.move.isNull() ? Move::fromBits(old.move) : entry.move;
            chosen = slot;
            break;
        }
        const int worth = bits == 0 ? std::numeric_limits<int>::min() : old.depth - (4 * age);
        if (worth < leastWorth) {
            leastWorth = worth;
            chosen = slot;
        }
    }
    entry.score = withMateFurther(entry.score, -ply);
    const std::uint64_t bits = pack(entry, generation_);
    bucket.entries[chosen].store(bits, relaxed);
    bucket.checks[chosen].store(checkOf(hash, bits), relaxed);
}

void HashTable::prefetch([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
    __builtin_prefetch(&buckets_[bucketOf(hash)]);
#endif
}

} // namespace classmate::engine
