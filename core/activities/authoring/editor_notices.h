#pragma once

#include "core/activities/authoring/exercise_draft.h"
#include "core/activities/notice.h"

namespace classmate {

class LessonEditor;

/// What the card beside the editor's board says: a question, the next thing to do, or what the checks found.
Notice editorNotice(LessonEditor& editor);

/// Stands over the box in which those words are written.
QString promptFor(ExerciseDraft::Remark remark);

/// "Wrong: 1. Nb6"
QString describeLine(const ExerciseDraft::Line& line, const Position& start);

} // namespace classmate
