#pragma once

#include "core/library/game_store.h"

#include <QTimer>

#include <deque>

namespace classmate {

/// An open game and a place in it. Each change is saved as it is made, and can be undone.
class GameEditor : public QObject {
    Q_OBJECT

public:
    /// In characters. It keeps typing far from the reader's limit.
    static constexpr qsizetype longestComment = 100'000;

    explicit GameEditor(Library& library);
    ~GameEditor() override;

    void open(StoredGame stored);
    void goTo(NodeId node);
    /// To the next (1) or the previous (-1) of the moves that the game gives in this one's place.
    void goToAlternative(int step);

    /// Follows the move if the game has it, and else adds it.
    void play(Move move);
    void setComment(const QString& words);
    /// Puts the variation that is on show in the place of the line that it leaves.
    void promoteVariation();
    /// Removes the move that is on show, and all after it.
    void deleteFromHere();
    void undo();
    /// Saves what is still waiting. False if that fails.
    bool flush();

    [[nodiscard]] const StoredGame& stored() const { return stored_; }
    [[nodiscard]] const Game& game() const { return stored_.game; }
    [[nodiscard]] NodeId node() const { return node_; }
    [[nodiscard]] QString comment() const;
    /// The first move of the innermost variation that the place is in.
    [[nodiscard]] std::optional<NodeId> variationStart() const;
    [[nodiscard]] bool canPromote() const;
    /// The moves of a game that was really played stay.
    [[nodiscard]] bool canDelete() const { return variationStart() || (isStudy() && node_ != NodeId::start); }
    [[nodiscard]] bool canPlayOn() const;
    [[nodiscard]] bool canUndo() const { return !earlier_.empty(); }
    /// Why the last save failed. Empty if it did not.
    [[nodiscard]] const QString& saveError() const { return saveError_; }

signals:
    /// The place or the moves are different.
    void moved();
    /// A save has been tried.
    void saved();
    /// From now on the changes go into a copy, and the game that was opened stays as it is.
    void copied();

private:
    struct Snapshot {
        Game game;
        NodeId node;
    };

    /// Moves that someone is trying out, with no result.
    [[nodiscard]] bool isStudy() const;
    void turnIntoStudy();
    void remember();
    void finishEdit(NodeId node);

    Library& library_;
    StoredGame stored_;
    NodeId node_ = NodeId::start;
    std::deque<Snapshot> earlier_;
    bool isTyping_ = false;
    bool isUnsaved_ = false;
    QString saveError_;
    QTimer typingTimer_;
};

} // namespace classmate
