#pragma once

#include "app/devtools/human/corpus.h"
#include "core/human/sight.h"

namespace classmate::fitting {

/// What a person could see, and which of its moves they chose.
struct Example {
    human::Sight sight;
    std::size_t played;
    int rating;
};

/// In the order of the games, however many cores share the work. Each takes about 7 KB.
std::vector<Example> examplesOf(std::span<const RatedGame> games);

} // namespace classmate::fitting
