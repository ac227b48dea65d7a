#pragma once

#include "core/progress/learner_record.h"

#include <map>

namespace classmate {

/// Counts the present minute as one of practice. More calls within it change nothing.
void recordPracticeMinute(const LearnerRecord& learner);

/// Each day on which the learner did anything here, with its minutes. The first release kept no minutes, so
/// its days have none.
std::map<QDate, int> practiceMinutesOf(const LearnerRecord& learner);
/// The last of those days. Invalid if there is none.
QDate lastPracticeOf(const LearnerRecord& learner);

} // namespace classmate
