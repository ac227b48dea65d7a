#include "ui/panels/move_tree.h"

#include "core/formats/comments.h"
#include "core/formats/glyphs.h"
#include "core/text/move_names.h"
#include "core/wording/events.h"
#include "ui/access/announcer.h"
#include "ui/access/commands.h"

#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QToolTip>

namespace classmate {
namespace {

void paintBubble(QPainter& painter, QPointF corner, const QColor& ink) {
    QPainterPath body;
    body.addRoundedRect(QRectF(0, 0, 12, 9), 2, 2);
    QPainterPath tail;
    tail.addPolygon(QPolygonF({{2.5, 8}, {7, 8}, {2.5, 12}}));
    painter.strokePath((body + tail).translated(corner),
                       QPen(ink, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace

MoveTree::MoveTree(const Theme& theme) : PaintedRows(theme, 26) {
    setAccessibleName(tr("Moves"));
    // After a click, the keys are still the page's.
    setFocusPolicy(Qt::TabFocus);
    whenScaled(*this, [this](Scale /*scale*/) {
        if (flowWidth_ != widthForText()) {
            setText();
        }
    });
}

void MoveTree::setGame(const Game& game, Options options) {
    game_ = game;
    options_ = std::move(options);
    setText();
}

int MoveTree::widthForText() const {
    constexpr int narrowest = 150;
    // As if the scroll bar were there, because whether it is depends on the answer.
    const int room = width() - verticalScrollBar()->sizeHint().width();
    return std::max(narrowest, static_cast<int>(room / Scale::of(*this).ofText));
}

void MoveTree::setText() {
    const int lineBefore = flow_.lineOf(current_);
    flowWidth_ = widthForText();
    flow_ = MoveFlow(game_, options_, flowWidth_);
    setRowCount(static_cast<int>(flow_.lines().size()));
    if (flow_.lineOf(current_) != lineBefore || !currentIndex().isValid()) {
        showCurrent();
    }
}

void MoveTree::setCurrent(NodeId node) {
    if (std::exchange(current_, node) == node) {
        return;
    }
    const QModelIndex before = currentIndex();
    showCurrent();
    if (!hasFocus()) {
        // The board tells the move itself.
        if (const QStringList notes = notesOf(node); !notes.isEmpty()) {
            Announcer::say(*this, notes, Announcer::Part::text);
        }
    } else if (currentIndex() == before) {
        currentChanged(before, before);
    }
}

void MoveTree::showCurrent() {
    const int line = flow_.lineOf(current_);
    setCurrentIndex(model()->index(line, 0));
    // The line below may hold the move's comment, or its variations.
    scrollTo(model()->index(std::min(line + 1, rowCount() - 1), 0));
    scrollTo(currentIndex());
    viewport()->update();
}

QRect MoveTree::rectOfMove(NodeId node) const {
    const Run* run = flow_.runOf(node);
    const int row = flow_.lineOf(node);
    return run ? inViewport(row, {run->left, 0, run->width, areaOfRow(row).height()}) : QRect();
}

bool MoveTree::speaksForMove(int row) const {
    return hasFocus() && row == flow_.lineOf(current_);
}

QString MoveTree::describeRow(int row) const {
    if (row >= std::ssize(flow_.lines())) {
        return {};
    }
    const MoveFlow::Line& line = flow_.lines()[row];
    if (!speaksForMove(row)) {
        QStringList texts;
        std::ranges::transform(line.runs, std::back_inserter(texts), &Run::text);
        return line.startsVariation ? tr("Variation: %1").arg(texts.join(' ')) : texts.join(' ');
    }
    if (!flow_.runOf(current_)) {
        return tr("The start");
    }
    const QString move = numberedNameOfMove(game_.position(*game_.parent(current_)), game_.move(current_));
    return line.depth > 0 ? tr("%1, in a variation %2 deep").arg(move).arg(line.depth) : move;
}

QString MoveTree::explainRow(int row) const {
    if (!speaksForMove(row)) {
        return {};
    }
    QStringList sentences = factsOf(current_) + notesOf(current_);
    if (options_.showsNotes && flow_.runOf(current_) != nullptr && game_.alternative(current_)) {
        sentences << tr("There is another move here, further down.");
    }
    return joinSentences(sentences);
}

QStringList MoveTree::factsOf(NodeId node) const {
    if (flow_.runOf(node) == nullptr || game_.move(node).isNull()) {
        return {};
    }
    QStringList sentences{describeMove(game_.position(*game_.parent(node)), game_.move(node))};
    if (const auto verdict = options_.verdicts.find(node); verdict != options_.verdicts.end()) {
        if (const auto glyph = glyphOf(verdict->second.grade)) {
            //: %1 is such as "Mistake".
            sentences << tr("The coach says: %1.").arg(meaningOfGlyph(*glyph));
        }
        if (const auto score = verdict->second.score) {
            sentences << tr("White’s score is then %1, counted in pawns.").arg(scoreText(*score));
        }
    }
    return sentences;
}

QStringList MoveTree::notesOf(NodeId node) const {
    if (!options_.showsNotes || (node != NodeId::start && !flow_.runOf(node))) {
        return {};
    }
    const Notes& notes = game_.notes(node);
    QStringList sentences;
    std::ranges::transform(notes.glyphs, std::back_inserter(sentences), meaningOfGlyph);
    for (const std::string* comment : {&notes.commentBefore, &notes.comment, &notes.commentAfter}) {
        sentences << QString::fromStdString(partsOf(*comment).words).simplified();
    }
    sentences.removeAll(QString());
    return sentences;
}

void MoveTree::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State /*state*/) const {
    const MoveFlow::Line& line = flow_.lines()[row];
    const QRect inner = area.adjusted(0, 1, 0, -1);
    if (line.depth > 0) {
        paintBranches(painter, area, row);
        const int left = flow_.stepsOf(line.depth) * MoveFlow::indentStep;
        const int right = line.runs.back().left + line.runs.back().width;
        paintPlate(painter, QRect(left, inner.top(), right - left, inner.height()),
                   theme().colors().accentSoft);
    }
    for (const Run& run : line.runs) {
        paintRun(painter, {run.left, inner.top(), run.width, inner.height()}, run, line.depth > 0);
    }
}

void MoveTree::paintBranches(QPainter& painter, const QRect& area, int row) const {
    const auto& lines = flow_.lines();
    const int steps = flow_.stepsOf(lines[row].depth);
    const int stepsBelow = row + 1 < std::ssize(lines) ? flow_.stepsOf(lines[row + 1].depth) : 0;
    const qreal middle = area.height() / 2.0;
    QPainterPath branches;
    for (int step = 1; step <= steps; ++step) {
        const qreal x = (step * MoveFlow::indentStep) - 11;
        branches.moveTo(x, 0);
        branches.lineTo(x, step <= stepsBelow ? area.height() : middle - 5);
        if (step == steps && lines[row].startsVariation) {
            branches.moveTo(x, middle - 5);
            branches.quadTo(x, middle, x + 5, middle);
            branches.lineTo(x + 10, middle);
        }
    }
    painter.strokePath(branches, QPen(theme().colors().midGreen, 1.5, Qt::SolidLine, Qt::FlatCap));
}

QColor MoveTree::inkOf(const Run& run, bool inVariation) const {
    const Colors& colors = theme().colors();
    const QColor& plain = inVariation ? colors.accent : colors.text;
    switch (run.kind) {
    case Run::Kind::move:
        return run.node == current_ ? colors.onAccent
                                    : Table<Grade, QColor, 5>{{plain, plain, colors.warning, colors.warning,
                                                               colors.danger}}[run.grade];
    case Run::Kind::comment: return inVariation ? colors.muted : colors.accent;
    case Run::Kind::result: return colors.text;
    default: return colors.muted;
    }
}

void MoveTree::paintRun(QPainter& painter, const QRect& area, const Run& run, bool inVariation) const {
    if (run.kind == Run::Kind::move && run.node == current_) {
        paintPlate(painter, area.adjusted(1, 0, -1, 0), theme().colors().accent);
    } else if (run.kind == Run::Kind::move && run.node == hovered_) {
        paintFocus(painter, area);
    }
    const QColor ink = inkOf(run, inVariation);
    if (run.opensComment) {
        paintBubble(painter, QPointF(area.left() - MoveFlow::bubbleWidth + 3, area.center().y() - 5), ink);
    }
    painter.setFont(MoveFlow::fontOf(run.kind));
    painter.setPen(ink);
    painter.drawText(area.translated(run.kind == Run::Kind::comment ? 0 : MoveFlow::movePadding, 0),
                     Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, run.text);
}

const MoveTree::Run* MoveTree::runAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    if (!index.isValid()) {
        return nullptr;
    }
    const qreal x = point.x() / Scale::of(*this).ofText;
    const std::vector<Run>& runs = flow_.lines()[index.row()].runs;
    const auto found = std::ranges::find_if(runs, [x](const Run& run) { return x < run.left + run.width; });
    return found == runs.end() ? nullptr : &*found;
}

bool MoveTree::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto& help = static_cast<const QHelpEvent&>(*event);
        const Run* run = runAt(help.pos());
        QStringList sentences;
        if (run && run->kind == Run::Kind::move) {
            sentences = factsOf(run->node);
            std::ranges::transform(options_.showsNotes ? game_.notes(run->node).glyphs
                                                       : std::vector<std::uint8_t>(),
                                   std::back_inserter(sentences), meaningOfGlyph);
            sentences.removeAll(QString());
        }
        QToolTip::showText(help.globalPos(), joinSentences(sentences), this);
        return true;
    }
    if (event->type() == QEvent::Leave) {
        hovered_.reset();
    }
    return PaintedRows::viewportEvent(event);
}

void MoveTree::resizeEvent(QResizeEvent* event) {
    PaintedRows::resizeEvent(event);
    if (flowWidth_ != widthForText()) {
        setText();
    }
    showCurrent();
}

void MoveTree::mousePressEvent(QMouseEvent* event) {
    if (const Run* run = runAt(event->pos())) {
        emit chosen(run->node);
    }
}

void MoveTree::mouseMoveEvent(QMouseEvent* event) {
    const Run* run = runAt(event->pos());
    const auto node = run ? std::optional(run->node) : std::nullopt;
    if (std::exchange(hovered_, node) != node) {
        viewport()->update();
    }
}

std::optional<NodeId> MoveTree::targetOf(const QKeyEvent& key) const {
    const NodeId from = flow_.runOf(current_) ? current_ : NodeId::start;
    if (isKeyOf(Command::stepBack, key)) {
        return game_.parent(from).value_or(from);
    }
    if (isKeyOf(Command::stepForward, key)) {
        return game_.next(from).value_or(from);
    }
    if (isKeyOf(Command::lineAbove, key)) {
        return flow_.neighbourOf(from, -1).value_or(NodeId::start);
    }
    if (isKeyOf(Command::lineBelow, key)) {
        return flow_.neighbourOf(from, 1).value_or(from);
    }
    if (isKeyOf(Command::firstMove, key)) {
        return NodeId::start;
    }
    return isKeyOf(Command::lastMove, key) ? std::optional(game_.last()) : std::nullopt;
}

void MoveTree::keyPressEvent(QKeyEvent* event) {
    const auto target = targetOf(*event);
    event->setAccepted(target.has_value());
    if (target && target != current_) {
        emit chosen(*target);
    }
}

} // namespace classmate
