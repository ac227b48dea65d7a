#pragma once

#include "core/coach/grade.h"
#include "core/game/game.h"
#include "core/settings/preferences.h"

#include <QFont>

#include <map>

namespace classmate {

/// A game's moves, comments and variations, set into lines like the text of a book.
/// All lengths are those for normal text.
class MoveFlow {
public:
    /// What the coach makes of a move.
    struct Verdict {
        Grade grade = Grade::good;
        /// White's, after the move.
        std::optional<Score> score;

        bool operator==(const Verdict&) const = default;
    };

    struct Options {
        PieceNames pieceNames = PieceNames::letters;
        /// Without, there is only the bare main line.
        bool showsNotes = true;
        std::map<NodeId, Verdict> verdicts;

        bool operator==(const Options&) const = default;
    };

    /// Text in one style, on one line.
    struct Run {
        enum class Kind : std::uint8_t { number, move, score, comment, result };

        Kind kind;
        NodeId node;
        QString text;
        int left = 0;
        int width = 0;
        /// Of a move, by the coach or else by its glyphs.
        Grade grade = Grade::good;
        /// A speech bubble stands before it.
        bool opensComment = false;
    };

    struct Line {
        /// How many variations deep it is.
        int depth = 0;
        bool startsVariation = false;
        std::vector<Run> runs;
    };

    static constexpr int indentStep = 16;
    /// On each side of a move's text, for the plate that marks it.
    static constexpr int movePadding = 4;
    static constexpr int bubbleWidth = 22;

    MoveFlow() = default;
    MoveFlow(const Game& game, const Options& options, int width);

    static QFont fontOf(Run::Kind kind);

    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    /// The first line for the start, and for a move that is not shown.
    [[nodiscard]] int lineOf(NodeId node) const;
    /// Null for the start, and for a move that is not shown.
    [[nodiscard]] const Run* runOf(NodeId node) const;
    /// The nearest move on the next line below (1) or above (-1) that has any.
    [[nodiscard]] std::optional<NodeId> neighbourOf(NodeId node, int step) const;
    /// How many steps a line is indented. The deepest variations share the last, to keep room for their text.
    [[nodiscard]] int stepsOf(int depth) const { return std::min(depth, width_ / (3 * indentStep)); }

private:
    class Setter;

    int width_ = 0;
    std::vector<Line> lines_;
    std::map<NodeId, int> lineOfMove_;
};

} // namespace classmate
