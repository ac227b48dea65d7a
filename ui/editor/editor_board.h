#pragma once

#include "ui/board/board_widget.h"

namespace classmate {

/// A board on which any piece goes anywhere. It reports each change, and is then shown the result.
class EditorBoard : public BoardWidget {
    Q_OBJECT

public:
    explicit EditorBoard(const Theme& theme);

    /// `faulty` squares are marked.
    void showBoard(const Board& board, Bitboard faulty);
    /// While there is one, a click puts it down, or takes the same piece off.
    void setStamp(std::optional<Piece> piece);
    /// Does nothing if the point is off the board.
    void dropAt(QPoint globalPoint, Piece piece);
    void touch(Square square) override;

signals:
    void edited(const classmate::Board& board);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void change(Square square, std::optional<Piece> piece, std::optional<Square> emptied = {});

    std::optional<Piece> stamp_;
};

} // namespace classmate
