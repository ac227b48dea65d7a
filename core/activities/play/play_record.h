#pragma once

#include "core/game/game.h"
#include "core/players/game_setup.h"
// PGN has no place for moves after the last one, so those that Redo can restore go into its comment, with
// their notes. docs/developers/storage.md gives the form.

namespace classmate {

/// A game in play. Its main line runs through the present, and on over the moves that Redo would bring back.
class PlayRecord {
public:
    PlayRecord(const GameSetup& setup, const QDateTime& now);
    /// Goes on with what `toSave` gave.
    PlayRecord(GameSetup setup, Game saved);

    [[nodiscard]] const GameSetup& setup() const { return setup_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] NodeId present() const { return present_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] Color sideToMove() const { return history_.current().sideToMove(); }

    /// How the game ended, if the present is its end.
    [[nodiscard]] std::optional<Outcome> outcome() const {
        return present_ == end_ ? outcome_ : std::nullopt;
    }
    /// True after Undo too, until the game is played on another way.
    [[nodiscard]] bool wasFinished() const { return outcome_.has_value(); }
    /// Nothing has happened that is worth a file.
    [[nodiscard]] bool isBlank() const { return !hasBegun_ && !outcome_; }
    /// How many of the moves up to the present are those of the setup's opening.
    [[nodiscard]] std::size_t givenPlies() const;

    /// The person's turn before the present one, or the one after it. Undo leaves the opening on the board.
    [[nodiscard]] std::optional<NodeId> undoTarget() const;
    [[nodiscard]] std::optional<NodeId> redoTarget() const;
    /// How many of the moves that Redo could bring back would make way for this move, or for an ending.
    [[nodiscard]] std::size_t pliesReplacedBy(std::optional<Move> move) const;
    /// What that side thought of its own moves so far, oldest first.
    [[nodiscard]] std::vector<Score> scoresOf(Color color) const;
    /// The clock as it stood after the present move.
    [[nodiscard]] std::optional<Clock> clock() const;

    /// Moves that were taken back and are now replaced stay in the game as a variation.
    void play(Move move, const Notes& notes);
    void setDate(const QDateTime& when) { setDateAndTime(game_.tags(), when); }
    void annotate(NodeId node, const std::string& text, std::optional<std::uint8_t> glyph);
    void finish(Outcome outcome);
    /// Along the main line.
    void goTo(NodeId node);

    /// With all moves redone: those that were taken back and never replaced are still how the game went.
    [[nodiscard]] PlayRecord withoutUndo() const;

    /// The game up to the present, with a note of the moves taken back. A finished game is given whole.
    [[nodiscard]] Game toSave() const;

private:
    [[nodiscard]] bool isRestingPoint(NodeId node) const;

    GameSetup setup_;
    Game game_;
    NodeId present_ = NodeId::start;
    History history_;
    bool hasBegun_ = false;
    std::optional<Outcome> outcome_;
    NodeId end_ = NodeId::start;
};

void moveTailIntoComment(Game& game, NodeId last);
void restoreTailFromComment(Game& game, NodeId last);

} // namespace classmate
