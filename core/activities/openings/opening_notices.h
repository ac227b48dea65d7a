#pragma once

#include "core/activities/openings/openings_activity.h"

namespace classmate {

/// What the card says about the editor's line. The offers act on `openings`.
Notice lineNotice(OpeningsActivity& openings);
/// The coach's warning of an unsound move of the learner's, for the board after it.
Notice objectionNotice(const Comment& objection);
Notice departureNotice(const Departure& departure);

/// Who left the repertoire and where, in whole sentences.
QString describe(const Departure& departure);
/// The same for a game that has just been imported.
QString describe(const GameDeparture& game);
/// How often it would be met, in a whole sentence.
QString describe(const Gap& gap);

/// "3... Bc5". The line must have a move.
QString nameOfLastMove(const History& line);
/// "1. e4 e5 2. Nf3"
QString nameOfLine(const History& line);
/// As much of the note as a card has room for.
QString shortNoteAt(const Repertoire& repertoire, NodeId node);

} // namespace classmate
