#include "ui/pages/analysis/lines_card.h"

#include "core/players/player_words.h"
#include "core/rules/legal_moves.h"
#include "ui/access/commands.h"
#include "ui/pages/analysis/line_options.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

namespace classmate {

LinesCard::LinesCard(AnalysisBoard& analysis, const PageContext& context)
    : analysis_(analysis), settings_(context.settings), depth_(makeLabel("note")),
      plan_(makeButton("showPlan", {}, "link")), graph_(makeButton("showGraph", tr("Graph"), "link")),
      options_(new LineOptions(context.settings)), message_(makeParagraph("note")),
      retry_(makeButton("retryLines", tr("Try again"), "link")), rows_(new LineRows(context.theme)) {
    setRole(*this, "card");
    depth_->setObjectName("linesDepth");
    depth_->setToolTip(tr("How many half-moves the engine has looked ahead"));
    message_->setObjectName("linesMessage");
    options_->hide();
    auto* words = lineUp<QVBoxLayout>({{makeHeading()}, {options_}, {message_}, {retry_}}, 2);
    words->setContentsMargins(4, 0, 4, 0);
    setLayout(lineUp<QVBoxLayout>({{words}, {rows_}}, 4));
    layout()->setContentsMargins(11, 8, 11, 4);

    onClick(retry_, [this] { analysis_.lines().askAgain(); });
    onKeys(*this, Command::info, [this] { rows_->setFocus(Qt::TabFocusReason); });
    connect(rows_, &LineRows::pointerMoved, this, &LinesCard::pointerMoved);
    connect(rows_, &LineRows::chosen, this,
            [this](const AnalysisBoard::Row& row) { analysis_.addLine(row.line); });
    connect(&analysis, &AnalysisBoard::changed, this, &LinesCard::refresh);
    connect(&analysis, &AnalysisBoard::deepened, this, &LinesCard::refresh);
    refresh();
}

LinesCard::~LinesCard() {
    analysis_.setWatched(*this, false);
}

QLayout* LinesCard::makeHeading() {
    QPushButton* options = makeButton("lineOptions", tr("Options"), "link");
    onClick(plan_, [this] { analysis_.setShowsPlan(!analysis_.showsPlan()); }, keysOf(Command::plan));
    onClick(graph_, [this] { analysis_.setShowsLines(false); });
    onClick(options, [this] { options_->setVisible(options_->isHidden()); });
    return lineUp<WrappingRow>(
        {{makeLabel("name", tr("Best moves"))}, {depth_, 1}, {plan_}, {graph_}, {options}}, 12);
}

void LinesCard::refresh() {
    const LiveLines& lines = analysis_.lines();
    const auto& question = lines.question();
    depth_->setText(lines.depth() > 0 ? tr("depth %1").arg(lines.depth()) : QString());
    plan_->setText(analysis_.showsPlan() ? tr("Hide plan") : tr("Plan"));
    plan_->setVisible(question && !lines.failure());
    graph_->setVisible(analysis_.review().game().next(NodeId::start).has_value());
    setRole(*message_, lines.failure() ? "error" : "note");
    message_->setText(message());
    message_->setVisible(!message_->text().isEmpty());
    retry_->setVisible(lines.failure().has_value());

    const Position position = question ? question->history.current() : Position::initial();
    const bool areExpected = question && !lines.isFinished() && !lines.isLoading();
    rows_->show(position, analysis_.rows(),
                areExpected ? std::min(question->lines, countLegalMoves(position)) : 0);
    rows_->setVisible(areExpected || rows_->rowCount() > 0);
}

QString LinesCard::message() const {
    const LiveLines& lines = analysis_.lines();
    if (lines.failure()) {
        return describe(*lines.failure());
    }
    if (lines.isLoading()) {
        return tr("The engine is loading. Some need a few minutes.");
    }
    if (lines.question()) {
        return {};
    }
    return settings_.get().lineCount == 0 ? tr("The engine is off. Options turns it on.")
                                          : tr("The game is over here.");
}

Marks LinesCard::pointedMarks() const {
    constexpr int shownPlies = 3;
    Marks arrows;
    const AnalysisBoard::Row* row = isVisible() ? rows_->pointedRow() : nullptr;
    for (int ply = 0; row != nullptr && ply < shownPlies && ply < std::ssize(row->line.moves); ++ply) {
        const Move move = row->line.moves[ply];
        arrows.add({Mark::Shape::arrow, ply % 2 == 0 ? row->tone : Mark::Tone::danger, move.from(), move.to(),
                    ply + 1});
    }
    return arrows;
}

void LinesCard::fitInto(const QWidget& column, int height) {
    if (rows_->isVisible()) {
        // Until then, the column reckons with the height that the rows had before.
        layout()->activate();
        rows_->setMostHeight(rows_->height() + height - column.heightForWidth(column.width()));
    }
}

void LinesCard::showEvent(QShowEvent* /*event*/) {
    // Not every system hides the widgets of a window that is minimised.
    window()->installEventFilter(this);
    analysis_.setWatched(*this, !window()->isMinimized());
}

void LinesCard::hideEvent(QHideEvent* /*event*/) {
    analysis_.setWatched(*this, false);
}

bool LinesCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        analysis_.setWatched(*this, isVisible() && !window()->isMinimized());
    }
    return false;
}

} // namespace classmate
