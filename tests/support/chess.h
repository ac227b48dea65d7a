#pragma once

#include "core/rules/history.h"

#include <QString>

/// Short ways to state chess in a test. Each ends the program if the test's own text is wrong.
namespace classmate::test {

Position positionOf(const QString& fen);

/// Eight rows of eight letters or dots, from rank 8 down, and then the rest of a FEN.
Position diagram(const QString& rows, const QString& rest = "w");

Move moveOf(const Position& position, const QString& text);

/// The moves, in SAN or UCI, are separated by spaces.
History historyOf(const QString& moves, const Position& start = Position::initial());

/// "a6 f3", sorted by name, or "-".
QString namesOf(Bitboard squares);

} // namespace classmate::test
