#pragma once

#include "core/rules/score.h"

#include <cstdint>
#include <string_view>

namespace classmate {

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder };

/// How many points of winning chances a move gives away. Never negative.
double dropOf(Score best, Score played);

/// Never `best`, which takes more than a number to tell.
Grade gradeOf(double drop);

constexpr bool isFault(Grade grade) {
    return grade >= Grade::inaccuracy;
}

/// PGN's number for "?!", "?" or "??".
std::optional<std::uint8_t> glyphOf(Grade grade);

/// The word that scripts read.
std::string_view codeOf(Grade grade);

} // namespace classmate
