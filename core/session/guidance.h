#pragma once

#include "core/activities/notice.h"
#include "core/progress/learner_record.h"

namespace classmate {

class Session;

/// While the day's plan or homework has led to this page, the card's way on becomes Continue. At the end of a
/// game, the card also tells where that left the repertoire.
[[nodiscard]] Notice guided(Session& session, Notice notice);

void answerWelcome(Session& session, Experience experience);

/// Once the learner's level is known, chooses an opponent for a game that has not begun, and plans the day.
void followPlacement(Session& session);

} // namespace classmate
