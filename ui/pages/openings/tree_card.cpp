#include "ui/pages/openings/tree_card.h"

#include "core/openings/openings.h"
#include "ui/pages/layouts.h"

namespace classmate {

namespace {

/// A repertoire may have a note on every move, which would bury its shape. The coach reads out the one in
/// hand.
Game withoutComments(Game tree) {
    for (std::vector open{NodeId::start}; !open.empty();) {
        const NodeId node = open.back();
        open.pop_back();
        tree.notes(node).comment.clear();
        for (auto child = tree.next(node); child; child = tree.alternative(*child)) {
            open.push_back(*child);
        }
    }
    return tree;
}

} // namespace

TreeCard::TreeCard(OpeningsActivity& openings, const PageContext& context)
    : openings_(openings), settings_(context.settings), tree_(new MoveTree(context.theme)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(15, 10, 15, 5);
    layout->setSpacing(4);
    layout->addWidget(opening_);
    layout->addWidget(tip_);
    layout->addWidget(tree_, 1);
    layout->addWidget(note_);
    layout->addLayout(lineUp<WrappingRow>({{remove_}, {}, {undo_}}, 16));

    RepertoireEditor& editor = openings.editor();
    remove_->setToolTip(tr("Delete this move and those after it"));
    onClick(remove_, [&editor] { editor.removeMove(); });
    onClick(undo_, [&editor] { editor.undo(); });
    connect(tree_, &MoveTree::chosen, this,
            [this](NodeId node) { openings_.editor().goTo(shown_->tree().historyAt(node)); });
    connect(&openings, &OpeningsActivity::changed, this, &TreeCard::refresh);
    connect(&settings_, &Settings::changed, this, &TreeCard::refresh);
    connectNote();
    refresh();
}

void TreeCard::connectNote() {
    RepertoireEditor& editor = openings_.editor();
    note_->setPlaceholderText(tr("Write why this move is played"));
    note_->show(editor.note());
    connect(&editor, &RepertoireEditor::moved, this, [this, &editor] { note_->show(editor.note()); });
    connect(note_, &CommentBox::edited, &editor, &RepertoireEditor::setNote);
    connect(note_, &CommentBox::done, this, &TreeCard::done);
    connect(note_, &CommentBox::tooLong, this, [this] { openings_.tell(overflowNotice()); });
}

void TreeCard::refresh() {
    const RepertoireEditor& editor = openings_.editor();
    const Repertoire& repertoire = *editor.repertoire();
    MoveTree::Options options{.pieceNames = settings_.get().pieceNames};
    for (const RepertoireCheck::Fault& fault : openings_.check().faults()) {
        if (const auto node = repertoire.nodeOf(fault.line)) {
            options.verdicts[*node] = {fault.comment.assessment.grade};
        }
    }
    if (std::exchange(shown_, editor.repertoire()) != editor.repertoire() || options != tree_->options()) {
        tree_->setGame(withoutComments(repertoire.tree()), std::move(options));
    }
    tree_->setCurrent(editor.node().value_or(NodeId::start));
    // It keeps its line without a name too, so that the moves stay under the mouse.
    const QString opening = openingOf(editor.line());
    opening_->setText(opening.isEmpty() ? tr("Your lines") : opening);
    tip_->setVisible(repertoire.isEmpty());
    note_->setVisible(editor.canRemove());
    remove_->setEnabled(editor.canRemove());
    undo_->setEnabled(editor.canUndo());
}

} // namespace classmate
