#include "core/activities/puzzles/puzzle_series.h"

namespace classmate {

bool PuzzleSeries::allowsSkip() const {
    return phase() != Phase::idle && phase() != Phase::finished;
}

int PuzzleSeries::missed() const {
    return static_cast<int>(std::ranges::count(desk_.results(), PuzzleResult::missed));
}

int PuzzleSeries::solved() const {
    return static_cast<int>(desk_.results().size()) - missed();
}

Notice::Offer PuzzleSeries::nextPuzzle() {
    return {"nextPuzzle", tr("Next puzzle"), [this] { next(); }, true};
}

} // namespace classmate
