#pragma once

#include "core/activities/openings/openings_activity.h"
#include "ui/pages/games/comment_box.h"
#include "ui/pages/page_context.h"
#include "ui/panels/move_tree.h"
#include "ui/theme/controls.h"

namespace classmate {

/// The repertoire as a tree, with the note on the move that is on the board.
class TreeCard : public QFrame {
    Q_OBJECT

public:
    TreeCard(OpeningsActivity& openings, const PageContext& context);

signals:
    /// The keyboard can go back to the board.
    void done();

private:
    void connectNote();
    void refresh();

    OpeningsActivity& openings_;
    const Settings& settings_;
    SharedRepertoire shown_;
    MoveTree* tree_;
    QLabel* opening_ = makeParagraph("name");
    QLabel* tip_ = makeParagraph("note", tr("Your moves appear here."));
    CommentBox* note_ = new CommentBox;
    QPushButton* remove_ = makeButton("removeMove", tr("Remove this move"), "link");
    QPushButton* undo_ = makeButton("undoEdit", tr("Undo"), "link");
};

} // namespace classmate
