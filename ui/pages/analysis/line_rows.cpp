#include "ui/pages/analysis/line_rows.h"

#include "core/activities/analysis/line_words.h"
#include "core/text/move_names.h"
#include "core/wording/candidates.h"
#include "core/wording/comments.h"
#include "ui/access/commands.h"
#include "ui/board/mark_painter.h"

#include <QMouseEvent>
#include <QToolTip>

namespace classmate {
namespace {

constexpr int lineRowHeight = 68;
constexpr int chipWidth = 54;
constexpr int wordsLeft = chipWidth + 18;
constexpr int movesHeight = 21;
constexpr int popularityBarWidth = 56;
constexpr int popularityLeft = popularityBarWidth + 8;

int heightOfWords(const QString& text, int size, int width) {
    return QFontMetrics(Theme::font(size))
        .boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text.isEmpty() ? "x" : text)
        .height();
}

} // namespace

LineRows::LineRows(const Theme& theme) : PaintedRows(theme, lineRowHeight) {
    setAccessibleName(tr("Best moves"));
    setAccessibleDescription(tr("Enter adds the line to the moves."));
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setAutoScroll(false);
    viewport()->setCursor(Qt::PointingHandCursor);
    letRowsGrow();
    connect(this, &LineRows::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
    whenScaled(*this, [this](Scale /*scale*/) { fitHeight(); });
}

void LineRows::show(const Position& position, const std::vector<AnalysisBoard::Row>& rows, int expected) {
    if (std::exchange(position_, position) != position) {
        pointed_ = -1;
        scrollToTop();
    }
    expected_ = expected;
    rows_.clear();
    for (const AnalysisBoard::Row& row : rows) {
        const QString reason = reasonOfRow(rows, rows_.size());
        rows_.push_back({row, whitesScoreText(row.line.score, position.sideToMove()),
                         namesOfLine(position, row.line.moves),
                         //: %1 is a few words on a move, such as "That would cost you a knight".
                         row.isTrap ? tr("A trap! %1").arg(reason) : reason,
                         row.comment ? explainComment(*row.comment, Voice::tried).body() : QString(),
                         row.chance ? describePopularity(*row.chance) : QString()});
    }
    setRowCount(static_cast<int>(rows_.size()));
    if (hasFocus() && !currentIndex().isValid()) {
        setCurrentIndex(model()->index(0, 0));
    }
    fitHeight();
}

void LineRows::fitHeight() {
    int height = std::max(0, expected_ - rowCount()) * Scale::of(*this).text(lineRowHeight);
    for (int row = 0; row < rowCount(); ++row) {
        height += sizeHintForRow(row);
    }
    const int room = std::max(mostHeight_, Scale::of(*this).text(lineRowHeight));
    setVerticalScrollBarPolicy(height > room ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(height, room));
}

void LineRows::setMostHeight(int height) {
    if (std::exchange(mostHeight_, height) != height) {
        fitHeight();
    }
}

QString LineRows::describeRow(int row) const {
    const Entry& words = rows_[row];
    QStringList parts{words.moves.front(), words.score, words.reason, words.popularity,
                      words.moves.mid(1).join(' ')};
    parts.removeAll(QString());
    return parts.join(", ");
}

const AnalysisBoard::Row* LineRows::pointedRow() const {
    return pointed_ >= 0 && pointed_ < rowCount() ? &rows_[pointed_].source : nullptr;
}

void LineRows::pointAt(int row) {
    if (std::exchange(pointed_, row) != row) {
        emit pointerMoved();
    }
}

void LineRows::choose(int row) {
    if (row >= 0 && row < rowCount()) {
        // A copy, because the rows change at once.
        emit chosen(AnalysisBoard::Row(rows_[row].source));
    }
}

bool LineRows::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        pointAt(indexAt(static_cast<QMouseEvent*>(event)->pos()).row());
    } else if (event->type() == QEvent::Leave) {
        pointAt(-1);
    } else if (event->type() == QEvent::ToolTip && pointedRow() != nullptr &&
               !explainRow(pointed_).isEmpty()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           "<p>" + explainRow(pointed_).toHtmlEscaped() + "</p>", viewport(),
                           rectOfRow(pointed_));
        return true;
    }
    return PaintedRows::viewportEvent(event);
}

