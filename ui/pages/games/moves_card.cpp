#include "ui/pages/games/moves_card.h"

#include "ui/access/commands.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {

MovesCard::MovesCard(ReviewActivity& review, const Theme& theme)
    : review_(review), scoresheet_(review), tree_(new MoveTree(theme)),
      menu_(new NotesMenu(review.editor(), this)), prompt_(makeParagraph("note")),
      continue_(makeButton("continue", tr("Play on from here"), "link")),
      transcribe_(makeButton("scoresheet", {}, "link")), signs_(makeButton("signs", tr("Signs"), "link")),
      promote_(makeButton("promote", tr("Promote line"), "link")),
      delete_(makeButton("deleteMoves", tr("Delete"), "link")),
      undo_(makeButton("undoEdit", tr("Undo"), "link")) {
    setRole(*this, "card");
    prompt_->setObjectName("scoresheetPrompt");
    auto* typing = new QHBoxLayout;
    typing->addWidget(comment_, 1);
    typing->addWidget(entry_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(15, 10, 15, 5);
    layout->setSpacing(4);
    layout->addWidget(tree_, 1);
    layout->addWidget(prompt_);
    layout->addLayout(typing);
    layout->addLayout(makeActions());
    connectTree();
    connectComment();
    connectEntry();
}

void MovesCard::connectTree() {
    connect(tree_, &MoveTree::chosen, this, [this](NodeId node) {
        review_.goTo(node);
        if (!tree_->hasFocus()) {
            review_.editor().isTranscribing() ? entry_->setFocus() : emit done();
        }
    });
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this, [this] {
        if (isEditable()) {
            menu_->popup(tree_->viewport()->mapToGlobal(tree_->rectOfMove(review_.node()).bottomLeft()));
        }
    });
}

void MovesCard::connectComment() {
    const GameEditor& editor = review_.editor();
    comment_->show(editor.comment());
    connect(&editor, &GameEditor::moved, this, [this] { comment_->show(review_.editor().comment()); });
    // Setting a big tree anew for each letter would make typing slow.
    typingPause_.setInterval(250);
    typingPause_.setSingleShot(true);
    connect(&typingPause_, &QTimer::timeout, this, [this] { refreshTree(tree_->options().pieceNames); });
    connect(&editor, &GameEditor::moved, this, [this] {
        if (typingPause_.isActive()) {
            typingPause_.stop();
            refreshTree(tree_->options().pieceNames);
        }
    });
    connect(comment_, &CommentBox::edited, &typingPause_, qOverload<>(&QTimer::start));
    connect(comment_, &CommentBox::edited, &editor, &GameEditor::setComment);
    connect(comment_, &CommentBox::done, &editor, &GameEditor::endTyping);
    connect(comment_, &CommentBox::done, this, &MovesCard::done);
    connect(comment_, &CommentBox::tooLong, this, [this] {
        review_.interject(
            {Notice::Kind::problem,
             {tr("That comment would be too long"), tr("A comment may have %L1 characters, so the last text "
                                                       "was not added. What was there before is kept.")
                                                        .arg(GameEditor::longestComment)}});
    });
}

void MovesCard::connectEntry() {
    entry_->hideUntilTyped();
    entry_->takeLines([this](const QString& line) {
        const auto leftover = scoresheet_.read(line);
        if (leftover) {
            entry_->giveBack(leftover->refused, leftover->unread);
        }
        return leftover.has_value();
    });
    connect(entry_, &MoveEntry::dismissed, this, [this] { review_.editor().setTranscribing(false); });
}

QLayout* MovesCard::makeActions() {
    GameEditor& editor = review_.editor();
    onClick(continue_, [this] { review_.askToPlayOn(); });
    onClick(transcribe_, [this, &editor] {
        editor.setTranscribing(!editor.isTranscribing());
        if (editor.isTranscribing()) {
            entry_->setFocus();
        }
    });
    onClick(signs_, [this] { menu_->popup(signs_->mapToGlobal(signs_->rect().bottomLeft())); });
    onClick(promote_, [&editor] { editor.promoteVariation(); });
    onClick(delete_, [&editor] { editor.deleteFromHere(); }, keysOf(Command::remove));
    onClick(undo_, [&editor] { editor.undo(); }, keysOf(Command::undo));
    signs_->setToolTip(tr("Mark the move as good or bad, or say who is better"));
    promote_->setToolTip(tr("Put this line in the place of the one that it leaves"));
    delete_->setToolTip(tr("Delete this move and those after it"));
    auto* row = new WrappingRow;
    row->setSpacing(16);
    row->addWidget(continue_);
    row->addWidget(transcribe_);
    row->addStretch();
    for (QPushButton* button : {signs_, promote_, delete_, undo_}) {
        row->addWidget(button);
    }
    return row;
}

void MovesCard::setCompact(bool compact) {
    comment_->setMostLines(compact ? 3 : 6);
}

bool MovesCard::isEditable() const {
    return !review_.retry() && !review_.correction().isActive();
}

void MovesCard::refresh(PieceNames pieceNames) {
    refreshTree(pieceNames);
    refreshTyping();
    const GameEditor& editor = review_.editor();
    continue_->setVisible(!review_.correction().isActive() && !review_.game().diagram() &&
                          !editor.isTranscribing());
    continue_->setEnabled(editor.canPlayOn());
    signs_->setVisible(isEditable() && (review_.node() != NodeId::start || editor.hasDrawing()));
    promote_->setVisible(isEditable() && editor.canPromote());
    delete_->setVisible(isEditable() && editor.canDelete());
    undo_->setVisible(isEditable() && editor.canUndo());
}

void MovesCard::refreshTree(PieceNames pieceNames) {
    const Game& game = review_.game();
    // A comment or a variation may hold the answer.
    MoveTree::Options options{.pieceNames = pieceNames, .showsNotes = !review_.retry()};
    // The coach keeps quiet about a game that is not yet all there.
    for (const NodeId node : review_.editor().isTranscribing() ? std::vector<NodeId>() : game.mainLine()) {
        if (const Assessment* move = review_.assessmentOf(node); move && !move->isPass()) {
            const bool showsScore = review_.showsFigures() && !isCheckmate(game.position(node));
            options.verdicts[node] = {
                move->grade, showsScore ? std::optional(move->forWhite(move->scoreAfter())) : std::nullopt};
        }
    }
    const std::size_t revision = review_.editor().revision();
    if (!typingPause_.isActive() && (shownRevision_ != revision || options != tree_->options())) {
        shownRevision_ = revision;
        tree_->setGame(game, std::move(options));
    }
    tree_->setCurrent(review_.node());
}

void MovesCard::refreshTyping() {
    const GameEditor& editor = review_.editor();
    const bool isTranscribing = isEditable() && editor.isTranscribing();
    entry_->setStaysOpen(isTranscribing);
    prompt_->setVisible(isTranscribing);
    prompt_->setText(isTranscribing ? scoresheet_.prompt() : QString());
    entry_->setAccessibleDescription(prompt_->text());
    comment_->setVisible(isEditable() && !isTranscribing);
    transcribe_->setVisible(isEditable() && editor.canTranscribe() &&
                            (isTranscribing || !editor.variationStart()));
    const QString start = review_.game().next(NodeId::start) ? tr("Correct moves") : tr("Type in a game");
    transcribe_->setText(isTranscribing ? tr("Stop typing") : start);
}

} // namespace classmate
