#pragma once

#include "core/rules/refusal.h"
#include "ui/board/board_geometry.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace classmate {

/// The four pieces that a pawn may become, laid on the board down the file from its target.
class PromotionChooser {
public:
    PromotionChooser(Attempt attempt, Color color) : attempt_(attempt), color_(color) {}

    /// Each gives the finished move, if a piece was picked.
    [[nodiscard]] std::optional<Attempt> pickAt(std::optional<Square> square) const;
    /// Enter and Space pick the piece in focus, and Q, R, B and N their own.
    [[nodiscard]] std::optional<Attempt> pickByKey(int key) const;

    void focusAt(std::optional<Square> square);
    [[nodiscard]] Square focusedSquare() const { return squareOf(focus_); }
    [[nodiscard]] std::optional<Piece> pieceOn(Square square) const;

    void paint(QPainter& painter, const BoardGeometry& geometry, const Theme& theme) const;

private:
    [[nodiscard]] Square squareOf(int choice) const { return attempt_.to.offset(-choice * pawnStep(color_)); }
    [[nodiscard]] std::optional<int> choiceAt(std::optional<Square> square) const;
    [[nodiscard]] Attempt choosing(PieceType type) const { return {attempt_.from, attempt_.to, type}; }

    Attempt attempt_;
    Color color_;
    int focus_ = 0;
};

} // namespace classmate
