#pragma once

#include "core/activities/notice.h"
#include "core/activities/solving/trial.h"

namespace classmate {

/// What to say at this point of a trial.
Notice trialNotice(Trial& trial);

} // namespace classmate
