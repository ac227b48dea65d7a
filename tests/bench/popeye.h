#pragma once

#include "core/solver/job.h"

#include <QString>

namespace classmate::bench {

/// The problem in Popeye's language. Its colours are swapped if Popeye expects the other side to begin.
QByteArray popeyeInput(const solver::Problem& problem, bool isIntelligent);

} // namespace classmate::bench
