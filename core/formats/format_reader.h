#pragma once

#include "core/formats/read_error.h"
#include "core/game/game.h"

namespace classmate {

/// Reads the games of one format, one at a time.
class FormatReader {
public:
    virtual ~FormatReader() = default;

    /// Nothing at the end of the text. After a bad game comes the one that follows it.
    virtual std::optional<tl::expected<Game, ReadError>> next() = 0;
};

} // namespace classmate
