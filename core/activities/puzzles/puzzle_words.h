#pragma once

#include "core/activities/puzzles/puzzle_task.h"
#include "core/text/explanation.h"

#include <chrono>

namespace classmate {

/// "White to move"
QString toMoveText(Color color);

/// What the learner is asked, which gives no move away.
Explanation explainTask(const PuzzleTask& task);
/// After a right move and its answer, which are the last two of `played`.
Explanation explainProgress(const History& played);
/// Why a move does not do, without a word of the solution. The marks are for the board after it.
Explanation explainTry(const PuzzleTask& task, const PuzzleTry& attempt);
/// Why the solution works. It has no marks.
Explanation explainSolution(const PuzzleTask& task);
/// The moves from `firstPly` on, which the board does not show. Before the first, how it works.
QString tellMovesInTheHead(const History& line, std::size_t firstPly);
/// "2:05"
QString minutesAndSeconds(std::chrono::seconds time);

/// What happened in the game that a mistake comes from.
QString recallMistake(const OwnMistake& mistake);
/// When there is no mistake to practise.
Explanation explainNoneDue(const MistakesWaiting& waiting, QDate today);

} // namespace classmate
