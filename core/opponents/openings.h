#pragma once

#include "core/rules/history.h"
#include "core/rules/random.h"

#include <set>

namespace classmate {

/// Deals the openings of a match: a few natural moves each, no two alike, and about level.
class Openings {
public:
    Openings(const Position& start, int plies, std::uint64_t seed)
        : start_(start), plies_(plies), seeds_(seed) {}

    /// If it finds no new and level opening soon, it settles for any.
    History next();

private:
    Position start_;
    int plies_;
    Random seeds_;
    std::set<std::uint64_t> dealt_;
};

} // namespace classmate
