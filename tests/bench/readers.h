#pragma once

#include <QString>

// Each reads a whole file as the product does, and gives the last cause of a refusal, or an empty text.
namespace classmate::bench::readers {

QString games(const QString& path);
QString problems(const QString& path);
QString lessons(const QString& path);
QString puzzles(const QString& path);
QString backup(const QString& path);
QString homework(const QString& path);
QString result(const QString& path);
QString settings(const QString& path);
QString fen(const QString& path);

/// As all that an outside engine says.
QString engine(const QString& path);

/// As the standard input of a program.
QString uci(const QString& path);
QString play(const QString& path);
QString explain(const QString& path);
QString solve(const QString& path);

} // namespace classmate::bench::readers
