#pragma once

#include "core/activities/games/game_details.h"
#include "core/progress/profiles.h"
#include "core/storage/open_games.h"
#include "core/text/marks.h"

namespace classmate {

/// A place in an open game, and the changes that a person can make there.
class GameEditor : public QObject {
    Q_OBJECT

public:
    /// In characters. It keeps typing far from the reader's limit.
    static constexpr qsizetype longestComment = 100'000;

    GameEditor(OpenGames& games, const Profiles& profiles);

    /// At its start.
    void open(OpenGames::Document document);
    void goTo(NodeId node);
    /// To the next (1) or the previous (-1) of the moves that the game gives in this one's place.
    void goToAlternative(int step);

    /// Follows the move if the game has it, and else adds it.
    void play(Move move);
    /// While a scoresheet is typed in, a move on the main line replaces the one that is there.
    void setTranscribing(bool isOn);
    void dropWaitingMoves();

    void setComment(const QString& words);
    void toggleGlyph(std::uint8_t glyph);
    void setDrawing(const Marks& marks);
    void rubOutDrawing() { setDrawing({}); }

    /// For each letter. While the text is refused, the game has what it had before the typing began.
    tl::expected<void, QString> setDetail(Detail detail, const QString& text);
    tl::expected<void, QString> setResult(Result result);
    /// Saves at once. The next letter begins a new change.
    void endTyping();

    /// Puts the variation that is on show in the place of the line that it leaves.
    void promoteVariation();
    /// Removes the move that is on show, and all after it.
    void deleteFromHere();
    void undo();

    [[nodiscard]] const OpenGames::Document& document() const { return document_; }
    [[nodiscard]] const Game& game() const { return document_->game(); }
    [[nodiscard]] NodeId node() const { return node_; }
    /// It is another number whenever the game is different in any way.
    [[nodiscard]] std::size_t revision() const { return revision_; }
    [[nodiscard]] QString comment() const;
    [[nodiscard]] Marks drawing() const;
    [[nodiscard]] bool hasDrawing() const { return !drawing().empty(); }
    [[nodiscard]] bool canTranscribe() const;
    [[nodiscard]] bool isTranscribing() const { return isTranscribing_; }
    /// The first move of the innermost variation that the place is in.
    [[nodiscard]] std::optional<NodeId> variationStart() const;
    [[nodiscard]] bool canPromote() const;
    /// The moves of a game that was really played stay.
    [[nodiscard]] bool canDelete() const;
    [[nodiscard]] bool canPlayOn() const;
    [[nodiscard]] bool canUndo() const { return document_->canUndo(); }

signals:
    /// The place or the moves are different.
    void moved();
    /// The notes, the details or the way of typing are different, but not the place or the moves.
    void noted();
    /// A move of a scoresheet has been corrected. Both are named with their numbers.
    void replaced(const QString& before, const QString& after);
    /// Play has changed the game.
    void recorded();
    /// From now on the changes go into a copy, and the game that was opened stays as it is.
    void copied();

private:
    /// Moves that someone is trying out, and no game that was played.
    [[nodiscard]] bool isStudy() const;
    void use(OpenGames::Document document);
    void add(Move move);
    void transcribe(Move move);
    void commit(Game edited, NodeId next);
    /// For a change that leaves the moves alone.
    void note(Game edited);

    OpenGames& games_;
    const Profiles& profiles_;
    OpenGames::Document document_;
    NodeId node_ = NodeId::start;
    std::size_t revision_ = 0;
    bool isTranscribing_ = false;
    /// The letters of one comment or detail are undone together.
    bool isTypingComment_ = false;
    std::optional<Detail> typedDetail_;
    Tags tagsBeforeTyping_;
};

} // namespace classmate
