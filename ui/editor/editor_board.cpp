#include "ui/editor/editor_board.h"

#include "core/notation/piece_letters.h"
#include "ui/access/commands.h"

#include <QMouseEvent>

namespace classmate {

EditorBoard::EditorBoard(const Theme& theme) : BoardWidget(theme) {
    setObjectName("editorBoard");
    setAccessibleDescription(tr("The arrow keys choose a square. K, Q, R, B, N and P put a black piece "
                                "there, or a white one with Shift. Delete takes it off."));
    connect(this, &BoardWidget::moveTried, this, [this](Attempt attempt) {
        if (const auto piece = scene().board.at(attempt.from); piece && attempt.from != attempt.to) {
            change(attempt.to, piece, attempt.from);
        }
    });
}

void EditorBoard::showBoard(const Board& board, Bitboard faulty) {
    BoardScene next{.board = board, .options = {.movable = board.occupied()}, .showsDestinations = false};
    for (const Square square : board.occupied()) {
        next.options.partners[square] = ~Bitboard(square);
    }
    next.marks.add(Mark::Shape::ring, faulty);
    setScene(std::move(next));
}

void EditorBoard::setStamp(std::optional<Piece> piece) {
    stamp_ = piece;
    cancelGesture();
}

void EditorBoard::dropAt(QPoint globalPoint, Piece piece) {
    if (const auto square = squares().squareAt(mapFromGlobal(globalPoint))) {
        change(*square, piece);
    }
}

void EditorBoard::change(Square square, std::optional<Piece> piece, std::optional<Square> emptied) {
    Board board = scene().board;
    Bitboard cleared = square | emptied.value_or(square);
    // A side has one king, so putting it down moves it.
    if (piece && piece->type == PieceType::king) {
        cleared |= board.pieces(piece->color, PieceType::king);
    }
    for (const Square each : (cleared & board.occupied())) {
        board.remove(each, board.pieceOn(each));
    }
    if (piece) {
        board.put(square, *piece);
    }
    emit edited(board);
}

void EditorBoard::touch(Square square) {
    if (stamp_) {
        change(square, scene().board.at(square) == stamp_ ? std::optional<Piece>() : stamp_);
    } else {
        BoardWidget::touch(square);
    }
}

void EditorBoard::mousePressEvent(QMouseEvent* event) {
    const auto square = squares().squareAt(event->position());
    lowerCursor();
    if (square && event->button() == Qt::RightButton) {
        change(*square, std::nullopt);
    } else if (square && stamp_ && event->button() == Qt::LeftButton) {
        touch(*square);
    } else {
        BoardWidget::mousePressEvent(event);
    }
}

void EditorBoard::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Square> carried = selected();
    BoardWidget::mouseReleaseEvent(event);
    if (carried && event->button() == Qt::LeftButton && !squares().squareAt(event->position())) {
        change(*carried, std::nullopt);
    }
}

void EditorBoard::keyPressEvent(QKeyEvent* event) {
    const QByteArray typed = event->text().toLatin1();
    const auto piece = typed.size() == 1 ? parsePiece(typed.front()) : std::nullopt;
    const auto cursor = cursorSquare();
    if (cursor && (piece || isKeyOf(Command::remove, *event) || event->key() == Qt::Key_Backspace)) {
        change(*cursor, piece);
    } else if (isEnter(*event) && !cursor) {
        // It accepts the position.
        event->ignore();
    } else {
        BoardWidget::keyPressEvent(event);
    }
}

} // namespace classmate
