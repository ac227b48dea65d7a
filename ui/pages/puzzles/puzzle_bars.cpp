#include "ui/pages/puzzles/puzzle_bars.h"

#include "core/puzzles/theme_words.h"
#include "ui/theme/controls.h"

namespace classmate {

PuzzleHeader::PuzzleHeader(const PuzzleActivity& puzzles)
    : puzzles_(puzzles), kind_(makeLabel("name")), difficulty_(makeLabel("note")), rating_(makeLabel("name")),
      change_(makeLabel("badge")) {
    rating_->setObjectName("puzzleRating");
    change_->setObjectName("ratingChange");
    rating_->setToolTip(
        tr("It goes up when you solve a puzzle at the first try, and down when you miss one."));
    auto* layout = new WrappingRow(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(10);
    layout->addWidget(kind_);
    layout->addWidget(difficulty_, 1);
    layout->addWidget(change_);
    layout->addWidget(rating_);
    connect(&puzzles, &PuzzleActivity::changed, this, &PuzzleHeader::refresh);
}

void PuzzleHeader::refresh() {
    const PuzzleSource source = puzzles_.source();
    const QString themeName = source.theme ? wordsFor(source.theme).name : tr("Puzzles");
    kind_->setText(source.ownMistakes ? tr("My mistakes") : themeName);
    // Only afterwards, because a high number would give away that the obvious move is wrong.
    const Puzzle* puzzle =
        puzzles_.phase() == PuzzleActivity::Phase::finished ? puzzles_.task()->puzzle() : nullptr;
    difficulty_->setText(puzzle ? tr("Rated %1").arg(puzzle->rating) : QString());
    rating_->setText(tr("Your rating: %1").arg(puzzles_.rating()));
    rating_->setVisible(!source.ownMistakes);
    const int change = puzzles_.ratingChange().value_or(0);
    change_->setText(change > 0 ? tr("+%1").arg(change) : tr("−%1").arg(-change));
    change_->setVisible(change != 0);
    setRole(*change_, change > 0 ? "badge" : "warningBadge");
}

PuzzleFooter::PuzzleFooter(PuzzleActivity& puzzles, const Theme& theme)
    : puzzles_(puzzles), results_(new ResultMarks(theme)), back_(makeButton("stepBack", tr("‹ Back"))),
      forward_(makeButton("stepForward", tr("Forward ›"))) {
    onClick(back_, [this] { puzzles_.step(-1); });
    onClick(forward_, [this] { puzzles_.step(1); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(results_, 1);
    layout->addWidget(entry_);
    layout->addWidget(back_);
    layout->addWidget(forward_);
    connect(&puzzles, &PuzzleActivity::changed, this, &PuzzleFooter::refresh);
}

void PuzzleFooter::refresh() {
    const bool isFinished = puzzles_.phase() == PuzzleActivity::Phase::finished;
    results_->show(puzzles_.results());
    entry_->setVisible(!isFinished && puzzles_.phase() != PuzzleActivity::Phase::idle);
    back_->setVisible(isFinished);
    back_->setEnabled(puzzles_.canStep(-1));
    forward_->setVisible(isFinished);
    forward_->setEnabled(puzzles_.canStep(1));
}

} // namespace classmate
