#include "core/formats/pgn_lexer.h"

#include "core/formats/causes.h"
#include "core/formats/comment_text.h"
#include "core/formats/limits.h"
#include "core/formats/pgn_tags.h"
#include "core/formats/pgn_words.h"
#include "core/text/plain_text.h"
#include "core/text/words.h"

namespace classmate {
namespace {

using TokenKind = PgnToken::Kind;

constexpr std::size_t lookAhead = limits::wordBytes + 8;
/// For seeing past a comment or two.
constexpr std::size_t farAhead = 8192;

void refuseToken(PgnToken& token, const QString& cause, TokenKind kind = TokenKind::fault) {
    token.kind = kind;
    token.text = cause.toStdString();
}

bool endsWord(std::string_view rest) {
    switch (rest.front()) {
    case '(':
    case ')':
    case '{':
    case '}':
    case '[':
    case ';':
    case ',':
    case '*':
    case '$': return true;
    default: return spaceLength(rest) > 0;
    }
}

/// The first character always belongs to the word.
std::size_t wordLength(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size()) {
        if (isLetter(text[length]) || isDigit(text[length])) {
            ++length;
            continue;
        }
        const std::string_view rest = text.substr(length);
        // The brackets of "g1(N)" are no variation.
        if (rest[0] == '(' && rest.size() > 2 && isLetter(rest[1]) && rest[2] == ')') {
            length += 3;
        } else if (endsWord(rest)) {
            break;
        } else {
            ++length;
            // A result or a move number may follow without a space, as in "Rc8#1-0".
            if (std::string_view("#+!?").find(rest[0]) != std::string_view::npos && rest.size() > 1 &&
                isDigit(rest[1])) {
                break;
            }
        }
    }
    return length;
}

/// The length of "12", "12." or "12..." at the start of the text, or of dots alone.
std::size_t moveNumberLength(std::string_view text) {
    std::string_view rest = text;
    takeMoveNumber(rest);
    while (takePrefix(rest, '.') || (!rest.empty() && !isAscii(rest.front()) && takePrefix(rest, "…"))) {
    }
    return text.size() - rest.size();
}

/// The result that the text starts with, which is its first word unless it has spaces, as "1 - 0" has.
std::string_view resultAtStartOf(std::string_view text, std::string_view firstWord) {
    std::string_view rest = text.substr(firstWord.size());
    const bool isSpaced = withPlainSigns(takeWord(rest)) == "-" && !takeWord(rest).empty();
    const std::string_view spaced = text.substr(0, text.size() - rest.size());
    if (isSpaced && parseResult(withPlainSigns(spaced))) {
        return spaced;
    }
    return parseResult(withPlainSigns(firstWord)) ? firstWord : "";
}

std::string_view afterComments(std::string_view text) {
    for (dropSpaces(text); text.starts_with('{') && text.find('}') != std::string_view::npos;
         dropSpaces(text)) {
        text.remove_prefix(text.find('}') + 1);
    }
    return text;
}

/// Whether no more moves of the same game come in the text.
bool endsGame(std::string_view text) {
    std::string_view rest = afterComments(text);
    if (rest.empty() || startsWithTag(rest) || startsWithMoveOne(rest)) {
        return true;
    }
    const bool isNewLine = text.substr(0, text.size() - rest.size()).find('\n') != std::string_view::npos;
    return isNewLine && rest.find_first_of("({;$") != 0 && looksLikeProse(takeLine(rest));
}

/// Whether the closing brace belongs to a later game: tags and a new comment come before it.
bool swallowsNextGame(std::string_view comment) {
    int tagLines = 0;
    while (!comment.empty() && tagLines < 2) {
        std::string_view line = takeLine(comment);
        dropSpaces(line);
        if (!line.empty()) {
            tagLines = startsWithTag(line) ? tagLines + 1 : 0;
        }
    }
    return comment.find('{') != std::string_view::npos;
}

} // namespace

std::string_view PgnLexer::skipLayout() {
    while (true) {
        const std::string_view text = text_.ahead(lookAhead);
        if (const std::size_t length = text.starts_with(',') ? 1 : spaceLength(text)) {
            lineEnds_ = std::min(2, lineEnds_ + (text.front() == '\n' ? 1 : 0));
            text_.skip(length);
        } else if (lineEnds_ > 0 && text.starts_with('%')) {
            text_.skipLine();
        } else {
            return text.substr(0, lookAhead);
        }
    }
}

std::string_view PgnLexer::restOfLine() {
    return text_.restOfLine(lookAhead);
}

void PgnLexer::skipLine() {
    text_.skipRestOfLine();
    peeked_ = {};
    lineEnds_ = 0;
}

PgnToken PgnLexer::next() {
    const std::string_view text = peek();
    PgnToken token{.line = text_.line()};
    peeked_ = {};
    lineEnds_ = 0;
    if (text.empty()) {
        return token;
    }
    switch (text.front()) {
    case '[': readTag(token); break;
    case '{': readBraceComment(token); break;
    case ';': readLineComment(token); break;
    case '(':
    case ')':
        token.kind = text.front() == '(' ? TokenKind::openVariation : TokenKind::closeVariation;
        text_.skip(1);
        break;
    default: readWord(token);
    }
    return token;
}

