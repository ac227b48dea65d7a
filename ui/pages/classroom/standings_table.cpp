#include "ui/pages/classroom/standings_table.h"

#include "ui/access/commands.h"
#include "ui/pages/classroom/cell_painter.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QtMath>

namespace classmate {

namespace {

/// Lets the painter work in the area with lengths for normal text, and gives the area in those.
QRectF enterCell(QPainter& painter, const QRect& area, const QWidget& widget) {
    painter.translate(area.topLeft());
    scalePainter(painter, widget);
    return {QPointF(), QSizeF(area.size()) / Scale::of(widget).ofText};
}

} // namespace

class StandingsTable::Model : public QAbstractTableModel {
public:
    explicit Model(StandingsTable* view) : QAbstractTableModel(view), view_(view) {}

    using QAbstractTableModel::beginResetModel;
    using QAbstractTableModel::endResetModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(view_->table_.rows.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(view_->plan_.columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const ClassRow& row = view_->table_.rows.at(index.row());
        const ClassColumn column = view_->plan_.columns.at(index.column());
        const QDate today = view_->table_.today;
        switch (role) {
        case Qt::DisplayRole: return textOf(row, column, today);
        case Qt::AccessibleTextRole: return describe(row, column, today);
        case Qt::AccessibleDescriptionRole: return QString(row.learner.name + ", " + headingOf(column));
        case Qt::ToolTipRole:
            return QString("<p>%1<br>%2: %3</p>")
                .arg(row.learner.name.toHtmlEscaped(), headingOf(column),
                     describe(row, column, today).toHtmlEscaped());
        default: return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation way, int role) const override {
        const bool isColumn = way == Qt::Horizontal;
        if (role != Qt::DisplayRole || section < 0 ||
            section >= (isColumn ? columnCount({}) : rowCount({}))) {
            return {};
        }
        return isColumn ? headingOf(view_->plan_.columns[section]) : view_->table_.rows[section].learner.name;
    }

private:
    StandingsTable* view_;
};

class StandingsTable::Heading : public QHeaderView {
public:
    explicit Heading(StandingsTable* view) : QHeaderView(Qt::Horizontal, view), view_(view) {
        setSectionsClickable(true);
        setSectionResizeMode(Fixed);
        viewport()->setCursor(Qt::PointingHandCursor);
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {0, Scale::of(*this).text(CellPainter::headingHeight)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(viewport());
        const Theme& theme = Theme::of(*this);
        for (int section = 0; const ClassColumn column : view_->plan_.columns) {
            painter.save();
            const QRectF area = enterCell(
                painter, {sectionViewportPosition(section), 0, sectionSize(section), height()}, *this);
            CellPainter(painter, theme, view_->table_).heading(area, column, view_->order_);
            painter.restore();
            ++section;
        }
        view_->outline(painter, 0, 2 * height());
    }

private:
    StandingsTable* view_;
};

class StandingsTable::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(StandingsTable* view) : QAbstractItemDelegate(view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::of(*view_);
        const ClassColumn column = view_->plan_.columns.at(index.column());
        painter->save();
        if (index.row() == view_->pointedRow_ && !column.isSkill()) {
            painter->fillRect(option.rect, theme.colors().background);
        }
        const QRectF area = enterCell(*painter, option.rect, *view_);
        CellPainter(*painter, theme, view_->table_).cell(area, view_->table_.rows.at(index.row()), column);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(QPen(theme.colors().accent, 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(area.adjusted(1, 1, -1, -2), 8, 8);
        }
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return {};
    }

private:
    StandingsTable* view_;
};

StandingsTable::StandingsTable() : model_(new Model(this)) {
    setObjectName("classTable");
    setAccessibleName(tr("Learners"));
    setHorizontalHeader(new Heading(this));
    QTableView::setModel(model_);
    setItemDelegate(new Delegate(this));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    // Its room is always kept, or the columns would depend on it, and it on the columns.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*least*/, int most) { verticalScrollBar()->setEnabled(most > 0); });
    verticalScrollBar()->setEnabled(false);
    setMouseTracking(true);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QTableView::entered, this, [this](const QModelIndex& index) { pointAtRow(index.row()); });
    connect(this, &QTableView::viewportEntered, this, [this] { pointAtRow(-1); });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        emit learnerChosen(QString(table_.rows.at(index.row()).learner.id));
    });
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this,
            [this](int section) { emit sortWanted(plan_.columns.at(section)); });
    whenScaled(*this, [this](Scale /*scale*/) { adopt(table_); });
}

