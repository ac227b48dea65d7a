#pragma once

#include "core/repertoire/repertoire.h"

namespace classmate {

/// What the learner usually plays in these games of theirs, which all have the repertoire's colour: their
/// commonest move in each position, unless the repertoire has one there, and the replies that they have met.
/// Past the third move, a line goes on only while it has come up twice. Of two moves that are as common, the
/// one in the earlier game is taken.
Game usualLinesIn(std::span<const History> games, const Repertoire& repertoire);

} // namespace classmate
