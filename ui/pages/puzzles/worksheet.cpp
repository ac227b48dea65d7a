#include "ui/pages/puzzles/worksheet.h"

#include "core/activities/puzzles/puzzle_words.h"
#include "core/course/lesson_writer.h"
#include "ui/board/board_painter.h"
#include "ui/pages/scenes.h"
#include "ui/theme/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace classmate {
namespace {

/// All lengths are in tenths of a millimetre.
constexpr int dotsPerInch = 254;
constexpr int headingHeight = 190;
constexpr int diagramsAcross = 2;
constexpr int diagramsDown = 3;
constexpr int captionHeight = 58;
constexpr int answerRoom = 130;
/// What the diagrams give up for their tasks. Longer ones put fewer rows on a page.
constexpr int taskRoom = 110;
constexpr int taskGap = 14;

class Sheets {
public:
    Sheets(QPdfWriter& writer, QString subject)
        : writer_(writer), painter_(&writer), subject_(std::move(subject)) {}

    void addDiagrams(std::span<const WorksheetItem> items) {
        const bool hasTasks = !std::ranges::all_of(items, &QString::isEmpty, &WorksheetItem::task);
        const double width = writer_.width() / double{diagramsAcross};
        const double side = ((writer_.height() - headingHeight) / double{diagramsDown}) - captionHeight -
                            answerRoom - (hasTasks ? taskRoom : 0);
        const double columnWidth = hasTasks ? width - 70 : side;
        double top = writer_.height();
        for (int first = 0; first < std::ssize(items); first += diagramsAcross) {
            const auto row =
                items.subspan(first).first(std::min<std::size_t>(diagramsAcross, items.size() - first));
            double taskHeight = 0;
            for (const WorksheetItem& item : row.first(hasTasks ? row.size() : 0)) {
                taskHeight =
                    std::max(taskHeight, taskGap + heightOf({0, 0, columnWidth, 0}, item.task, plain()));
            }
            const double height = captionHeight + side + taskHeight + answerRoom;
            // The line for the answer leaves some room below it.
            if (top + height - 30 > writer_.height()) {
                startPage(Words::tr("Name: ______________________"));
                top = headingHeight;
            }
            for (int across = 0; across < std::ssize(row); ++across) {
                const double left = (width * across) + ((width - columnWidth) / 2);
                addDiagram({left, top, columnWidth, height}, side, row[across], first + across + 1);
            }
            top += height;
        }
    }

    void addAnswers(std::span<const WorksheetItem> items) {
        constexpr int indent = 90;
        double top = writer_.height();
        for (int index = 0; index < std::ssize(items); ++index) {
            const auto& [moves, reason] = items[index].answer;
            const auto below = [&](double y) {
                return QRectF(indent, y, writer_.width() - indent, writer_.height());
            };
            if (top + heightOf(below(0), moves, bold()) + heightOf(below(0), reason, plain()) >
                writer_.height()) {
                startPage(Words::tr("Answers"));
                top = headingHeight;
            }
            write({0, top, indent, 60}, QString::number(index + 1), bold());
            top += write(below(top), moves, bold());
            // An author's remarks may be more than a page holds.
            for (const QString& paragraph : reason.split('\n')) {
                if (top + heightOf(below(0), paragraph, plain()) > writer_.height()) {
                    startPage(Words::tr("Answers"));
                    top = headingHeight;
                }
                top += write(below(top), paragraph, plain());
            }
            top += 36;
        }
    }

private:
    static QFont bold() { return Theme::font(36, QFont::DemiBold); }
    static QFont plain() { return Theme::font(33); }

    void startPage(const QString& corner) {
        if (std::exchange(hasPage_, true)) {
            writer_.newPage();
        }
        const QRectF heading(0, 0, writer_.width(), 90);
        painter_.setFont(bold());
        const int room = writer_.width() - painter_.fontMetrics().horizontalAdvance(corner) - 40;
        painter_.setFont(Theme::font(60, QFont::Bold));
        write(heading, painter_.fontMetrics().elidedText(subject_.simplified(), Qt::ElideRight, room),
              QFont(painter_.font()), Qt::AlignBottom);
        write(heading, corner, bold(), Qt::AlignRight | Qt::AlignBottom);
        painter_.fillRect(QRectF(0, 120, writer_.width(), 3), Qt::black);
    }

    void addDiagram(const QRectF& cell, double side, const WorksheetItem& item, int number) {
        const QRectF above(cell.left(), cell.top(), cell.width(), captionHeight);
        const QRectF board(above.bottomLeft(), QSizeF(side, side));
        write(above, Words::tr("%1. %2").arg(QString::number(number), item.caption), bold());
        write(above.translated(0, 3), item.aside, plain(), Qt::AlignRight);
        paintDiagram(painter_, board, item.scene, item.bottom);
        painter_.setPen(QPen(Qt::black, 2));
        painter_.drawRect(board);
        write(cell.adjusted(0, captionHeight + side + taskGap, 0, 0), item.task, plain());
        painter_.fillRect(QRectF(cell.left(), cell.bottom() - answerRoom + 88, cell.width(), 2), Qt::gray);
    }

    double heightOf(const QRectF& area, const QString& text, const QFont& font) {
        painter_.setFont(font);
        return painter_.boundingRect(area, Qt::TextWordWrap, text).height();
    }

    /// Gives the height that it took.
    double write(const QRectF& area, const QString& text, const QFont& font, Qt::Alignment alignment = {}) {
        const double height = heightOf(area, text, font);
        painter_.setPen(Qt::black);
        painter_.drawText(area, static_cast<int>(alignment) | Qt::TextWordWrap, text);
        return height;
    }

    QPdfWriter& writer_;
    QPainter painter_;
    QString subject_;
    bool hasPage_ = false;
};

} // namespace

WorksheetAnswer answerTo(const Puzzle& puzzle) {
    // Counted from the diagram, which shows no move number.
    Setup setup = puzzle.start().setup();
    setup.moveNumber = 1;
    return {course::namesOfMoves(*Position::from(setup, Scrutiny::playable), puzzle.solution()),
            explainSolution(taskFor(puzzle)).text()};
}

QPageSize usualPaper() {
    return {QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                               : QPageSize::A4};
}

QByteArray worksheetOf(std::span<const Puzzle> puzzles, const QString& subject, const QPageSize& paper) {
    std::vector<WorksheetItem> items;
    for (const Puzzle& puzzle : puzzles) {
        const Position start = puzzle.start();
        // The last move is marked, because en passant depends on it.
        items.push_back({.scene = sceneOf(start, puzzle.moves.front()),
                         .bottom = start.sideToMove(),
                         .caption = toMoveText(start.sideToMove()),
                         .aside = puzzle.has(PuzzleTheme::mateIn1) ? Words::tr("Mate in one") : QString(),
                         .answer = answerTo(puzzle)});
    }
    return worksheetOf(items, subject, paper);
}

QByteArray worksheetOf(std::span<const WorksheetItem> items, const QString& subject, const QPageSize& paper) {
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&pdf);
        writer.setTitle(subject);
        writer.setCreator("Classmate");
        writer.setResolution(dotsPerInch);
        writer.setPageLayout({paper, QPageLayout::Portrait, {16, 14, 16, 12}, QPageLayout::Millimeter});
        Sheets sheets(writer, subject);
        sheets.addDiagrams(items);
        sheets.addAnswers(items);
    }
    return pdf.data();
}

} // namespace classmate
