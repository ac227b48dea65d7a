#include "core/formats/pgn_movetext.h"

#include "core/formats/causes.h"
#include "core/formats/comment_text.h"
#include "core/formats/comments.h"
#include "core/formats/glyphs.h"
#include "core/formats/limits.h"
#include "core/formats/pgn_tags.h"
#include "core/formats/pgn_words.h"
#include "core/notation/move_reading.h"
#include "core/text/plain_text.h"
#include "core/text/words.h"

namespace classmate {
namespace {

std::size_t countChildren(const Game& game, NodeId parent) {
    std::size_t count = 0;
    for (auto child = game.next(parent); child; child = game.alternative(*child)) {
        ++count;
    }
    return count;
}

/// The limit is for all of a move's comments together.
std::optional<QString> checkLength(std::size_t bytes) {
    return bytes > limits::commentBytes ? std::optional(commentTooLong()) : std::nullopt;
}

} // namespace

MovetextBuilder::MovetextBuilder(Game game, MoveSpellings& spellings, std::vector<OpenLine> openLines)
    : game_(std::move(game)), spellings_(spellings), branches_(std::move(openLines)),
      plies_(indexOf(branches_.back().end)) {
    constexpr std::size_t usualPlies = 128;
    game_.reserve(usualPlies);
}

std::optional<QString> MovetextBuilder::add(const PgnToken& token) {
    using enum PgnToken::Kind;
    switch (token.kind) {
    case word: return addWord(token.text);
    case comment: return addRemark(token.text);
    case openVariation: return beginVariation(token.line);
    case closeVariation: return endVariation();
    case result: return addResult(token.text);
    case badTag:
    case fault: return QString::fromStdString(token.text);
    case moveNumber: countsFromZero_ = countsFromZero_ || token.text.starts_with('0'); break;
    case tag:
    case end: break;
    }
    return std::nullopt;
}

bool MovetextBuilder::isPastMoveOne() const {
    return !inVariation() && !countsFromZero_ && game_.position(NodeId::start).moveNumber() == 1 &&
           game_.position(branches_.back().end).moveNumber() > 1 && plies_ > 1;
}

tl::expected<Game, ReadError> MovetextBuilder::finish() && {
    if (inVariation()) {
        return tl::make_unexpected(ReadError{
            branches_.back().line, Words::tr("unclosed variation: the bracket opened here is never closed")});
    }
    close(branches_.back());
    return std::move(game_);
}

PartialGame MovetextBuilder::breakOff() && {
    return {.game = std::move(game_), .openLines = std::move(branches_)};
}

std::optional<QString> MovetextBuilder::addWord(const std::string& word) {
    const MoveSpellings::Meaning& meaning = spellings_.meaningOf(word);
    std::optional<Move> move;
    if (meaning.move && !game_.diagram()) {
        const auto found = resolve(position(), *meaning.move);
        move = found ? std::optional(*found) : std::nullopt;
    }
    if (!move) {
        if (const auto glyphs = parseGlyphs(word)) {
            std::ranges::for_each(*glyphs, [this](std::uint8_t glyph) { addGlyph(glyph); });
            return std::nullopt;
        }
        const std::string_view text = splitGlyphs(word).move;
        // Authors of studies write a pass only to have a move to hang their text on.
        if (isOrnament(word) || (game_.diagram() && isNullMove(text))) {
            return std::nullopt;
        }
        const auto pass = readMoveOrPassAfter(game_, branches_.back().end, text);
        if (!pass) {
            return pass.error();
        }
        move = *pass;
    }
    auto cause = addMove(*move);
    std::ranges::for_each(meaning.glyphs, [this](std::uint8_t glyph) { addGlyph(glyph); });
    return cause;
}

std::optional<QString> MovetextBuilder::addMove(Move move) {
    if (++plies_ > limits::plies) {
        return tooManyPlies();
    }
    OpenLine& branch = branches_.back();
    branch.end = game_.add(branch.end, move);
    if (!branch.hasMove || branch.isPastVariation) {
        game_.notes(branch.end).commentBefore = std::exchange(branch.commentBefore, {});
        game_.notes(branch.end).glyphs = std::exchange(branch.glyphsBefore, {});
    }
    branch.hasMove = true;
    branch.isPastVariation = false;
    return std::nullopt;
}

std::optional<QString> MovetextBuilder::addResult(const std::string& text) {
    const Result stated = *parseResult(text);
    // Annotators also end variations with a result, which is not the game's.
    if (inVariation()) {
        return stated == Result::unfinished ? std::nullopt : addRemark(text);
    }
    if (game_.result() != stated && game_.result() != Result::unfinished &&
        !game_.tags().find(writtenResultTag)) {
        game_.tags().set(writtenResultTag, std::string(codeOf(game_.result())));
    }
    game_.setResult(stated);
    return std::nullopt;
}

void MovetextBuilder::addGlyph(std::uint8_t glyph) {
    // A glyph in front of a line, such as "better is", goes to its first move.
    OpenLine& branch = branches_.back();
    std::vector<std::uint8_t>& glyphs = branch.hasMove ? game_.notes(branch.end).glyphs : branch.glyphsBefore;
    if (std::ranges::find(glyphs, glyph) == glyphs.end()) {
        glyphs.push_back(glyph);
    }
}

std::optional<QString> MovetextBuilder::addRemark(std::string_view text) {
    OpenLine& branch = branches_.back();
    if (inVariation() && !branch.hasMove) {
        appendComment(branch.commentBefore, unescapeComment(trimmed(text)));
        return checkLength(branch.commentBefore.size());
    }
    Notes& notes = game_.notes(branch.end);
    const std::size_t before = notes.comment.size();
    addComment(notes, text, position().sideToMove());
    if (branch.isPastVariation) {
        // The words stay behind the variation, but arrows and clocks belong to the position.
        const std::size_t added = std::min(before + (before > 0 ? 1 : 0), notes.comment.size());
        const CommentParts parts = partsOf(notes.comment.substr(added));
        notes.comment.resize(before);
        appendComment(notes.comment, parts.commands);
        appendComment(branch.commentBefore, withWords("", parts.words));
    }
    return checkLength(std::max(notes.comment.size(), branch.commentBefore.size()));
}

std::optional<QString> MovetextBuilder::beginVariation(std::size_t line) {
    if (branches_.size() > limits::nesting) {
        return Words::tr("variations nested too deeply: the limit is %L1").arg(limits::nesting);
    }
    if (!branches_.back().hasMove) {
        return Words::tr("misplaced variation: there is no move before the bracket for it to replace");
    }
    const NodeId parent = *game_.parent(branches_.back().end);
    if (countChildren(game_, parent) > limits::alternatives) {
        return Words::tr("too many variations: the limit is %L1 on one move").arg(limits::alternatives);
    }
    // A comment between two variations leads into the second.
    branches_.push_back(
        {.end = parent, .commentBefore = std::exchange(branches_.back().commentBefore, {}), .line = line});
    return std::nullopt;
}

std::optional<QString> MovetextBuilder::endVariation() {
    if (!inVariation()) {
        return Words::tr("unmatched bracket: there is no variation for it to close");
    }
    OpenLine closed = std::move(branches_.back());
    branches_.pop_back();
    if (!closed.hasMove) {
        return addRemark(escapeComment(closed.commentBefore));
    }
    close(closed);
    // Variations on the first move of a variation are written beside it, so nothing in it comes after them.
    OpenLine& resumed = branches_.back();
    resumed.isPastVariation = game_.next(*game_.parent(resumed.end)) == resumed.end;
    return std::nullopt;
}

void MovetextBuilder::close(OpenLine& line) {
    game_.notes(line.end).commentAfter = std::move(line.commentBefore);
}

} // namespace classmate
