#pragma once

#include "core/engine/report.h"
#include "core/engine/search.h"

#include <functional>

namespace classmate::engine {

/// Searches the root moves one ply deeper at a time. The best few, the leaders, get exact scores. The rest
/// only have to be shown to be no better than the last leader.
class Deepening {
public:
    using Listener = std::function<void(const SearchReport&)>;

    Deepening(Search& search, const SearchLimits& limits, const Budget& budget, const Listener& listener);

    SearchReport run();

private:
    void searchDepth(int depth);
    void scoreExactly(Line& line, int depth, Score floor);
    bool challenge(std::size_t index, int depth);
    [[nodiscard]] bool hasThoughtEnough() const;
    [[nodiscard]] SearchReport report() const;
    void tell(Move next) const;

    Search& search_;
    const SearchLimits& limits_;
    const Budget& budget_;
    const Listener& listener_;
    /// One for each root move, the leaders first.
    std::vector<Line> lines_;
    std::size_t leaders_ = 0;
    int finishedDepth_ = 0;
    /// For how many depths the best move has stayed the same.
    int stability_ = 0;
};

} // namespace classmate::engine
