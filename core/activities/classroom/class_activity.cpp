#include "core/activities/classroom/class_activity.h"
