#pragma once

#include "core/formats/move_spellings.h"
#include "core/formats/pgn_lexer.h"
#include "core/game/game.h"

namespace classmate {

/// Grows a game's tree from the tokens of its move text.
class MovetextBuilder {
public:
    MovetextBuilder(Game game, MoveSpellings& spellings);

    /// Gives the cause if the token cannot stand here.
    [[nodiscard]] std::optional<QString> add(const PgnToken& token);

    /// Whether the main line is past its first move, so that a "1." must begin another game.
    [[nodiscard]] bool isPastMoveOne() const;

    tl::expected<Game, ReadError> finish() &&;

private:
    /// The main line, or a variation that is still open.
    struct Branch {
        NodeId end = NodeId::start;
        bool hasMove = false;
        std::string commentBefore;
        std::vector<std::uint8_t> glyphsBefore;
        std::size_t line = 0;
    };

    std::optional<QString> addWord(const std::string& word);
    std::optional<QString> addMove(Move move);
    std::optional<QString> addNullMove();
    void addGlyph(std::uint8_t glyph);
    std::optional<QString> addRemark(std::string_view text);
    std::optional<QString> beginVariation(std::size_t line);
    std::optional<QString> endVariation();

    [[nodiscard]] bool inVariation() const { return branches_.size() > 1; }

    Game game_;
    MoveSpellings& spellings_;
    std::vector<Branch> branches_{1};
    std::size_t plies_ = 0;
};

} // namespace classmate
