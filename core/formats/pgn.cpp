#include "core/formats/pgn.h"

#include "core/formats/comment_text.h"
#include "core/formats/comments.h"
#include "core/formats/pgn_tags.h"
#include "core/notation/move_writing.h"
#include "core/text/plain_text.h"
#include "core/text/printable.h"

#include <map>

namespace classmate {
namespace {

std::string tagLine(std::string_view name, std::string_view value) {
    std::string line = '[' + std::string(name) + " \"";
    for (const char each : printable(value)) {
        line += each == '"' || each == '\\' ? "\\" : "";
        line += each;
    }
    return line + "\"]\n";
}

/// The seven tags that every game has come first, and the others follow in ASCII order.
std::string tagSection(const Game& game) {
    std::multimap<std::string, std::string, std::less<>> tags;
    for (auto [name, value] : game.tags()) {
        std::ranges::replace_if(name, std::not_fn(isNameCharacter), '_');
        tags.emplace(name.empty() ? "_" : name, value);
    }
    for (const char* name : {"Result", "SetUp", "FEN"}) {
        tags.erase(name);
    }
    tags.emplace("Result", codeOf(game.result()));
    if (const auto fen = startFenOf(game)) {
        tags.insert({{"SetUp", "1"}, {"FEN", *fen}});
    }
    std::string section;
    for (const std::string_view name : {"Event", "Site", "Date", "Round", "White", "Black", "Result"}) {
        const std::string_view unknown = name == "Date" ? "????.??.??" : "?";
        section += tags.contains(name) ? tagLine(name, tags.extract(tags.lower_bound(name)).mapped())
                                       : tagLine(name, unknown);
    }
    for (const auto& [name, value] : tags) {
        section += tagLine(name, value);
    }
    return section;
}

class MovetextWriter {
public:
    explicit MovetextWriter(const Game& game) : game_(game), isChapter_(isStudyChapter(game.tags())) {
        addNotes(game.notes(NodeId::start));
        addLine(game.next(NodeId::start));
        words_.push_back({std::string(codeOf(game.result()))});
    }

    [[nodiscard]] std::string wrapped() const {
        constexpr std::size_t width = 79;
        std::string text;
        std::size_t column = 0;
        std::string_view last;
        for (const auto& [word, startsLine] : words_) {
            const bool fits = !startsLine && column + 1 + word.size() <= width;
            if (!text.empty()) {
                text += startsLine ? markForBreak(last, column, word) : "";
                text += fits ? ' ' : '\n';
                column = fits ? column + 1 : 0;
            }
            text += word;
            column += word.size();
            last = word;
        }
        return text;
    }

private:
    /// No line is broken inside one of these.
    struct Word {
        std::string text;
        /// After a line break in a comment.
        bool startsLine = false;
    };

    void addLine(std::optional<NodeId> node) {
        for (; node; node = game_.next(*node)) {
            addMove(*node);
            for (auto other = game_.alternative(*node); other; other = game_.alternative(*other)) {
                addVariation(*other);
            }
            addComments(game_.notes(*node).commentAfter);
        }
    }

    void addVariation(NodeId first) {
        const std::size_t opening = words_.size();
        needsNumber_ = true;
        addMove(first);
        addComments(game_.notes(first).commentAfter);
        addLine(game_.next(first));
        words_[opening].text.insert(0, "(");
        words_.back().text += ')';
        needsNumber_ = true;
    }

    void addMove(NodeId node) {
        const Notes& notes = game_.notes(node);
        const Position& before = game_.position(*game_.parent(node));
        addComments(notes.commentBefore);
        const bool numbered = std::exchange(needsNumber_, false) || before.sideToMove() == Color::white;
        words_.push_back({(numbered ? toNumberedSan : toSan)(before, game_.move(node))});
        for (const std::uint8_t glyph : notes.glyphs) {
            words_.push_back({'$' + std::to_string(glyph)});
        }
        addNotes(notes);
    }

    void addNotes(const Notes& notes) {
        for (const std::string& escaped : commentsFor(notes)) {
            addComment(escaped);
        }
    }

    void addComments(std::string_view comments) {
        for (const std::string_view comment : eachCommentIn(comments)) {
            addComment(escapeComment(comment));
        }
    }

    void addComment(std::string_view escaped) {
        needsNumber_ = true;
        // Lichess would show each break that only wraps the text.
        if (isChapter_) {
            words_.push_back({"{ " + std::string(escaped) + " }"});
            return;
        }
        const std::size_t opening = words_.size();
        while (!escaped.empty()) {
            std::string_view line = takeLine(escaped);
            words_.push_back({std::string(takeUnbroken(line)), words_.size() > opening});
            while (!line.empty()) {
                words_.push_back({std::string(takeUnbroken(line))});
            }
        }
        words_[opening].text.insert(0, "{");
        words_.back().text += '}';
    }

    const Game& game_;
    bool isChapter_;
    std::vector<Word> words_;
    bool needsNumber_ = true;
};

} // namespace

std::string toPgn(const Game& game) {
    return tagSection(game) + '\n' + MovetextWriter(game).wrapped() + "\n\n";
}

} // namespace classmate
