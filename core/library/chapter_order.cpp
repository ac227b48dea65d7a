#include "core/library/chapter_order.h"

#include <set>

namespace classmate {

std::vector<GameId> withChaptersInOrder(Library& library, const GameFilter& filter,
                                        std::vector<GameId> listed) {
    if (filter.shelf != GameFilter::Shelf::collection || filter.order != GameFilter::Order::newest) {
        return listed;
    }
    std::set<GameId> titled;
    for (const Database::Row& row : library.index().rows(
             "SELECT id FROM games WHERE collection = ? AND title != ''", {filter.collection})) {
        titled.insert(gameIdOf(row[0]));
    }
    // Ids rise in the order of the files.
    std::set<GameId> chapters;
    std::ranges::copy_if(listed, std::inserter(chapters, chapters.end()),
                         [&titled](GameId id) { return titled.contains(id); });
    auto next = chapters.begin();
    for (GameId& id : listed) {
        id = titled.contains(id) ? *next++ : id;
    }
    return listed;
}

} // namespace classmate
