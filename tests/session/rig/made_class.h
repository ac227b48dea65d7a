#pragma once

#include "core/progress/profiles.h"
#include "core/puzzles/theme.h"

namespace classmate::test {

/// Gives their ids. The current profile stays.
QStringList addLearners(Profiles& profiles, const QStringList& names);

/// So many built-in puzzles on just that theme, today, of which the first ones are solved.
void recordPuzzlesOn(const LearnerRecord& learner, PuzzleTheme theme, int tried, int solved);

/// Four days in seven of ten minutes, five puzzles and two exercises, and on every second a reviewed game
/// with four faults. Each learner has their own strengths, and most are weak at pins.
void addPractisedClass(Profiles& profiles, int learners, int days);

/// Ten puzzles on forks for the whole class, of which each learner has done that many.
void setForkHomework(ProgressStore& store, Profiles& profiles, const std::vector<int>& done);

} // namespace classmate::test
