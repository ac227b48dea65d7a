#include "ui/pages/games/moves_card.h"

#include "ui/access/commands.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {

MovesCard::MovesCard(ReviewActivity& review, const Theme& theme)
    : review_(review), rows_(new MoveRows(theme)), saveAlert_(makeParagraph("error")),
      continue_(makeButton("continue", tr("Play on from here"), "link")),
      promote_(makeButton("promote", tr("Promote line"), "link")),
      delete_(makeButton("deleteMoves", tr("Delete"), "link")),
      undo_(makeButton("undoEdit", tr("Undo"), "link")) {
    setRole(*this, "card");
    saveAlert_->setObjectName("notesAlert");
    rows_->setToolTip(tr("Scores are in pawns, for the side that moved"));
    auto* typing = new QHBoxLayout;
    typing->addWidget(comment_, 1);
    typing->addWidget(entry_);
    entry_->hideUntilTyped();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(15, 10, 15, 5);
    layout->setSpacing(4);
    layout->addWidget(rows_, 1);
    layout->addWidget(saveAlert_);
    layout->addLayout(typing);
    layout->addLayout(makeActions());

    const GameEditor& editor = review_.editor();
    connect(rows_, &MoveRows::moveClicked, this, &MovesCard::done);
    connect(rows_, &MoveRows::moveClicked, &review_, &ReviewActivity::goTo);
    comment_->show(editor.comment());
    connect(&editor, &GameEditor::moved, this, [this] { comment_->show(review_.editor().comment()); });
    connect(comment_, &CommentBox::edited, &editor, &GameEditor::setComment);
    connect(comment_, &CommentBox::done, &editor, &GameEditor::flush);
    connect(comment_, &CommentBox::done, this, &MovesCard::done);
    connect(comment_, &CommentBox::tooLong, this, [this] {
        review_.interject(
            {Notice::Kind::problem,
             {tr("That comment is too long"), tr("It is saved again when it has no more than %L1 characters.")
                                                  .arg(GameEditor::longestComment)}});
    });
}

QLayout* MovesCard::makeActions() {
    GameEditor& editor = review_.editor();
    onClick(continue_, [this] { emit continueWanted(); });
    onClick(promote_, [&editor] { editor.promoteVariation(); });
    onClick(delete_, [&editor] { editor.deleteFromHere(); }, keysOf(Command::remove));
    onClick(undo_, [&editor] { editor.undo(); }, keysOf(Command::undo));
    promote_->setToolTip(tr("Put this line in the place of the one that it leaves"));
    delete_->setToolTip(tr("Delete this move and those after it"));
    auto* row = new WrappingRow;
    row->setSpacing(16);
    row->addWidget(continue_);
    row->addStretch();
    for (QPushButton* button : {promote_, delete_, undo_}) {
        row->addWidget(button);
    }
    return row;
}

void MovesCard::refresh(PieceNames pieceNames) {
    const GameEditor& editor = review_.editor();
    const auto gradeOf = [this](NodeId node) {
        const Assessment* move = review_.assessmentOf(node);
        return move ? std::optional(move->grade) : std::nullopt;
    };
    // A comment or a variation may hold the answer.
    const bool isAsking = review_.retry().has_value();
    rows_->show(review_.game(), review_.node(),
                {.showsScores = true, .showsNotes = !isAsking, .pieceNames = pieceNames, .gradeOf = gradeOf});
    comment_->setVisible(!isAsking);
    continue_->setEnabled(editor.canPlayOn());
    promote_->setVisible(!isAsking && editor.canPromote());
    delete_->setVisible(!isAsking && editor.canDelete());
    undo_->setVisible(!isAsking && editor.canUndo());
    saveAlert_->setText(tr("Your changes could not be saved: %1").arg(editor.saveError()));
    saveAlert_->setVisible(!editor.saveError().isEmpty());
}

} // namespace classmate
