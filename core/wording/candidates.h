#pragma once

#include "core/coach/comment.h"

#include <QString>

namespace classmate {

/// Why a move that has not been played is good or bad, in about one line.
QString briefReasonOf(const Comment& candidate);

/// "1. e4", "e5", "2. Nf3" and so on, in the letters of the person's language.
QStringList namesOfLine(Position start, std::span<const Move> moves);

/// How often a player of the learner's rating chooses a move. The chance is from 0 to 1.
QString describePopularity(double chance);

} // namespace classmate
