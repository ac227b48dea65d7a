#pragma once

#include "core/session/session.h"

namespace classmate {

// Each tells a new controller what to follow, and the others what follows from it.

void wire(Session& session, TodayActivity& today);
void wire(Session& session, PlayActivity& play);
void wire(Session& session, LibraryActivity& library);
void wire(Session& session, ReviewActivity& review);
void wire(Session& session, BackgroundReview& reviewer);
void wire(Session& session, ExplorerActivity& explorer);
void wire(Session& session, MyOpenings& myOpenings);
void wire(Session& session, LearnActivity& learn);
void wire(Session& session, LessonEditor& editor);
void wire(Session& session, PuzzleActivity& puzzles);
void wire(Session& session, OpeningsActivity& openings);
void wire(Session& session, HomeworkDesk& desk);
void wire(Session& session, MyHomework& homework);
void wire(Session& session, HomeworkGuide& guide);
void wire(Session& session, Presenter& presenter);
void wire(Session& session, ProfileKeeper& keeper);
void wire(Session& session, Reception& reception);

} // namespace classmate
