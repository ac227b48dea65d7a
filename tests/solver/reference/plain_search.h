#pragma once

#include "core/solver/solver.h"

namespace classmate::test {

/// The six jobs as they are defined, with no table, no order and no shortcut.
solver::Answer solvePlainly(const solver::Problem& problem);

} // namespace classmate::test