void LineRows::keyPressEvent(QKeyEvent* event) {
    if (isEnter(*event)) {
        choose(currentIndex().row());
    } else if (isKeyOf(Command::stepBack, *event) || isKeyOf(Command::stepForward, *event)) {
        event->ignore();
    } else {
        PaintedRows::keyPressEvent(event);
        // At either end of the list, the page would take the key for another variation.
        event->setAccepted(event->isAccepted() || event->key() == Qt::Key_Up || event->key() == Qt::Key_Down);
    }
}

void LineRows::resizeEvent(QResizeEvent* event) {
    PaintedRows::resizeEvent(event);
    fitHeight();
}

void LineRows::focusOutEvent(QFocusEvent* event) {
    pointAt(-1);
    PaintedRows::focusOutEvent(event);
}

void LineRows::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    // While rows are taken out, they are already those of another position.
    if (hasFocus() && current.isValid() && previous.isValid() && std::ssize(rows_) == rowCount()) {
        pointAt(current.row());
        scrollTo(current);
    }
    PaintedRows::currentChanged(current, previous);
}

int LineRows::heightOfRow(int row, int width) const {
    const int room = width - wordsLeft - 4;
    return movesHeight + heightOfWords(rows_[row].reason, 14, room) +
           heightOfWords(rows_[row].popularity, 13, room - popularityLeft) + 10;
}

void LineRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const Entry& words = rows_[row];
    painter.fillRect(QRectF(4, 0, area.width() - 8, 1), colors.border);
    if (state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
        paintPlate(painter, area, colors.background);
    }
    if (state.testFlag(QStyle::State_HasFocus)) {
        paintFocus(painter, area);
    }
    paintChip(painter, {4, 9, chipWidth, 50}, words);
    const QRect moves(wordsLeft, 5, area.width() - wordsLeft - 4, movesHeight);
    paintMoves(painter, moves, words.moves);
    const QRect reason(wordsLeft, moves.bottom() + 1, moves.width(),
                       heightOfWords(words.reason, 14, moves.width()));
    paintParagraph(painter, reason, words.reason, {words.source.isTrap ? colors.danger : colors.text, 14});
    if (words.source.chance) {
        paintPopularity(painter,
                        {wordsLeft, reason.bottom() + 2, moves.width(),
                         heightOfWords(words.popularity, 13, moves.width() - popularityLeft)},
                        words);
    }
}

void LineRows::paintChip(QPainter& painter, const QRect& area, const Entry& row) const {
    const Colors& colors = theme().colors();
    const Table<Mark::Tone, QColor, 4> grounds{
        {colors.dangerSoft, colors.accentSoft, colors.sky, colors.sun}};
    paintPlate(painter, area, grounds[row.source.tone], 8);
    paintText(painter, {area.left(), area.top() + 4, area.width(), 22}, row.score,
              {colors.text, 14, QFont::DemiBold, Qt::AlignHCenter});
    // The very arrow that is on the board, from one square to the next.
    constexpr int square = 48;
    const BoardGeometry board({8 * square, 8 * square}, 1, Color::white);
    painter.save();
    painter.translate(QPointF(area.center().x() - (0.56 * square), area.bottom() - 12) -
                      board.centerOf("a8"_sq));
    paintMarks(painter, board, theme().boardColors(), Marks().addArrows("a8"_sq, "b8"_sq, row.source.tone),
               MarkLayer::overPieces);
    painter.restore();
}

/// As many as fit whole.
void LineRows::paintMoves(QPainter& painter, QRect area, const QStringList& moves) const {
    const TextStyle first{theme().colors().text, 15, QFont::DemiBold};
    const TextStyle others{theme().colors().muted, 14};
    paintText(painter, area, moves.front(), first);
    area.setLeft(area.left() + sizeOfText(moves.front(), first).width() + 8);
    QStringList rest = moves.mid(1);
    while (!rest.isEmpty() && sizeOfText(rest.join(' '), others).width() >= area.width() - 2) {
        rest.removeLast();
    }
    paintText(painter, area, rest.join(' '), others);
}

void LineRows::paintPopularity(QPainter& painter, const QRect& area, const Entry& row) const {
    const Colors& colors = theme().colors();
    QRectF bar(area.left(), area.top() + 6, popularityBarWidth, 6);
    paintPlate(painter, bar, colors.track, 3);
    bar.setWidth(std::max(6.0, popularityBarWidth * *row.source.chance));
    paintPlate(painter, bar, row.source.isTrap ? colors.danger : colors.accent, 3);
    paintParagraph(painter, area.adjusted(popularityLeft, 0, 0, 0), row.popularity, {colors.muted, 13});
}

} // namespace classmate
