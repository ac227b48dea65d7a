#include "ui/board/board_words.h"

#include "core/wording/events.h"
#include "ui/access/commands.h"

#include <QLocale>

#include <ranges>

namespace classmate {
namespace {

/// File by file, as a player would read them out.
QString listOf(Bitboard squares) {
    QStringList names;
    for (const Square square : squares) {
        names << nameOf(square);
    }
    names.sort();
    return QLocale().createSeparatedList(names);
}

Bitboard squaresThatDiffer(const Board& one, const Board& other) {
    Bitboard differing;
    for (const Square square : one.occupied() | other.occupied()) {
        differing |= one.at(square) == other.at(square) ? Bitboard() : square;
    }
    return differing;
}

/// The board is shown placements and never moves, so it has to work the move out.
std::optional<Move> moveBetween(const Board& before, const BoardScene& after) {
    const Bitboard left = after.lastMove & before.occupied() & ~after.board.occupied();
    const Bitboard reached = after.lastMove & after.board.occupied();
    if (left.count() != 1 || reached.count() != 1) {
        return std::nullopt;
    }
    const Square from = left.first();
    const Square to = reached.first();
    const Piece mover = before.pieceOn(from);
    const Piece arrived = after.board.pieceOn(to);
    const Bitboard others = squaresThatDiffer(before, after.board) & ~after.lastMove;
    if (mover == arrived && others.empty()) {
        return Move(from, to);
    }
    if (mover.type == PieceType::pawn && mover.color == arrived.color && others.empty()) {
        return Move::promoting(from, to, arrived.type);
    }
    if (mover.type == PieceType::pawn && others == Square(to.file(), from.rank()) &&
        before.occupied().intersects(others)) {
        return Move(from, to, Move::Kind::enPassant);
    }
    for (const Castling castling : allCastlings) {
        if (mover.type == PieceType::king && from == castling.kingFrom() && to == castling.kingTo() &&
            others == (castling.rookFrom() | castling.rookTo())) {
            return Move::castle(castling);
        }
    }
    return std::nullopt;
}

} // namespace

QString BoardWords::piece(Piece piece) {
    const PerPiece white{tr("white pawn"), tr("white knight"), tr("white bishop"),
                         tr("white rook"), tr("white queen"),  tr("white king")};
    const PerPiece black{tr("black pawn"), tr("black knight"), tr("black bishop"),
                         tr("black rook"), tr("black queen"),  tr("black king")};
    return (piece.color == Color::white ? white : black).of(piece.type);
}

QString BoardWords::square(const Board& board, Square square) {
    const auto standing = board.at(square);
    //: A square with no piece on it.
    return nameOf(square) + ", " + (standing ? piece(*standing) : tr("empty"));
}

QString BoardWords::signsOn(const BoardScene& scene, std::optional<Square> selected, Square square) {
    QStringList signs = selected ? moveSigns(scene, *selected, square) : QStringList();
    const Safety& safety = scene.safety;
    for (const auto& [squares, sign] : {std::pair(scene.check, tr("in check")),
                                        {scene.stars, tr("star")},
                                        {scene.lastMove, tr("last move")},
                                        {safety.defended, tr("defended")},
                                        {safety.attacked & ~safety.hanging, tr("attacked")},
                                        {safety.hanging, tr("hanging: can be won")}}) {
        if (squares.contains(square)) {
            signs << sign;
        }
    }
    for (const Mark& mark : scene.marks) {
        if (mark.from == square || mark.to == square) {
            signs << markSign(mark, square);
        }
    }
    signs.removeDuplicates();
    return signs.join(", ");
}

QStringList BoardWords::moveSigns(const BoardScene& scene, Square selected, Square square) {
    QStringList signs;
    if (square == selected) {
        signs << tr("picked up");
    } else if (scene.showsDestinations && scene.options.destinations[selected].contains(square)) {
        signs << (scene.options.captures[selected].contains(square) ? tr("can capture here")
                                                                    : tr("can move here"));
    }
    for (const MoveLabel& label : scene.labels) {
        if (label.from == selected && label.to == square) {
            signs << tr("score %1").arg(label.text);
        }
    }
    return signs;
}

QString BoardWords::markSign(const Mark& mark, Square square) {
    if (mark.shape == Mark::Shape::arrow) {
        const QString arrow = mark.from == square ? tr("arrow to %1").arg(nameOf(mark.to))
                                                  : tr("arrow from %1").arg(nameOf(mark.from));
        return mark.step > 0 ? tr("step %1: %2").arg(mark.step).arg(arrow) : arrow;
    }
    return mark.shape == Mark::Shape::cross ? tr("crossed out") : tr("marked");
}

QStringList BoardWords::position(const BoardScene& scene) {
    const Board& board = scene.board;
    QStringList sentences = board.occupied().empty() ? QStringList(tr("The board is empty."))
                                                     : army(board, Color::white) + army(board, Color::black);
    if (scene.check.any()) {
        sentences << tr("The king on %1 is in check.").arg(listOf(scene.check));
    }
    if (const Bitboard to = scene.lastMove & board.occupied(); to.count() == 1 && scene.lastMove.several()) {
        sentences << tr("The last move went from %1 to %2.").arg(listOf(scene.lastMove & ~to), listOf(to));
    }
    if (scene.stars.any()) {
        sentences
            << (scene.stars.several() ? tr("Stars on %1.") : tr("Star on %1.")).arg(listOf(scene.stars));
    }
    return sentences + marks(scene.marks);
}

QStringList BoardWords::army(const Board& board, Color color) {
    const PerPiece one{tr("Pawn on %1."), tr("Knight on %1."), tr("Bishop on %1."),
                       tr("Rook on %1."), tr("Queen on %1."),  tr("King on %1.")};
    //: %1 is a list of squares, such as "a1 and h1".
    const PerPiece several{tr("Pawns on %1."), tr("Knights on %1."), tr("Bishops on %1."),
                           tr("Rooks on %1."), tr("Queens on %1."),  tr("Kings on %1.")};
    QStringList sentences;
    for (const PieceType type : allPieceTypes | std::views::reverse) {
        if (const Bitboard squares = board.pieces(color, type); squares.any()) {
            sentences << (squares.several() ? several : one).of(type).arg(listOf(squares));
        }
    }
    if (!sentences.isEmpty()) {
        sentences.prepend(forColor(color, tr("White’s pieces:"), tr("Black’s pieces:")));
    }
    return sentences;
}

QStringList BoardWords::marks(const Marks& marks) {
    QStringList sentences;
    Bitboard crossed;
    Bitboard marked;
    for (const Mark& mark : marks) {
        if (mark.shape == Mark::Shape::arrow) {
            const QString arrow = tr("Arrow from %1 to %2.").arg(nameOf(mark.from), nameOf(mark.to));
            sentences << (mark.step > 0 ? tr("Step %1: %2").arg(mark.step).arg(arrow) : arrow);
        } else {
            (mark.shape == Mark::Shape::cross ? crossed : marked) |= mark.to;
        }
    }
    for (const auto& [squares, sentence] :
         {std::pair(marked, tr("Marked: %1.")), {crossed, tr("Crossed out: %1.")}}) {
        if (squares.any()) {
            sentences << sentence.arg(listOf(squares));
        }
    }
    return sentences;
}

QString BoardWords::color(Mark::Tone tone) {
    return Table<Mark::Tone, QString, 4>{{tr("Red"), tr("Green"), tr("Blue"), tr("Yellow")}}[tone];
}

QStringList BoardWords::drawing(const Marks& marks) {
    QStringList sentences;
    for (const Mark& mark : marks) {
        //: %1 is a colour, and the others are squares.
        sentences << (mark.shape == Mark::Shape::arrow
                          ? tr("%1: an arrow from %2 to %3.")
                                .arg(color(mark.tone), nameOf(mark.from), nameOf(mark.to))
                          : tr("%1: a ring on %2.").arg(color(mark.tone), nameOf(mark.to)));
    }
    return sentences;
}

QStringList BoardWords::picked(const BoardScene& scene, Square square) {
    const auto standing = scene.board.at(square);
    if (scene.options.areImagined) {
        return {tr("Picked up in your head: the piece on %1.").arg(nameOf(square))};
    }
    if (!standing) {
        return {};
    }
    //: %1 is such as "white knight", and %2 is a square.
    QStringList sentences{tr("Picked up: %1 on %2.").arg(piece(*standing), nameOf(square))};
    if (const Bitboard squares = scene.options.destinations[square]; scene.showsDestinations) {
        sentences << (squares.any() ? tr("Squares to go to: %1.").arg(listOf(squares))
                                    : tr("There is no square to go to."));
    }
    return sentences;
}

QStringList BoardWords::move(const Board& before, Move move) {
    QStringList sentences{forColor(before.pieceOn(move.from()).color, tr("White plays."), tr("Black plays.")),
                          describeMove(before, move)};
    if (const auto captured = before.at(move.captureSquare())) {
        //: %1 is such as "white knight".
        sentences << tr("Captured: %1.").arg(piece(*captured));
    }
    return sentences;
}

QStringList BoardWords::change(const BoardScene& before, const BoardScene& after) {
    constexpr int mostToList = 4;
    constexpr int mostToReadUnasked = 8;
    const Bitboard differing = squaresThatDiffer(before.board, after.board);
    const bool hasNewStars = (after.stars & ~before.stars).any();
    if (const auto played = hasNewStars ? std::optional<Move>() : moveBetween(before.board, after)) {
        return move(before.board, *played) + (after.check.any() ? QStringList(tr("Check!")) : QStringList());
    }
    QStringList sentences;
    if (differing.count() <= mostToList && !hasNewStars && before.board.occupied().count() > mostToList) {
        for (const Square each : differing) {
            sentences << square(after.board, each);
        }
    } else if (differing.any() || hasNewStars) {
        //: %1 is a key, such as "F3".
        sentences =
            after.board.occupied().count() <= mostToReadUnasked
                ? position(after)
                : QStringList(tr("A new position. %1 reads it out.").arg(keyNameOf(Command::readPosition)));
    }
    return sentences;
}

} // namespace classmate
