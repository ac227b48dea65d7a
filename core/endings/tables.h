#pragma once

#include "core/rules/position.h"
#include "core/rules/score.h"

#include <filesystem>
#include <stop_token>

namespace classmate {

/// The tables hold every ending of up to so many men, the kings included.
inline constexpr int mostTableMen = 4;

inline bool isInTables(const Position& position) {
    return position.board().occupied().count() <= mostTableMen;
}

/// Where the tables are kept between runs. Until it is called, they are not.
void cacheTablesIn(std::filesystem::path folder);

/// The exact worth to the side to move: a mate with best play on both sides, or level. The fifty-move rule is
/// left out. Nothing past the tables. With four men it may take seconds, and gives nothing if it is stopped.
std::optional<Score> tableScore(const Position& position, const std::stop_token& stop = {});

/// The same for the side that makes the move, counted from before it.
std::optional<Score> tableScoreOf(const Position& position, Move move, const std::stop_token& stop = {});

enum class TableResult : std::uint8_t { loss, draw, win };

/// The other side's view.
constexpr TableResult operator-(TableResult result) {
    return static_cast<TableResult>(indexOf(TableResult::win) - indexOf(result));
}

/// For the side to move, and as slow as `tableScore`. Past the tables, the Syzygy files in use may know it.
std::optional<TableResult> tableResult(const Position& position, const std::stop_token& stop = {});

} // namespace classmate
