#pragma once

#include "ui/editor/editor_board.h"
#include "ui/editor/position_form.h"
#include "ui/editor/spare_piece.h"
#include "ui/pages/board_frame.h"

namespace classmate {

/// A page for setting up a position: the board between two rows of spare pieces.
/// What derives from it makes the column, and puts `form` in it.
class PositionEditor : public BoardFrame {
    Q_OBJECT

public:
    [[nodiscard]] PositionForm& form() const { return *form_; }
    [[nodiscard]] EditorBoard& board() const { return *board_; }

protected:
    PositionEditor(const Theme& theme, Scrutiny scrutiny);

    void setColumn(QWidget* column, QWidget* foot = nullptr);
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeTray(Color color, QWidget* last);
    void chooseStamp(const SparePiece* chosen);

    const Theme& theme_;
    EditorBoard* board_;
    PositionForm* form_;
    std::vector<SparePiece*> spares_;
};

} // namespace classmate
