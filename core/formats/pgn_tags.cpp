#include "core/formats/pgn_tags.h"

#include "core/formats/causes.h"
#include "core/formats/limits.h"
#include "core/formats/pgn_words.h"
#include "core/notation/fen.h"
#include "core/text/plain_text.h"
#include "core/text/words.h"

namespace classmate {
namespace {

/// Word processors curl the quotes.
bool takeQuote(std::string_view& text) {
    if (text.empty() || isAscii(text.front())) {
        return takePrefix(text, '"');
    }
    return takePrefix(text, "“") || takePrefix(text, "”") || takePrefix(text, "„");
}

/// Takes `[Name "` and gives the name.
std::optional<std::string_view> takeTagOpening(std::string_view& text) {
    if (!takePrefix(text, '[')) {
        return std::nullopt;
    }
    dropSpaces(text);
    const std::string_view name =
        takeWhile(text, [](char each) { return isNameCharacter(each) || each == '-'; });
    dropSpaces(text);
    return !name.empty() && takeQuote(text) ? std::optional(name) : std::nullopt;
}

bool takeTagClosing(std::string_view& text) {
    std::string_view rest = text;
    if (!takeQuote(rest)) {
        return false;
    }
    dropSpaces(rest);
    const bool closed = takePrefix(rest, ']');
    text = closed ? rest : text;
    return closed;
}

std::optional<std::string> takeTagValue(std::string_view& line, bool withEscapes, bool endsCurled) {
    std::string value;
    for (std::string_view rest = line; !rest.empty(); rest.remove_prefix(1)) {
        value += takeWhile(rest, [](char each) { return isAscii(each) && each != '"' && each != '\\'; });
        if (rest.empty()) {
            break;
        }
        if ((endsCurled || rest.front() == '"') && takeTagClosing(rest)) {
            line = rest;
            return value;
        }
        if (withEscapes && rest.front() == '\\' && (rest.starts_with("\\\"") || rest.starts_with("\\\\"))) {
            rest.remove_prefix(1);
        }
        value += rest.front();
    }
    return std::nullopt;
}

constexpr std::array<std::string_view, 10> singleTags{"Event", "Site",   "Date", "Round", "White",
                                                      "Black", "Result", "FEN",  "SetUp", "Variant"};

std::string_view usualSpelling(std::string_view name) {
    const auto known = std::ranges::find_if(
        singleTags, [name](std::string_view each) { return equalsIgnoringCase(each, name); });
    return known == singleTags.end() ? name : *known;
}

/// Only Chess960 names the files of the rooks in a FEN's third field.
bool castlesByFiles(std::string_view fen) {
    takeWord(fen);
    takeWord(fen);
    const std::string_view castling = takeWord(fen);
    return castling.find_first_of("ABCDEFGHabcdefgh") != std::string_view::npos &&
           castling.find_first_not_of("ABCDEFGHKQabcdefghkq") == std::string_view::npos;
}

bool isStandardChess(std::string_view variant) {
    static constexpr std::array<std::string_view, 11> names{
        "",       "?",         "-",        "standard",      "standard chess", "chess",
        "normal", "classical", "orthodox", "from position", "fromposition"};
    return std::ranges::any_of(
        names, [variant](std::string_view each) { return equalsIgnoringCase(each, simplified(variant)); });
}

} // namespace

bool startsWithTag(std::string_view text) {
    return takeTagOpening(text).has_value();
}

std::optional<Tags::Tag> takeTag(std::string_view& line) {
    const auto name = takeTagOpening(line);
    if (!name) {
        return std::nullopt;
    }
    // A curled quote may be part of the value, where a straight one can end it.
    const bool endsCurled = line.find("\"]") == std::string_view::npos;
    auto value = takeTagValue(line, true, endsCurled);
    if (!value) {
        // A Windows path may end in a backslash that escapes nothing.
        value = takeTagValue(line, false, true);
    }
    return value ? std::optional(Tags::Tag{std::string(usualSpelling(*name)), std::move(*value)})
                 : std::nullopt;
}

std::optional<std::string> startFenOf(const Game& game) {
    if (game.diagram()) {
        return toFen(*game.diagram());
    }
    const Position& start = game.position(NodeId::start);
    return start == Position::initial() ? std::nullopt : std::optional(toFen(start));
}

std::string_view chapterKeyOf(const Tags& tags) {
    // Older exports give the chapter's address as the site.
    for (const std::string_view name : {"ChapterURL", "Site"}) {
        if (const auto address = tags.find(name);
            address && address->find("/study/") != std::string_view::npos) {
            return *address;
        }
    }
    return tags.find("StudyName").value_or("");
}

bool GameHeader::repeats(std::string_view name) const {
    return std::ranges::find(singleTags, name) != singleTags.end() && tags_.find(name);
}

CastlingRights GameHeader::shuffledCastling() const {
    CastlingRights shuffled;
    const auto setup = fenLine_ > 0 ? parseSetup(fen()).value_or(Setup()) : Setup();
    for (const Castling castling : allCastlings) {
        const Bitboard home = Bitboard::of(relativeRank(castling.color, Rank::first));
        const Bitboard kings = setup.board.pieces(castling.color, PieceType::king) & home;
        if (!setup.castling.has(castling) || kings.count() != 1) {
            continue;
        }
        const bool isShort = castling.wing == Wing::kingside;
        const File king = kings.first().file();
        for (const Square rook : setup.board.pieces(castling.color, PieceType::rook) & home) {
            const bool isUsual = king == File::e && rook.file() == (isShort ? File::h : File::a);
            if ((rook.file() > king) == isShort && !isUsual) {
                shuffled.grant(castling);
            }
        }
    }
    return shuffled;
}

void GameHeader::add(Tags::Tag tag, std::size_t line) {
    if (++count_ > limits::tags) {
        if (!error_) {
            error_ = {line, Words::tr("too many tags: the limit is %L1 in a game").arg(limits::tags)};
        }
        return;
    }
    tag.name = std::string(usualSpelling(tag.name));
    if (tag.name == "Variant" && !isStandardChess(tag.value)) {
        error_ = {line, unsupportedVariant(tag.value)};
    } else if (tag.name == "FEN") {
        fenLine_ = line;
    }
    // A second Event would begin another game when it is read again.
    if (repeats(tag.name) && (tag.name == "Event" || tags_.find(tag.name) == tag.value)) {
        tags_.set(tag.name, std::move(tag.value));
    } else {
        tags_.add(std::move(tag));
    }
}

tl::expected<Game, ReadError> GameHeader::startGame() && {
    if (error_) {
        return tl::make_unexpected(*error_);
    }
    auto game = gameAtStart();
    if (!game) {
        return tl::make_unexpected(ReadError{fenLine_, game.error()});
    }
    const std::string written(trimmed(tags_.find("Result").value_or("")));
    const auto result = parseResult(withPlainSigns(written));
    game->setResult(result.value_or(parseForfeit(withoutSpaces(written)).value_or(Result::unfinished)));
    if (!result && written.find_first_not_of('?') != std::string::npos) {
        tags_.set(writtenResultTag, written);
    }
    for (const std::string_view name : {"FEN", "SetUp", "Result"}) {
        tags_.remove(name);
    }
    game->tags() = std::move(tags_);
    return std::move(*game);
}

std::string GameHeader::fen() const {
    return withPlainSigns(simplified(tags_.find("FEN").value_or("")));
}

tl::expected<Game, QString> GameHeader::gameAtStart() const {
    const std::string text = fen();
    if (text.empty()) {
        return Game();
    }
    const auto setup = parseSetup(text);
    if (setup && lacksKing(setup->board)) {
        return Game::ofDiagram(*setup);
    }
    if (!setup && setup.error().kind == FenSyntaxError::Kind::castling && castlesByFiles(text)) {
        return tl::make_unexpected(unsupportedVariant("Chess960"));
    }
    return readStart(text).map([](const Position& start) { return Game(start); });
}

} // namespace classmate
