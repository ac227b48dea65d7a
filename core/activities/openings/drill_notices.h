#pragma once

#include "core/activities/openings/opening_drill.h"

namespace classmate {

/// What the card says during a drill, which must not be closed. The offers act on it.
Notice drillNotice(OpeningDrill& drill);

} // namespace classmate
