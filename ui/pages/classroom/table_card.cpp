#include "ui/pages/classroom/table_card.h"

#include "core/standings/class_csv.h"
#include "ui/access/announcer.h"
#include "ui/access/live_text.h"
#include "ui/pages/classroom/cell_painter.h"
#include "ui/pages/classroom/class_report.h"
#include "ui/pages/classroom/standings_table.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"
#include "ui/theme/file_dialogs.h"

#include <QFileInfo>

namespace classmate {

namespace {

class StageSample : public QWidget {
public:
    explicit StageSample(Mastery::Stage stage) : stage_(stage) {
        whenScaled(*this, [this](Scale scale) { setFixedSize(scale.text(20), scale.text(20)); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRectF area = scalePainter(painter, *this);
        CellPainter(painter, Theme::of(*this), {}).tile(area, stage_);
    }

private:
    Mastery::Stage stage_;
};

QWidget* makeLegend() {
    auto* row = lineUp<QHBoxLayout>({}, 12);
    for (const Mastery::Stage stage : CellPainter::legend) {
        row->addLayout(
            lineUp<QHBoxLayout>({{new StageSample(stage)}, {makeLabel("note", nameOf(stage))}}, 5));
    }
    return widgetOf(row);
}

} // namespace

TableCard::TableCard(const PageContext& context)
    : activity_(context.session.classroom()), table_(new StandingsTable), indent_(new QSpacerItem(0, 0)),
      turn_(makeButton("turnTable", {}, "link")), csv_(makeButton("saveCsv", tr("Save as CSV"), "link")),
      pdf_(makeButton("savePdf", tr("Save as PDF"), "link")), legend_(makeLegend()),
      saved_(makeParagraph("status")) {
    setRole(*this, "card");
    learnersHeading_ = makeLabel("title", tr("Learners"));
    skillsHeading_ = widgetOf(lineUp<QHBoxLayout>(
        {{makeLabel("title", tr("Skills"))}, {makeLabel("note", tr("from 0 to 100"))}, {}}, 8));
    headings_ = lineUp<QHBoxLayout>({{learnersHeading_}, {skillsHeading_}, {turn_}}, 0);
    skillsHeading_->layout()->setContentsMargins(0, 0, 14, 0);
    headings_->insertSpacerItem(1, indent_);
    headings_->setContentsMargins(8, 0, 8, 0);
    saved_->setObjectName("classSaved");
    saved_->hide();
    makeLive(*saved_);
    auto* layout = lineUp<QVBoxLayout>({{headings_}, {table_, 1}, {makeFoot()}, {indented(saved_)}}, 2);
    layout->setContentsMargins(12, 10, 6, 6);
    setLayout(layout);
    setFocusProxy(table_);

    onClick(turn_, [this] {
        showsOnlySkills_ = !showsOnlySkills_;
        table_->setContent(showsOnlySkills_ ? ColumnPlan::Content::skills : ColumnPlan::Content::both);
    });
    onClick(csv_, [this] {
        save(tr("CSV files"), "csv", [](const ClassTable& table) { return csvForSpreadsheets(table); });
    });
    onClick(pdf_, [this] { save(tr("PDF files"), "pdf", classReportOf); });
    connect(table_, &StandingsTable::fitted, this, &TableCard::followColumns);
    connect(table_, &StandingsTable::learnerChosen, this,
            [&session = context.session](const QString& id) { session.go(ToGamesOf{id}); });
    connect(table_, &StandingsTable::sortWanted, this, [this](ClassColumn column) {
        activity_.sortBy(column);
        const QString news =
            activity_.order().isReversed ? tr("Sorted by “%1”, backwards") : tr("Sorted by “%1”");
        Announcer::say(*this, {news.arg(headingOf(column))}, Announcer::Part::text);
    });
    connect(&activity_, &ClassActivity::changed, this, &TableCard::refresh);
}

QLayout* TableCard::makeFoot() {
    QLabel* hint = makeLabel("note", tr("Choose a learner to see their games."));
    auto* foot = lineUp<WrappingRow>({{hint}, {csv_}, {pdf_}, {nullptr, 1}, {legend_}}, 14);
    foot->setContentsMargins(8, 0, 8, 0);
    return foot;
}

void TableCard::refresh() {
    const ClassTable& table = activity_.table();
    table_->setTable(table, activity_.order());
    csv_->setEnabled(table.isComplete());
    pdf_->setEnabled(table.isComplete());
}

void TableCard::followColumns() {
    const ColumnPlan& plan = table_->plan();
    const int skills = plan.skillCount();
    learnersHeading_->setVisible(!showsOnlySkills_);
    skillsHeading_->setVisible(skills > 0);
    legend_->setVisible(skills > 0);
    // Each heading stands over its columns, as far as the room allows.
    const int facts = static_cast<int>(plan.columns.size()) - skills;
    const int taken = learnersHeading_->sizeHint().width() + headings_->contentsMargins().left();
    indent_->changeSize(showsOnlySkills_ ? 0 : std::max(0, table_->columnViewportPosition(facts) - taken), 0,
                        skills > 0 ? QSizePolicy::Maximum : QSizePolicy::Expanding);
    headings_->invalidate();
    turn_->setText(showsOnlySkills_ ? tr("‹ All columns") : tr("More skills ›"));
    turn_->setVisible(showsOnlySkills_ || skills < std::ssize(activity_.table().skills));
}

void TableCard::save(const QString& kind, const QString& suffix, QByteArray (*contentOf)(const ClassTable&)) {
    const QString name = activity_.table().name + ' ' + activity_.table().today.toString(Qt::ISODate);
    askWhereToSave(*this, name, {kind, {suffix}}, [this, contentOf](const QString& path) {
        const Stored written = writeAtomically(path, contentOf(activity_.wholeTable()));
        const QString file = QFileInfo(path).fileName();
        setRole(*saved_, written ? "status" : "error");
        saved_->setText(written ? tr("%1 is ready.").arg(file)
                                : tr("%1 could not be written: %2").arg(file, written.error()));
        saved_->show();
        scrollIntoView(*saved_);
    });
}

} // namespace classmate
