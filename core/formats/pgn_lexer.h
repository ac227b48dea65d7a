#pragma once

#include "core/formats/text_source.h"
#include "core/game/tags.h"

namespace classmate {

struct PgnToken {
    enum class Kind : std::uint8_t {
        end,
        tag,
        comment,
        openVariation,
        closeVariation,
        moveNumber,
        result,
        /// A move, a glyph, or something unreadable.
        word,
        /// A tag that cannot be read. The text is the cause.
        badTag,
        /// Other text that cannot be read. The text is the cause.
        fault,
    };

    Kind kind = Kind::end;
    std::string text;
    /// Only a tag has one.
    std::string name;
    std::size_t line = 1;
};

/// Cuts PGN into tokens. It reads one only when asked, because prose between games must not be cut up.
class PgnLexer {
public:
    explicit PgnLexer(TextSource& text) : text_(text) {}

    /// Passes spaces and escaped lines, and gives a little of what follows.
    std::string_view peek() {
        // This is asked several times for each token.
        if (peeked_.empty()) {
            peeked_ = skipLayout();
        }
        return peeked_;
    }
    /// How many line ends lie between the last token and the next. The start of the text counts as two.
    [[nodiscard]] int lineEndsBefore() const { return lineEnds_; }

    /// What is left of the current line, or the first part of that.
    std::string_view restOfLine();
    void skipLine();

    /// Lichess pads a study's comments with spaces and never wraps them, so each break in such a one is
    /// meant.
    void setInStudy(bool isInStudy) { isInStudy_ = isInStudy; }

    PgnToken next();
    /// Takes the next word if it is that one, given without spaces, and no more moves follow it.
    bool takeClosingWord(std::string_view expected);
    /// Whether a comment comes next, and nothing but comments up to the end of the text.
    bool onlyCommentsRemain();

private:
    std::string_view skipLayout();
    void readTag(PgnToken& token);
    void readBraceComment(PgnToken& token);
    std::size_t findClosingBrace(std::string_view text);
    void readLineComment(PgnToken& token);
    void readWord(PgnToken& token);
    void skipToNextTags();

    TextSource& text_;
    /// Empty once the text has moved on.
    std::string_view peeked_;
    int lineEnds_ = 2;
    bool isInStudy_ = false;
    /// The position before which no comment ends, so that many unclosed ones do not search the same text.
    std::size_t unclosedUpTo_ = 0;
};

} // namespace classmate
