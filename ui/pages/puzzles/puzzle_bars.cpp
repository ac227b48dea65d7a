#include "ui/pages/puzzles/puzzle_bars.h"

#include "core/activities/puzzles/puzzle_words.h"
#include "ui/access/roles.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

#include <QPainter>

namespace classmate {

QStringList namesOfPuzzleLevels() {
    return {PuzzleHeader::tr("Easier"), PuzzleHeader::tr("My level"), PuzzleHeader::tr("Harder")};
}

ResultMarks::ResultMarks(const Theme& theme) : theme_(theme) {
    setAccessibleRole(*this, QAccessible::Graphic);
}

void ResultMarks::show(const std::vector<PuzzleResult>& results) {
    results_ = results;
    const auto missed = std::ranges::count(results, PuzzleResult::missed);
    setAccessibleName(tr("Solved so far: %1 of %2").arg(std::ssize(results) - missed).arg(results.size()));
    update();
}

void ResultMarks::paintEvent(QPaintEvent* /*event*/) {
    constexpr int side = 24;
    constexpr int pitch = side + 5;
    const Colors& colors = theme_.colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect area = scalePainter(painter, *this).toRect();
    painter.translate(0, (area.height() - side) / 2.0);
    for (const PuzzleResult result :
         std::span(results_).last(std::min<std::size_t>(results_.size(), area.width() / pitch))) {
        const bool missed = result == PuzzleResult::missed;
        const QColor ink = missed ? colors.danger : colors.accent;
        const bool isFilled = result == PuzzleResult::solved;
        const QColor soft = missed ? colors.dangerSoft : colors.accentSoft;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isFilled ? ink : soft);
        painter.drawRoundedRect(0, 0, side, side, 7, 7);
        painter.setPen(QPen(isFilled ? colors.onAccent : ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (missed) {
            painter.drawLine(8, 8, 16, 16);
            painter.drawLine(16, 8, 8, 16);
        } else {
            painter.drawPolyline(QPolygonF({{7, 12.5}, {10.5, 16}, {17, 8.5}}));
        }
        painter.translate(pitch, 0);
    }
}

PuzzleHeader::PuzzleHeader(PuzzleActivity& puzzles)
    : puzzles_(puzzles), kind_(makeLabel("name")), status_(makeLabel("note")), rating_(makeLabel("name")),
      change_(makeLabel("badge")), clock_(makeLabel("name")) {
    status_->setObjectName("puzzleStatus");
    clock_->setObjectName("runClock");
    rating_->setObjectName("puzzleRating");
    change_->setObjectName("ratingChange");
    rating_->setToolTip(
        tr("It goes up when you solve a puzzle at the first try, and down when you miss one."));
    setLayout(lineUp<WrappingRow>({{kind_}, {status_, 1}, {change_}, {rating_}, {clock_}}, 10));
    connect(&puzzles, &PuzzleActivity::ticked, this, &PuzzleHeader::showClock);
    connect(&puzzles, &PuzzleActivity::changed, this, &PuzzleHeader::refresh);
    refresh();
}

void PuzzleHeader::showClock() {
    const auto left = puzzles_.series().clock();
    clock_->setText(left ? tr("Time: %1").arg(minutesAndSeconds(*left)) : QString());
    clock_->setVisible(left.has_value());
}

void PuzzleHeader::refresh() {
    const PuzzleSource& source = puzzles_.source();
    const QString name =
        source == PuzzleSource{.count = source.count} ? tr("Puzzles") : wordsFor(source).name;
    kind_->setText(puzzles_.isPlacing() ? tr("Finding your level") : name);
    status_->setText(puzzles_.series().status());
    showClock();
    const bool showsRating = puzzles_.showsRating();
    rating_->setText(tr("Your rating: %1").arg(puzzles_.rating()));
    rating_->setVisible(showsRating);
    // A new rating swings widely, and that would look like a punishment.
    constexpr int largestSettledChange = 60;
    const int change = puzzles_.ratingChange();
    change_->setText(change > 0 ? tr("+%1").arg(change) : tr("−%1").arg(-change));
    change_->setVisible(showsRating && change != 0 && std::abs(change) <= largestSettledChange);
    setRole(*change_, change > 0 ? "badge" : "warningBadge");
}

PuzzleFooter::PuzzleFooter(PuzzleActivity& puzzles, const Theme& theme)
    : puzzles_(puzzles), results_(new ResultMarks(theme)), back_(makeButton("stepBack", tr("‹ Back"))),
      forward_(makeButton("stepForward", tr("Forward ›"))) {
    onClick(back_, [this] { puzzles_.round().step(-1); });
    onClick(forward_, [this] { puzzles_.round().step(1); });
    setLayout(lineUp<QHBoxLayout>({{results_, 1}, {entry_}, {back_}, {forward_}}, 8));
    connect(&puzzles, &PuzzleActivity::changed, this, &PuzzleFooter::refresh);
    refresh();
}

void PuzzleFooter::refresh() {
    const bool isFinished = puzzles_.round().phase() == PuzzleRound::Phase::finished;
    results_->show(puzzles_.results());
    entry_->setVisible(!isFinished && puzzles_.round().phase() != PuzzleRound::Phase::idle);
    back_->setVisible(isFinished);
    back_->setEnabled(puzzles_.round().canStep(-1));
    forward_->setVisible(isFinished);
    forward_->setEnabled(puzzles_.round().canStep(1));
}

} // namespace classmate
