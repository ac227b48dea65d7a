#include "tests/support/chess.h"

#include "core/notation/fen.h"
#include "core/notation/move_reading.h"

#include <QStringList>

namespace classmate::test {

Position positionOf(const QString& fen) {
    const auto position = parseFen(fen.toStdString(), Scrutiny::playable);
    if (!position) {
        qFatal("The test's position is wrong: %s", qPrintable(fen));
    }
    return *position;
}

Position diagram(const QString& rows, const QString& rest) {
    QString squares = rows.simplified().remove(' ').replace('.', '1');
    for (int row = 7; row > 0; --row) {
        squares.insert(qsizetype{8} * row, '/');
    }
    return positionOf(squares + ' ' + rest);
}

Move moveOf(const Position& position, const QString& text) {
    const auto move = readMove(position, text.toStdString());
    if (!move) {
        qFatal("The test's move is wrong: %s in %s", qPrintable(text), toFen(position).c_str());
    }
    return *move;
}

History historyOf(const QString& moves, const Position& start) {
    History history(start);
    for (const QString& text : moves.split(' ', Qt::SkipEmptyParts)) {
        history.play(moveOf(history.current(), text));
    }
    return history;
}

QString namesOf(Bitboard squares) {
    QStringList names;
    for (const Square square : squares) {
        names << QString::fromStdString(square.name());
    }
    names.sort();
    return names.isEmpty() ? "-" : names.join(' ');
}

} // namespace classmate::test
