#pragma once

#include "core/formats/read_error.h"
#include "core/game/game.h"

namespace classmate {

/// Whether the text opens like `[Name "`.
bool startsWithTag(std::string_view text);

/// Takes a whole tag off the front of a line. Quotes inside its value need not be escaped.
std::optional<Tags::Tag> takeTag(std::string_view& line);

/// Collects the tags of one game, and makes the game that they describe.
class GameHeader {
public:
    [[nodiscard]] bool has(std::string_view name) const { return tags_.find(name).has_value(); }

    void add(Tags::Tag tag, std::size_t line);

    /// A game with no moves yet, and with the result that the tags name.
    tl::expected<Game, ReadError> startGame() &&;

private:
    Tags tags_;
    /// With those that were given again.
    std::size_t count_ = 0;
    std::size_t fenLine_ = 0;
    std::optional<ReadError> error_;
};

} // namespace classmate
