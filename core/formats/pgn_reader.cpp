#include "core/formats/pgn_reader.h"

#include "core/formats/causes.h"
#include "core/formats/comments.h"
#include "core/formats/limits.h"
#include "core/formats/pgn_tags.h"
#include "core/formats/pgn_words.h"
#include "core/text/plain_text.h"

namespace classmate {
namespace {

/// How the game's Result tag wrote a forfeit. Empty if it did not.
std::string forfeitOf(const Game& game) {
    const std::string written = withoutSpaces(game.tags().find(writtenResultTag).value_or(""));
    return !written.empty() && parseForfeit(written) ? written : "";
}

/// Adds a comment or a fault to the comment that opens a game, and says whether all is still well.
bool addToOpening(std::optional<PgnToken>& opening, PgnToken remark) {
    if (opening && remark.kind == PgnToken::Kind::comment) {
        appendWords(opening->text, trimmed(remark.text));
    } else {
        remark.text = std::string(trimmed(remark.text));
        opening = std::move(remark);
    }
    return opening->kind == PgnToken::Kind::comment && opening->text.size() <= limits::commentBytes;
}

} // namespace

std::optional<tl::expected<Game, ReadError>> PgnReader::next() {
    depth_ = 0;
    resultRead_ = false;
    lexer_.setInStudy(false);
    std::optional<PgnToken> opening = heldTag_ ? std::nullopt : skipToGame();
    if (opening && opening->kind == PgnToken::Kind::fault) {
        return tl::make_unexpected(ReadError{opening->line, QString::fromStdString(opening->text)});
    }
    if (!heldTag_ && lexer_.peek().empty()) {
        return std::nullopt;
    }
    auto game = readTags(opening);
    if (game) {
        game = readMoves({std::move(*game), spellings_}, opening);
    }
    if (!game) {
        skipMoves();
    }
    return game;
}

tl::expected<Game, ReadError> PgnReader::readOn(const PartialGame& partial) {
    depth_ = partial.openLines.size() - 1;
    lexer_.setInStudy(isStudyChapter(partial.game.tags()));
    return readMoves({partial.game, spellings_, partial.openLines}, std::nullopt);
}

std::optional<PgnToken> PgnReader::skipToGame() {
    std::optional<PgnToken> comment;
    while (!lexer_.peek().empty() && !startsWithTag(lexer_.peek())) {
        if (lexer_.peek().starts_with('{')) {
            if (!addToOpening(comment, lexer_.next()) && comment->kind == PgnToken::Kind::fault) {
                return comment;
            }
        } else if (looksLikeMoves(lexer_.restOfLine())) {
            return comment;
        } else {
            lexer_.skipLine();
        }
    }
    return comment;
}

tl::expected<Game, ReadError> PgnReader::readTags(std::optional<PgnToken>& opening) {
    GameHeader header;
    std::optional<ReadError> error;
    while (heldTag_ || lexer_.peek().starts_with('[')) {
        const bool afterBlankLine = lexer_.lineEndsBefore() > 1;
        PgnToken token = heldTag_ ? *std::exchange(heldTag_, std::nullopt) : lexer_.next();
        if (token.kind == PgnToken::Kind::badTag) {
            error = error.value_or(ReadError{token.line, QString::fromStdString(token.text)});
        } else if ((afterBlankLine || token.name == "Event") && header.repeats(token.name)) {
            // The game so far has neither moves nor a result.
            heldTag_ = std::move(token);
            break;
        } else {
            header.add({std::move(token.name), std::move(token.text)}, token.line);
        }
        if (!lexer_.peek().starts_with('[')) {
            lexer_.setInStudy(isStudyChapter(header.tags()));
        }
        if (!readRemarkAmongTags(opening)) {
            break;
        }
    }
    fenLine_ = header.fenLine();
    shuffledCastling_ = header.shuffledCastling();
    return error ? tl::make_unexpected(*error) : std::move(header).startGame();
}

bool PgnReader::readRemarkAmongTags(std::optional<PgnToken>& opening) {
    if (!lexer_.peek().starts_with(';') && !lexer_.peek().starts_with('{')) {
        return true;
    }
    return addToOpening(opening, lexer_.next());
}

tl::expected<Game, ReadError> PgnReader::readMoves(MovetextBuilder builder,
                                                   const std::optional<PgnToken>& opening) {
    if (const auto cause = opening ? builder.add(*opening) : std::nullopt) {
        return tl::make_unexpected(ReadError{opening->line, *cause});
    }
    const std::string forfeit = forfeitOf(builder.game());
    while (!movesAreOver()) {
        if (!resultRead_ && !builder.inVariation() && takeUnusualEnd(forfeit)) {
            resultRead_ = true;
            continue;
        }
        if (lexer_.lineEndsBefore() > 0 && builder.isPastMoveOne() && startsWithMoveOne(lexer_.peek())) {
            break;
        }
        if (const auto error = readToken(builder)) {
            return tl::make_unexpected(*error);
        }
    }
    return std::move(builder).finish();
}

bool PgnReader::takeUnusualEnd(const std::string& forfeit) {
    if (lexer_.lineEndsBefore() > 1 && lexer_.peek().starts_with("--")) {
        const std::string line(trimmed(lexer_.peek().substr(0, lexer_.peek().find('\n'))));
        if (line.find_first_not_of('-') == std::string::npos && lexer_.takeClosingWord(line)) {
            return true;
        }
    }
    return !forfeit.empty() && lexer_.takeClosingWord(forfeit);
}

std::optional<ReadError> PgnReader::readToken(MovetextBuilder& builder) {
    const bool afterBlankLine = lexer_.lineEndsBefore() > 1;
    const PgnToken token = nextInMoves();
    const auto cause = builder.add(token);
    if (!cause) {
        return std::nullopt;
    }
    return token.kind == PgnToken::Kind::word ? refuseWord(builder, token, *cause, afterBlankLine)
                                              : ReadError{token.line, *cause};
}

std::optional<ReadError> PgnReader::refuseWord(MovetextBuilder& builder, const PgnToken& word,
                                               const QString& cause, bool afterBlankLine) {
    const auto written = spellings_.meaningOf(word.text).move;
    if (written && builder.game().diagram()) {
        return ReadError{fenLine_, cause};
    }
    const Wing* const wing = written ? std::get_if<Wing>(&*written) : nullptr;
    if (wing && shuffledCastling_.has({builder.position().sideToMove(), *wing})) {
        return ReadError{fenLine_, unsupportedVariant("Chess960")};
    }
    text_.startKeeping();
    // Prose after a game that has no result lies between games, unless more moves follow it.
    if (afterBlankLine && looksLikeProse(word.text + std::string(lexer_.restOfLine()))) {
        do {
            lexer_.skipLine();
        } while (!movesAreOver() && looksLikeProse(lexer_.restOfLine()));
        if (movesAreOver()) {
            text_.takeKept();
            return std::nullopt;
        }
    }
    return ReadError{word.line, cause, breakOff(std::move(builder), word)};
}

std::shared_ptr<const PartialGame> PgnReader::breakOff(MovetextBuilder builder, const PgnToken& badMove) {
    const bool isFull = builder.isFull();
    PartialGame partial = std::move(builder).breakOff();
    partial.game.setResult(skipMoves().value_or(partial.game.result()));
    partial.badMove = badMove.text;
    partial.rest = text_.takeKept();
    partial.line = badMove.line;
    // The rest must fit in a comment, where a brace takes four bytes.
    const bool canBeMended =
        !isFull && !partial.game.diagram() && partial.rest.size() < limits::commentBytes / 8;
    return canBeMended ? std::make_shared<const PartialGame>(std::move(partial)) : nullptr;
}

std::optional<Result> PgnReader::skipMoves() {
    std::optional<Result> result;
    while (!movesAreOver()) {
        if (const PgnToken token = nextInMoves(); token.kind == PgnToken::Kind::result && depth_ == 0) {
            result = parseResult(token.text);
        }
    }
    return result;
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
        // A comment beside the result still belongs to the game, and so does one that no other game follows.
        std::string_view rest = lexer_.restOfLine();
        dropSpaces(rest);
        return !rest.starts_with('{') && !lexer_.onlyCommentsRemain();
    }
    const std::string_view text = lexer_.peek();
    return text.empty() || (text.front() == '[' && startsWithTag(text));
}

} // namespace classmate