void PgnLexer::readTag(PgnToken& token) {
    const std::string_view line = text_.restOfLine(limits::tagBytes);
    std::string_view rest = line;
    if (auto tag = takeTag(rest)) {
        token.kind = TokenKind::tag;
        token.name = std::move(tag->name);
        token.text = std::move(tag->value);
        text_.skip(line.size() - rest.size());
        return;
    }
    refuseToken(
        token,
        line.size() == limits::tagBytes
            ? Words::tr("tag too long: the limit is %L1 bytes").arg(limits::tagBytes)
            : Words::tr("unreadable tag: “%1” does not look like [Name \"value\"]").arg(excerptOf(line)),
        TokenKind::badTag);
    text_.skipRestOfLine();
}

void PgnLexer::readBraceComment(PgnToken& token) {
    const std::size_t reach = limits::commentBytes + 2;
    std::string_view text = text_.ahead(lookAhead).substr(0, reach);
    if (findClosingBrace(text) == std::string_view::npos) {
        text = text_.ahead(reach).substr(0, reach);
    }
    const std::size_t end = findClosingBrace(text);
    if (end != std::string_view::npos && !swallowsNextGame(text.substr(1, end - 1))) {
        token.kind = TokenKind::comment;
        token.text = text.substr(1, end - 1);
        const std::size_t column = text_.column() + 1;
        text_.skip(end);
        const bool isAsWritten = isInStudy_ && token.text.starts_with(' ') && token.text.ends_with(' ');
        if (!isAsWritten && token.text.find('\n') != std::string::npos) {
            token.text = unwrapComment(token.text, column, text_.restOfLine(2 * lookAhead));
        }
        text_.skip(1);
        return;
    }
    refuseToken(
        token,
        end == std::string_view::npos && text.size() == reach
            ? Words::tr("unclosed comment: the brace opened here is not closed within the limit of %L1 bytes")
                  .arg(limits::commentBytes)
            : Words::tr("unclosed comment: the brace opened here is never closed"));
    skipToNextTags();
}

std::size_t PgnLexer::findClosingBrace(std::string_view text) {
    const std::size_t here = text_.position();
    const std::size_t end = text.find('}', std::max(unclosedUpTo_, here) - here);
    unclosedUpTo_ = here + std::min(end, text.size());
    return end;
}

void PgnLexer::readLineComment(PgnToken& token) {
    const std::size_t reach = limits::commentBytes + 2;
    const std::string_view line = text_.restOfLine(reach);
    token.kind = TokenKind::comment;
    token.text = line.substr(1);
    if (line.size() == reach) {
        refuseToken(token, commentTooLong());
    }
    text_.skipRestOfLine();
}

void PgnLexer::readWord(PgnToken& token) {
    const std::string_view text = text_.ahead(lookAhead).substr(0, lookAhead);
    const std::string_view number = text.substr(0, isLetter(text.front()) ? 0 : moveNumberLength(text));
    // Digits with no dot may turn out to be a result.
    const bool isNumber = number.ends_with('.');
    std::string_view word = isNumber ? number : text.substr(0, wordLength(text));
    if (word.size() > limits::wordBytes) {
        refuseToken(token, Words::tr("word too long: the limit is %L1 bytes").arg(limits::wordBytes));
        text_.skipRestOfLine();
        return;
    }
    token.kind = TokenKind::word;
    if (isNumber) {
        token.kind = TokenKind::moveNumber;
    } else if (const std::string_view result = isLetter(text.front()) ? "" : resultAtStartOf(text, word);
               !result.empty()) {
        token.kind = TokenKind::result;
        word = result;
    } else if (!number.empty()) {
        token.kind = TokenKind::moveNumber;
        word = number;
    }
    // Of the move numbers, only 0 matters to the reader.
    if (token.kind != TokenKind::moveNumber || word.starts_with('0')) {
        token.text += word;
        if (!std::ranges::all_of(word, [](char each) { return isAscii(each); })) {
            token.text = withPlainSigns(word);
        }
    }
    text_.skip(word.size());
}

bool PgnLexer::takeClosingWord(std::string_view expected) {
    peeked_ = {};
    const std::string_view text = text_.ahead(farAhead).substr(0, farAhead);
    std::string_view rest = text;
    // It may be written with spaces, as "0 - 0" is.
    std::string written;
    while (written.size() < expected.size() && !rest.empty() && !rest.starts_with('{')) {
        const std::string_view word = rest.substr(0, wordLength(rest));
        written += withPlainSigns(word);
        rest.remove_prefix(word.size());
        takeWhile(rest, [](char each) { return each == ' '; });
    }
    if (!equalsIgnoringCase(written, expected) || !endsGame(rest)) {
        return false;
    }
    text_.skip(text.size() - rest.size());
    lineEnds_ = 0;
    return true;
}

bool PgnLexer::onlyCommentsRemain() {
    peeked_ = {};
    std::string_view text = text_.ahead(lookAhead);
    dropSpaces(text);
    if (!text.starts_with('{')) {
        return false;
    }
    text = text_.ahead(farAhead);
    return text.size() < farAhead && afterComments(text).empty();
}

void PgnLexer::skipToNextTags() {
    do {
        skipLine();
    } while (!peek().empty() && !startsWithTag(peek()));
}

} // namespace classmate
