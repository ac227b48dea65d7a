#pragma once

#include "core/coach/gist.h"
#include "core/coach/upshot.h"

#include <QString>

namespace classmate {

// A whole line in one sentence. The pieces of `learner` are called "your".

QString describeUpshot(const Upshot& upshot, Color learner);

QString describeGist(const Gist& gist, const Board& start, std::optional<Color> learner);

} // namespace classmate
