#pragma once

#include "core/repertoire/repertoires.h"
#include "core/text/marks.h"

#include <deque>

namespace classmate {

/// A line on the board, and the changes that the learner can make to their repertoire there. The line may run
/// on past the repertoire, as it does to a gap.
class RepertoireEditor : public QObject {
    Q_OBJECT

public:
    explicit RepertoireEditor(Repertoires& repertoires) : repertoires_(repertoires) {}

    /// Takes up that colour's repertoire as it is now.
    void open(Color side, History line = History());
    void goTo(History line);
    void back();
    void forward();
    void goToEnd();
    /// To the next (1) or the previous (-1) of the moves in the last one's place.
    void goToAlternative(int step);

    /// Follows the move, and keeps the line.
    void play(Move move);
    /// Adds the moves of the line that the repertoire lacks.
    void keepLine();
    /// Gives how many moves are new. If they would be too many, it says so and adds none.
    std::optional<std::size_t> add(Color side, const Game& lines);
    void setNote(const QString& words);
    void setDrawing(const Marks& marks);
    /// The line's last move, and all that only it leads to.
    void removeMove();
    void undo();

    [[nodiscard]] Color side() const { return repertoire_->side(); }
    [[nodiscard]] const SharedRepertoire& repertoire() const { return repertoire_; }
    [[nodiscard]] const History& line() const { return line_; }
    /// Of the line's last move, if the repertoire has it.
    [[nodiscard]] std::optional<NodeId> node() const { return repertoire_->nodeOf(line_); }
    [[nodiscard]] std::optional<Move> nextMove() const;
    [[nodiscard]] QString note() const;
    /// The arrows and rings of the line's last move, if the repertoire has it.
    [[nodiscard]] std::optional<Marks> drawing() const;
    [[nodiscard]] bool canRemove() const { return line_.lastMove() && node(); }
    [[nodiscard]] bool canUndo() const;

signals:
    /// The line or the repertoire's moves are different.
    void moved();
    void noted();
    void overflowed();

private:
    struct Edit {
        SharedRepertoire before;
        SharedRepertoire after;
        History line;
    };

    /// Another program may have changed the file.
    Repertoire copyToEdit();
    void commit(Repertoire edited);

    Repertoires& repertoires_;
    SharedRepertoire repertoire_ = repertoires_.of(Color::white);
    History line_;
    ByColor<std::deque<Edit>> edits_;
    /// The letters of one note are undone together.
    bool isTyping_ = false;
};

/// The words that are written beside a move.
QString noteAt(const Repertoire& repertoire, NodeId node);

} // namespace classmate
