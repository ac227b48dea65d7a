#pragma once

#include "core/activities/play_coach.h"

namespace classmate {

/// The game's own notice, with what the coach has to add. The weightiest matter gets the heading.
Notice coachedNotice(PlayCoach& coach);

/// A comment as the card shows it, with "Show me" if it has a proof worth playing.
Notice noticeOf(const Comment& comment, Demonstration& demonstration);

} // namespace classmate
