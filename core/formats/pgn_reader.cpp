#include "core/formats/pgn_reader.h"

#include "core/formats/pgn_movetext.h"
#include "core/formats/pgn_tags.h"
#include "core/formats/pgn_words.h"
#include "core/formats/plain_text.h"

namespace classmate {
namespace {

bool startsWithMoveOne(std::string_view text) {
    if (!takePrefix(text, "1.")) {
        return false;
    }
    dropSpaces(text);
    return !text.starts_with('.') && !text.starts_with("…");
}

} // namespace

std::optional<tl::expected<Game, ReadError>> PgnReader::next() {
    depth_ = 0;
    resultRead_ = false;
    const std::optional<PgnToken> opening = heldTag_ ? std::nullopt : skipToGame();
    if (opening && opening->kind == PgnToken::Kind::fault) {
        return tl::make_unexpected(ReadError{opening->line, QString::fromStdString(opening->text)});
    }
    if (!heldTag_ && lexer_.peek().empty()) {
        return std::nullopt;
    }
    auto game = readTags();
    if (game) {
        game = readMoves(std::move(*game), opening);
    }
    if (!game) {
        skipMoves();
    }
    return game;
}

std::optional<PgnToken> PgnReader::skipToGame() {
    std::optional<PgnToken> comment;
    while (!lexer_.peek().empty() && !startsWithTag(lexer_.peek())) {
        if (lexer_.peek().starts_with('{')) {
            comment = lexer_.next();
            if (comment->kind == PgnToken::Kind::fault) {
                return comment;
            }
        } else if (looksLikeMoves(lexer_.peekLine())) {
            return comment;
        } else {
            comment.reset();
            lexer_.skipLine();
        }
    }
    return std::nullopt;
}

tl::expected<Game, ReadError> PgnReader::readTags() {
    GameHeader header;
    std::optional<ReadError> error;
    while (heldTag_ || lexer_.peek().starts_with('[')) {
        const bool afterBlankLine = lexer_.lineEndsBefore() > 1;
        PgnToken token = heldTag_ ? *std::exchange(heldTag_, std::nullopt) : lexer_.next();
        if (token.kind == PgnToken::Kind::badTag) {
            error = error.value_or(ReadError{token.line, QString::fromStdString(token.text)});
        } else if ((afterBlankLine || token.name == "Event") && header.has(token.name)) {
            // The game so far has neither moves nor a result.
            heldTag_ = std::move(token);
            break;
        } else {
            header.add({std::move(token.name), std::move(token.text)}, token.line);
        }
        // A remark beside a tag does not end the tags.
        if (lexer_.peek().starts_with(';') && lexer_.lineEndsBefore() == 0) {
            lexer_.skipLine();
        }
    }
    return error ? tl::make_unexpected(*error) : std::move(header).startGame();
}

tl::expected<Game, ReadError> PgnReader::readMoves(Game game, const std::optional<PgnToken>& opening) {
    MovetextBuilder builder(std::move(game));
    if (const auto cause = opening ? builder.add(*opening) : std::nullopt) {
        return tl::make_unexpected(ReadError{opening->line, *cause});
    }
    while (!movesAreOver()) {
        if (lexer_.lineEndsBefore() > 0 && builder.isPastMoveOne() && startsWithMoveOne(lexer_.peek())) {
            break;
        }
        if (const auto error = readToken(builder)) {
            return tl::make_unexpected(*error);
        }
    }
    return std::move(builder).finish();
}

std::optional<ReadError> PgnReader::readToken(MovetextBuilder& builder) {
    const bool inProse = lexer_.lineEndsBefore() > 1 && looksLikeProse(lexer_.peekLine());
    const PgnToken token = nextInMoves();
    const auto cause = builder.add(token);
    if (!cause) {
        return std::nullopt;
    }
    // Prose after a game that has no result lies between games, unless more moves follow it.
    if (inProse && token.kind == PgnToken::Kind::word) {
        do {
            lexer_.skipLine();
        } while (!movesAreOver() && looksLikeProse(lexer_.peekLine()));
        if (movesAreOver()) {
            return std::nullopt;
        }
    }
    return ReadError{token.line, *cause};
}

void PgnReader::skipMoves() {
    while (!movesAreOver()) {
        nextInMoves();
    }
}

PgnToken PgnReader::nextInMoves() {
    PgnToken token = lexer_.next();
    if (token.kind == PgnToken::Kind::openVariation) {
        ++depth_;
    } else if (token.kind == PgnToken::Kind::closeVariation && depth_ > 0) {
        --depth_;
    } else if (token.kind == PgnToken::Kind::result && depth_ == 0) {
        resultRead_ = true;
    }
    return token;
}

bool PgnReader::movesAreOver() {
    if (heldTag_) {
        return true;
    }
    if (resultRead_) {
        // A comment beside the result still belongs to the game.
        return !lexer_.commentFollowsOnLine();
    }
    const std::string_view text = lexer_.peek();
    return text.empty() || startsWithTag(text);
}

} // namespace classmate