void StandingsTable::setTable(const ClassTable& table, ClassOrder order) {
    order_ = order;
    adopt(table);
}

void StandingsTable::setContent(ColumnPlan::Content content) {
    content_ = content;
    adopt(table_);
}

void StandingsTable::adopt(ClassTable table) {
    const Scale scale = Scale::of(*this);
    const QModelIndex was = currentIndex();
    const QString learner = was.isValid() ? table_.rows.at(was.row()).learner.id : QString();
    const ClassColumn column = was.isValid() ? plan_.columns.at(was.column()) : ClassColumn();
    ColumnPlan plan = ColumnPlan::of(table, content_, qFloor(viewport()->width() / scale.ofText));
    const bool isReshaped = plan.columns != plan_.columns || table.rows.size() != table_.rows.size();
    if (isReshaped) {
        model_->beginResetModel();
    }
    table_ = std::move(table);
    plan_ = std::move(plan);
    if (isReshaped) {
        model_->endResetModel();
    }
    verticalHeader()->setDefaultSectionSize(scale.text(CellPainter::rowHeight));
    for (int section = 0; const int each : plan_.widths) {
        setColumnWidth(section++, qFloor(each * scale.ofText));
    }
    const auto row =
        std::ranges::find(table_.rows, learner, [](const ClassRow& each) { return each.learner.id; });
    if (row != table_.rows.end()) {
        const auto section =
            (std::ranges::find(plan_.columns, column) - plan_.columns.begin()) % std::ssize(plan_.columns);
        // What is in sight stays so, unless the keyboard is at work here.
        setAutoScroll(hasFocus());
        setCurrentIndex(
            model_->index(static_cast<int>(row - table_.rows.begin()), static_cast<int>(section)));
        setAutoScroll(true);
    }
    updateGeometry();
    viewport()->update();
    horizontalHeader()->viewport()->update();
    emit fitted();
}

QSize StandingsTable::sizeHint() const {
    // In a low window the page has to scroll anyway, and then the table may as well fill it.
    const Scale scale = Scale::of(*this);
    const int rows = std::min(static_cast<int>(table_.rows.size()), scale.isRoomy ? 4 : 6);
    return {0, scale.text(CellPainter::headingHeight) + (rows * scale.text(CellPainter::rowHeight))};
}

void StandingsTable::outline(QPainter& painter, int top, int bottom) const {
    const auto skill = table_.teachNext ? table_.teachNext->skill : std::nullopt;
    const auto found = skill ? std::ranges::find(plan_.columns, ClassColumn{ClassColumn::Kind::skill, *skill})
                             : plan_.columns.end();
    if (found != plan_.columns.end()) {
        const auto section = static_cast<int>(found - plan_.columns.begin());
        const qreal radius = Scale::of(*this).text(9);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::of(*this).colors().danger, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(
            QRectF(columnViewportPosition(section), top, columnWidth(section), bottom - top)
                .adjusted(0.75, 0.75, -0.75, -0.75),
            radius, radius);
    }
}

void StandingsTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    outline(painter, -horizontalHeader()->height(), verticalHeader()->length() - verticalOffset());
}

void StandingsTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        adopt(table_);
    }
}

void StandingsTable::keyPressEvent(QKeyEvent* event) {
    const QModelIndex index = currentIndex();
    if (index.isValid() && isKeyOf(Command::goOn, *event)) {
        emit clicked(index);
    } else if (index.isValid() && isKeyOf(Command::sort, *event)) {
        emit sortWanted(plan_.columns.at(index.column()));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void StandingsTable::leaveEvent(QEvent* event) {
    QTableView::leaveEvent(event);
    pointAtRow(-1);
}

void StandingsTable::pointAtRow(int row) {
    if (std::exchange(pointedRow_, row) != row) {
        viewport()->update();
    }
}

} // namespace classmate
