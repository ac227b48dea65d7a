#include "core/library/own_openings.h"

#include "core/library/game_search.h"
#include "core/library/own_games.h"
#include "core/notation/move_reading.h"
#include "core/openings/openings.h"

namespace classmate {
namespace {

/// The opening that a variation belongs to. One whose family has no position of its own stands alone.
const Opening* familyOf(const QString& key) {
    for (const QString& name : {key.section(':', 0, 0), key}) {
        const auto found =
            std::ranges::find_if(allOpenings(), [&name](const Opening& each) { return name == each.name; });
        if (found != allOpenings().end()) {
            return &*found;
        }
    }
    return nullptr;
}

OwnOpening& entryFor(const Opening& opening, std::vector<OwnOpening>& openings) {
    if (const auto known = std::ranges::find(openings, QString(opening.name), &OwnOpening::key);
        known != openings.end()) {
        return *known;
    }
    History line;
    for (const QString& move : QString(opening.moves).split(' ')) {
        line.play(readMove(line.current(), move.toStdString()).value());
    }
    return openings.emplace_back(OwnOpening{opening.name, {line.moves().begin(), line.moves().end()}, {}});
}

} // namespace

tl::expected<ByColor<std::vector<OwnOpening>>, QString> ownOpeningsIn(Library& library,
                                                                      const LibraryOwner& owner) {
    const OwnSideSql ownSide(owner.profile, owner.names);
    const auto counts = library.index().select(
        "SELECT " + ownSide.text +
            " AS side, opening, result, count(*) FROM games WHERE side IS NOT NULL AND NOT deleted "
            "GROUP BY side, opening, result",
        ownSide.values);
    return counts.map([](const std::vector<Database::Row>& rows) {
        ByColor<std::vector<OwnOpening>> found;
        for (const Database::Row& row : rows) {
            const Result result = resultWithCode(row[2].toString());
            if (const Opening* family = familyOf(row[1].toString()); family && result != Result::unfinished) {
                entryFor(*family, found[row[0] == "white" ? Color::white : Color::black])
                    .results.add(result, row[3].toInt());
            }
        }
        for (const Color side : bothColors) {
            std::ranges::sort(found[side], {}, [](const OwnOpening& each) {
                return std::pair(-each.results.games, each.key);
            });
        }
        return found;
    });
}

std::optional<std::size_t> worstAmong(std::span<const OwnOpening> openings, Color side) {
    std::optional<std::size_t> worst;
    double lowest = 1;
    double highest = 0.5;
    for (std::size_t place = 0; place < openings.size(); ++place) {
        if (const ResultCounts& results = openings[place].results; results.games >= gamesToJudgeAnOpening) {
            highest = std::max(highest, results.scoreOf(side));
            if (results.scoreOf(side) < lowest) {
                lowest = results.scoreOf(side);
                worst = place;
            }
        }
    }
    return lowest < highest ? worst : std::nullopt;
}

} // namespace classmate
