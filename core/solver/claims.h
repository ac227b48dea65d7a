#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace classmate::solver {

/// The positions that some thread is searching now, so that the others try different moves first.
/// It only changes the order of moves, so a hash is enough.
class Claims {
public:
    [[nodiscard]] bool isTaken(std::uint64_t hash) const {
        return slots_[hash % size].load(std::memory_order_relaxed) == hash;
    }
    void take(std::uint64_t hash) { slots_[hash % size].store(hash, std::memory_order_relaxed); }
    void release(std::uint64_t hash) { slots_[hash % size].store(0, std::memory_order_relaxed); }

private:
    static constexpr std::size_t size = 1024;

    std::array<std::atomic<std::uint64_t>, size> slots_{};
};

} // namespace classmate::solver
