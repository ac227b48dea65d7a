#include "ui/editor/position_editor.h"

#include "ui/access/commands.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

#include <ranges>

namespace classmate {

PositionEditor::PositionEditor(const Theme& theme, Scrutiny scrutiny)
    : theme_(theme), board_(new EditorBoard(theme)), form_(new PositionForm(scrutiny)) {
    const auto showBoard = [this] { board_->showBoard(form_->setup().board, form_->faultySquares()); };
    connect(form_, &PositionForm::changed, this, showBoard);
    connect(board_, &EditorBoard::edited, form_, &PositionForm::setBoard);
    showBoard();
}

void PositionEditor::setColumn(QWidget* column, QWidget* foot) {
    QPushButton* flip = makeButton("flipEditor", tr("Flip"), "link");
    onClick(flip, [this] { board_->setBottom(opposite(board_->squares().bottom())); });
    QLabel* tip = makeParagraph("note", tr("Drag pieces on and off"));
    // A letter may reach a little past the end of its line.
    tip->setIndent(2);
    tip->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    setParts({makeTray(Color::black, tip), board_, makeTray(Color::white, flip), column, foot});
}

QWidget* PositionEditor::makeTray(Color color, QWidget* last) {
    auto* tray = new QWidget;
    auto* row = new QHBoxLayout(tray);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    for (const PieceType type : allPieceTypes | std::views::reverse) {
        auto* spare = new SparePiece({color, type}, theme_);
        connect(spare, &SparePiece::clicked, this,
                [this, spare](bool isOn) { chooseStamp(isOn ? spare : nullptr); });
        connect(spare, &SparePiece::dropped, this, [this, spare](QPoint point) {
            chooseStamp(nullptr);
            board_->dropAt(point, spare->piece());
        });
        spares_.push_back(spare);
        row->addWidget(spare);
    }
    row->addWidget(last, 1, qobject_cast<QLabel*>(last) ? Qt::Alignment() : Qt::AlignTrailing);
    return tray;
}

void PositionEditor::chooseStamp(const SparePiece* chosen) {
    for (SparePiece* spare : spares_) {
        spare->setChecked(spare == chosen);
    }
    board_->setStamp(chosen ? std::optional(chosen->piece()) : std::optional<Piece>());
}

void PositionEditor::keyPressEvent(QKeyEvent* event) {
    if (isKeyOf(Command::paste, *event)) {
        form_->paste(QGuiApplication::clipboard()->text());
    } else if (event->key() == Qt::Key_Escape && std::ranges::any_of(spares_, &SparePiece::isChecked)) {
        chooseStamp(nullptr);
    } else {
        event->ignore();
    }
}

} // namespace classmate
