#pragma once

#include "core/activities/games/scoresheet.h"
#include "ui/pages/games/comment_box.h"
#include "ui/pages/games/notes_menu.h"
#include "ui/panels/move_entry.h"
#include "ui/panels/move_tree.h"

#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace classmate {

/// The moves with their variations, the comment on the one that is on show, and what can be done to them.
class MovesCard : public QFrame {
    Q_OBJECT

public:
    MovesCard(ReviewActivity& review, const Theme& theme);

    void refresh(PieceNames pieceNames);
    void setCompact(bool compact);
    [[nodiscard]] MoveEntry& entry() const { return *entry_; }

signals:
    /// The keyboard can go back to the board.
    void done();

private:
    QLayout* makeActions();
    void connectTree();
    void connectComment();
    void connectEntry();
    void refreshTree(PieceNames pieceNames);
    void refreshTyping();
    [[nodiscard]] bool isEditable() const;

    ReviewActivity& review_;
    Scoresheet scoresheet_;
    std::optional<std::size_t> shownRevision_;
    QTimer typingPause_;
    MoveTree* tree_;
    NotesMenu* menu_;
    CommentBox* comment_ = new CommentBox;
    MoveEntry* entry_ = new MoveEntry;
    QLabel* prompt_;
    QPushButton* continue_;
    QPushButton* transcribe_;
    QPushButton* signs_;
    QPushButton* promote_;
    QPushButton* delete_;
    QPushButton* undo_;
};

} // namespace classmate
