#pragma once

#include "core/rules/position.h"
#include "core/rules/random.h"
#include "core/rules/score.h"

#include <QString>

namespace classmate::test {

/// A legal position with the pieces of a name such as "KRvKP". Either side may have either half, and the
/// move.
Position randomEnding(const QString& name, Random& random);

/// The score that the tables give the best move, which must be the one that they give the position.
Score scoreByBestMove(const Position& position);

} // namespace classmate::test
