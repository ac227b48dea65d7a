#include "ui/pages/classroom/class_report.h"

#include "core/text/words.h"
#include "ui/pages/classroom/cell_painter.h"
#include "ui/pages/classroom/column_plan.h"
#include "ui/pages/page_flow.h"

#include <QBuffer>

namespace classmate {

namespace {

class ClassReport {
public:
    ClassReport(const ClassTable& table, QIODevice& file) : table_(table), flow_(file, table.name) {}

    void print() {
        addHead();
        addTable(Words::tr("Learners"), ColumnPlan::Content::facts);
        if (!table_.skills.empty()) {
            addTable(Words::tr("Skills, from 0 to 100"), ColumnPlan::Content::skills);
        }
    }

private:
    /// Paper is read from nearer than a screen.
    static constexpr qreal zoom = 0.6;
    static constexpr int titleHeight = 56;

    void addHead() {
        const Colors& colors = theme_.colors();
        const auto learners = static_cast<int>(table_.rows.size());
        flow_.addText(table_.name, Theme::font(22, QFont::Bold), colors.text);
        flow_.addText(Words::tr("%n learner(s)", nullptr, learners) + " · " +
                          QLocale().toString(table_.today, Words::tr("d MMMM yyyy")),
                      Theme::font(12), colors.muted);
        const auto addPoint = [&](const QString& title, const QString& text) {
            flow_.skip(6);
            flow_.addText(title, Theme::font(13, QFont::DemiBold), colors.accent);
            flow_.addText(text, Theme::font(11), colors.text);
        };
        if (const auto& advice = table_.teachNext) {
            addPoint(titleOf(*advice), reasonFor(*advice, learners));
        }
        if (const auto& homework = table_.homework) {
            addPoint(Words::tr("Homework: %1").arg(homework->title), describe(*homework));
        }
    }

    /// Each page repeats the headings.
    void addTable(const QString& title, ColumnPlan::Content content) {
        const ColumnPlan plan = ColumnPlan::of(table_, content, static_cast<int>(flow_.width() / zoom));
        const qreal scale = flow_.width() / plan.width();
        constexpr int headHeight = titleHeight + CellPainter::headingHeight;
        flow_.reserve((headHeight + CellPainter::rowHeight) * scale);
        for (bool isFirst = true; const ClassRow& row : table_.rows) {
            if (flow_.reserve(CellPainter::rowHeight * scale).top() == 0 || isFirst) {
                addStrip(titleHeight, scale, [&] { paintTitle(title, plan); });
                addStrip(CellPainter::headingHeight, scale, [&] {
                    forEachColumn(
                        plan, CellPainter::headingHeight,
                        [&](const QRectF& area, ClassColumn column) { cells_.heading(area, column); });
                });
            }
            addStrip(CellPainter::rowHeight, scale, [&] {
                forEachColumn(plan, CellPainter::rowHeight, [&](const QRectF& area, ClassColumn column) {
                    cells_.cell(area, row, column);
                });
            });
            isFirst = false;
        }
    }

    void paintTitle(const QString& title, const ColumnPlan& plan) {
        constexpr qreal entryWidth = 150;
        const Colors& colors = theme_.colors();
        const QRectF line(0, titleHeight - 28, plan.width(), 24);
        cells_.write(line.adjusted(0, -4, 0, 4), title, Theme::font(22, QFont::Bold), colors.text);
        if (plan.skillCount() == 0) {
            return;
        }
        for (qreal left = line.right() - (entryWidth * CellPainter::legend.size());
             const Mastery::Stage stage : CellPainter::legend) {
            cells_.tile({left, line.top(), 24, 24}, stage);
            cells_.write({left + 30, line.top(), entryWidth - 30, 24}, nameOf(stage), Theme::font(14),
                         colors.muted);
            left += entryWidth;
        }
    }

    void addStrip(qreal height, qreal scale, const std::function<void()>& paint) {
        const QRectF area = flow_.reserve(height * scale);
        QPainter& painter = flow_.painter();
        painter.save();
        painter.translate(area.topLeft());
        painter.scale(scale, scale);
        paint();
        painter.restore();
        flow_.skipReserved();
    }

    static void forEachColumn(const ColumnPlan& plan, qreal height,
                              const std::function<void(const QRectF&, ClassColumn)>& paint) {
        QRectF area(0, 0, 0, height);
        for (std::size_t index = 0; index < plan.columns.size(); ++index) {
            area = QRectF(area.right(), 0, plan.widths[index], height);
            paint(area, plan.columns[index]);
        }
    }

    const ClassTable& table_;
    Theme theme_;
    PageFlow flow_;
    CellPainter cells_{flow_.painter(), theme_, table_};
};

} // namespace

QByteArray classReportOf(const ClassTable& table) {
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    ClassReport(table, pdf).print();
    return pdf.data();
}

} // namespace classmate
