#pragma once

#include <QStringList>

namespace classmate::test {

/// Opens a data folder as the program would, and names all that is not whole in it, and each claim that it
/// does not bear out. A claim is a line of words:
///
///     moves FILE MOVE...       the game begins so
///     variation GAME MOVE...   the game has that line
///     comment GAME WORD...     its first comment begins so
///     imported NAME COUNT      the collection has at least so many games
///     puzzles COUNT            at least so many have been imported
///     stars EXERCISE COUNT
///     solved PUZZLE
QStringList lossesIn(const QString& dataFolder, const QStringList& claims);

} // namespace classmate::test
