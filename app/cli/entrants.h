#pragma once

#include "core/opponents/match.h"

#include <QString>

namespace classmate::cli {

/// One side of a match, as the command line gives it.
struct EntrantText {
    /// "level:3", "rating:1500", "greedy", "classic:4", "random" or "uci:PROGRAM".
    std::string player;
    /// Each is "NAME=VALUE".
    std::vector<std::string> options;
};

/// The limits hold for level 12 and for outside engines. The error is a sentence.
tl::expected<Entrant, QString> entrantOf(const EntrantText& text, const std::optional<SearchLimits>& limits);

} // namespace classmate::cli
