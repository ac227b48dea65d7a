#pragma once

#include "tests/bench/measuring.h"

namespace classmate::bench {

/// Each prints its figures, and says whether they meet its target.
Verdict benchPerft(const Options& options);
Verdict benchReplay(const Options& options);
Verdict benchMotifs(const Options& options);

} // namespace classmate::bench
