#pragma once

#include "core/repertoire/schedule.h"
#include "core/session/session.h"

#include <QStringList>

namespace classmate::test {

/// Opens a data folder as the program would, and names all that is not whole in it, and each claim that it
/// does not bear out. A claim is a line of words, and a COUNT is the least that there may be:
///
///     moves FILE MOVE...               the game begins so
///     noted FILE TEXT                  a comment on its main line holds that
///     variation ROUND MOVE...          a game of that round has that line
///     comment ROUND WORD...            its first comment begins so
///     imported NAME COUNT              the games of the collection
///     named NAME                       the learner plays under that name
///     puzzles COUNT                    those that have been imported
///     stars EXERCISE COUNT
///     solved PUZZLE
///     run COUNT                        the best run of puzzles
///     repeated MADE COUNT              the tries at that set, unless a later one has been made
///     repertoire WORD|- MOVE...        White's has that line, with that word in its last note
///     drilled COUNT                    its positions that have a due day
///     received HOMEWORK COUNT          it has come in a file, and so much of it is done
///     handed CLASS                     the result that was handed in can be read
///     set HOMEWORK COUNT               its revision
///     collected HOMEWORK               its learner has done it, and their game is here
///     enrolled NAME [PICTURE]
///     kept PROFILE                     its star is here, or in the backup that its removal has left
///     written FILE LESSON TASK [MOVE]  an exercise has that task, and that solution
///     restored COUNT                   the profiles that have come from the backup
///     migrated                         it holds all of the first release's folder
QStringList lossesIn(const QString& dataFolder, const QStringList& claims);

/// What each restored profile must have whole: so many played games, so many imported ones, and a star.
inline constexpr int gamesInBackup = 25;
/// Beside the two of tests/data/first-release.
inline constexpr int gamesToMigrate = 3'000;

inline std::ptrdiff_t drilledPositionsOf(Session& session) {
    return std::ranges::count_if(
        cardsOf(*session.data().repertoires().of("", Color::white), session.profiles().recordOf("")),
        [](const OpeningCard& card) { return card.repetition.has_value(); });
}

} // namespace classmate::test
