
#include "core/course/exercise_reader.h"
#include "core/notation/fen.h"
#include "core/notation/piece_letters.h"
#include "core/text/plain_text.h"
#include "core/text/position_errors.h"
#include "core/text/refusals.h"

#include <QRegularExpression>

namespace classmate::course {
namespace {

Parsed<void> placePieces(const Field& field, Color color, Board& board) {
    for (const QString& word : wordsOf(field.value)) {
        const auto piece = parsePiece(word.size() == 2 ? 'P' : word.front().toUpper().toLatin1());
        const auto square = Square::parse(word.right(2).toStdString());
        if (!piece || !square || word.size() > 3) {
            return faultAt(field, Words::tr("unknown piece: “%1” should look like Kg1, or like e4 for a pawn")
                                      .arg(quoted(word)));
        }
        if (board.at(*square)) {
            return faultAt(field, Words::tr("invalid position: two pieces stand on %1").arg(nameOf(*square)));
        }
        board.put(*square, {color, piece->type});
    }
    return {};
}

Parsed<Setup> readPieceLists(const Section& section) {
    Setup setup;
    for (const Color color : bothColors) {
        const Field* list = section.find(color == Color::white ? "white" : "black");
        if (const auto placed = list ? placePieces(*list, color, setup.board) : Parsed<void>(); !placed) {
            return tl::unexpected(placed.error());
        }
    }
    for (const Castling castling : allCastlings) {
        if (setup.board.at(castling.kingFrom()) == Piece{castling.color, PieceType::king} &&
            setup.board.at(castling.rookFrom()) == Piece{castling.color, PieceType::rook}) {
            setup.castling.grant(castling);
        }
    }
    return setup;
}

} // namespace

Parsed<Setup> readBoard(const Section& section) {
    const bool hasLists = section.has("white") || section.has("black");
    const Field* turn = section.find("turn");
    if (const Field* fen = section.find("fen")) {
        if (hasLists || turn) {
            return faultAt(*fen, Words::tr("two boards: “fen” cannot go with “white”, “black” or “turn”"));
        }
        return parseSetup(fen->value.toStdString()).map_error([fen](const FenSyntaxError& error) {
            return ReadError{fen->line, Words::tr("invalid position: %1").arg(describe(error))};
        });
    }
    const QString side = turn ? turn->value.toLower() : "white";
    if (side != "white" && side != "black") {
        return faultAt(*turn, Words::tr("unknown side: “%1” is neither white nor black").arg(quoted(side)));
    }
    return (hasLists ? readPieceLists(section) : Setup::initial()).map([&side](Setup setup) {
        setup.sideToMove = side == "white" ? Color::white : Color::black;
        return setup;
    });
}

Parsed<void> playMoves(const Field& field, const QString& moves, History& history) {
    static const QRegularExpression number(R"(\b\d+\.+)");
    const std::size_t before = history.moves().size();
    for (const QString& word :
         wordsOf(QString::fromStdString(withPlainSigns(moves.toStdString())).remove(number))) {
        const std::string text = word.toStdString();
        const auto move = readMove(history.current(), text);
        if (!move) {
            //: %1 is a move, and %2 is whole sentences on what is wrong with it.
            return faultAt(field,
                           Words::tr("illegal move: %1: %2")
                               .arg(quoted(word),
                                    explainMoveError(history, text, move.error(), Letters::english).text()));
        }
        history.play(*move);
    }
    if (history.moves().size() == before) {
        return faultAt(field, Words::tr("missing value: “%1” holds no move").arg(quoted(moves)));
    }
    return {};
}

Parsed<std::vector<Move>> readMoves(const Field& field, const QString& moves, History history) {
    const auto before = std::ssize(history.moves());
    return playMoves(field, moves, history).map([&] {
        return std::vector(history.moves().begin() + before, history.moves().end());
    });
}

Parsed<Marks> readMarks(const Field& field) {
    Marks marks;
    for (const QString& whole : wordsOf(field.value)) {
        const auto colour = std::ranges::find(markColours.values, whole.section(':', 0, 0));
        const bool isColoured = colour != markColours.values.end();
        const QString word = isColoured ? whole.section(':', 1) : whole;
        const auto tone =
            isColoured ? static_cast<Mark::Tone>(colour - markColours.values.begin()) : Mark::Tone::own;
        const bool isArrow = word.size() == 4;
        const auto from = readSquare(field, isArrow ? word.left(2) : word);
        const auto to = isArrow ? readSquare(field, word.right(2)) : from;
        if (!from || !to) {
            return tl::unexpected(from ? to.error() : from.error());
        }
        marks.add({*from == *to ? Mark::Shape::ring : Mark::Shape::arrow, tone, *from, *to});
    }
    return marks;
}

} // namespace classmate::course
