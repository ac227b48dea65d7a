#include "ui/pages/authoring/lesson_sheet.h"

#include "core/activities/puzzles/puzzle_words.h"
#include "ui/pages/puzzles/worksheet.h"

namespace classmate {

QByteArray lessonSheetOf(std::span<const PrintedExercise> exercises, const QString& title) {
    std::vector<WorksheetItem> items;
    for (const auto& [view, mover, task, answer, remarks] : exercises) {
        BoardScene scene{.board = view.board, .lastMove = view.lastMove, .marks = view.marks};
        // A diagram has no stars.
        scene.marks.add(Mark::Shape::ring, view.stars, Mark::Tone::highlight);
        items.push_back({.scene = scene,
                         .bottom = mover.value_or(Color::white),
                         .caption = mover ? toMoveText(*mover) : QString(),
                         .task = task,
                         .answer = {answer, remarks}});
    }
    return worksheetOf(items, title, usualPaper());
}

} // namespace classmate
