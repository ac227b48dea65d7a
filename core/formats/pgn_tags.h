#pragma once

#include "core/formats/read_error.h"
#include "core/game/game.h"

namespace classmate {

/// Whether the text opens like `[Name "`.
bool startsWithTag(std::string_view text);

/// Takes a whole tag off the front of a line. Quotes inside its value need not be escaped.
std::optional<Tags::Tag> takeTag(std::string_view& line);

/// The FEN of a game's start or of its diagram. Nothing for the usual start.
std::optional<std::string> startFenOf(const Game& game);

/// Tells a chapter of a Lichess study from all others, as far as its tags do. Empty for any other game.
std::string_view chapterKeyOf(const Tags& tags);

inline bool isStudyChapter(const Tags& tags) {
    return !chapterKeyOf(tags).empty();
}

/// PGN allows only four results, so this tag keeps a Result tag that said anything else.
inline constexpr std::string_view writtenResultTag = "WrittenResult";

/// Collects the tags of one game, and makes the game that they describe.
class GameHeader {
public:
    /// Whether it already has this tag, of a kind that a game has only once.
    [[nodiscard]] bool repeats(std::string_view name) const;
    [[nodiscard]] const Tags& tags() const { return tags_; }
    [[nodiscard]] std::size_t fenLine() const { return fenLine_; }
    /// The FEN's rights to castle with a king or rook that only Chess960 would have there.
    [[nodiscard]] CastlingRights shuffledCastling() const;

    void add(Tags::Tag tag, std::size_t line);

    /// A game with no moves yet, and with the result that the tags name.
    tl::expected<Game, ReadError> startGame() &&;

private:
    [[nodiscard]] std::string fen() const;
    [[nodiscard]] tl::expected<Game, QString> gameAtStart() const;

    Tags tags_;
    /// With those that were given again.
    std::size_t count_ = 0;
    std::size_t fenLine_ = 0;
    std::optional<ReadError> error_;
};

} // namespace classmate
