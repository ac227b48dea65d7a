#include "ui/pages/roster/learner_grid.h"

#include "ui/theme/art.h"
#include "ui/theme/wrapping_controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace classmate {

namespace {

constexpr int tilePadding = 8;
constexpr int heightOfNameLine = 20;
constexpr int mostNameLines = 4;
constexpr int smallestNameSize = 13;
constexpr qreal shareOfPicture = 0.56;

int widthOfNameIn(int tileWidth) {
    return tileWidth - (2 * tilePadding) + 4;
}

/// A name that the lines cannot hold loses its middle, because its end may tell it from another.
QString inLines(const QString& name, const QFont& font, int width, int most) {
    QStringList lines = wrappedLines(name, font, width);
    if (lines.size() > most) {
        lines = lines.mid(0, most - 1) << lines.mid(most - 1).join(' ');
    }
    for (QString& line : lines) {
        line = QFontMetrics(font).elidedText(line, Qt::ElideMiddle, width);
    }
    return lines.join('\n');
}

} // namespace

class LearnerGrid::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(LearnerGrid* grid) : QAbstractItemDelegate(grid), grid_(grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(option.rect.topLeft());
        scalePainter(*painter, *grid_);
        const QRectF area({}, QSizeF(option.rect.size()) / Scale::of(*grid_).ofText);
        grid_->paintTile(*painter, area, index.row(), option.state);
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return grid_->gridSize();
    }

private:
    LearnerGrid* grid_;
};

LearnerGrid::LearnerGrid(const Theme& theme, Sizes sizes) : theme_(theme), sizes_(sizes) {
    setItemDelegate(new Delegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Or the columns would depend on a scroll bar that depends on them.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*least*/, int most) { verticalScrollBar()->setEnabled(most > 0); });
    verticalScrollBar()->setEnabled(false);
    connect(this, &QListWidget::clicked, this, &LearnerGrid::pick);
    whenScaled(*this, [this](Scale /*scale*/) { fit(); });
}

void LearnerGrid::setLearners(const std::vector<Profile>& learners) {
    if (learners == learners_) {
        return;
    }
    const auto before = chosen();
    const int place = currentRow();
    {
        const QSignalBlocker halfway(this);
        clear();
        learners_ = learners;
        nameLines_ = linesForLongestName();
        for (const Profile& learner : learners_) {
            addItem(learner.name);
            if (!theme_.isPlain()) {
                item(count() - 1)
                    ->setData(Qt::AccessibleDescriptionRole, nameOfLearnerPicture(learner.picture));
            }
        }
        fit();
        setCurrentRow(std::min(std::max(place, 0), count() - 1));
        if (before) {
            turnTo(before->id);
        }
    }
    emit currentRowChanged(currentRow());
}

void LearnerGrid::turnTo(const QString& id) {
    if (const auto found = std::ranges::find(learners_, id, &Profile::id); found != learners_.end()) {
        setCurrentRow(static_cast<int>(found - learners_.begin()));
    }
}

std::optional<Profile> LearnerGrid::chosen() const {
    return currentRow() < 0 ? std::nullopt : std::optional(learners_.at(currentRow()));
}

void LearnerGrid::pick() {
    if (const auto learner = chosen()) {
        emit picked(*learner);
    }
}

int LearnerGrid::linesForLongestName() const {
    const QFont font = Theme::font(smallestNameSize, QFont::DemiBold);
    qsizetype lines = 2;
    for (const Profile& learner : learners_) {
        lines = std::max(lines, wrappedLines(learner.name, font, widthOfNameIn(sizes_.smallest)).size());
    }
    return std::min(static_cast<int>(lines), mostNameLines);
}

int LearnerGrid::heightOfTile(int width) const {
    return qRound(width * shareOfPicture) + (nameLines_ * heightOfNameLine) + (2 * tilePadding) + 4;
}

QSize LearnerGrid::minimumSizeHint() const {
    const Scale scale = Scale::of(*this);
    return {scale.text(sizes_.smallest + 20), scale.text(heightOfTile(sizes_.smallest))};
}

void LearnerGrid::fit() {
    const Scale scale = Scale::of(*this);
    const int room = width() - verticalScrollBar()->sizeHint().width() - 4;
    const auto columnsAt = [&](int side) {
        return std::clamp(room / scale.text(side), 1, std::max(1, count()));
    };
    const auto heightAt = [&](int side) {
        return (count() + columnsAt(side) - 1) / columnsAt(side) * scale.text(heightOfTile(side));
    };
    int side = sizes_.largest;
    while (side > sizes_.smallest && heightAt(side) > height()) {
        --side;
    }
    // Full rows share out what is left of the width.
    const int columns = columnsAt(side);
    const int tileWidth = count() > columns ? room / columns : scale.text(side);
    setGridSize({tileWidth, scale.text(heightOfTile(side))});
    const QMargins margins(std::max(0, room - (columns * tileWidth)) / 2,
                           std::max(0, height() - heightAt(side)) / 3, 0, 0);
    if (sizes_.isCentered && margins != viewportMargins()) {
        setViewportMargins(margins);
    }
}

void LearnerGrid::resizeEvent(QResizeEvent* event) {
    fit();
    QListWidget::resizeEvent(event);
}

void LearnerGrid::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: pick(); break;
    // Qt would stop at the end of a row.
    case Qt::Key_Left: setCurrentRow(std::max(currentRow() - 1, 0)); break;
    case Qt::Key_Right: setCurrentRow(std::min(currentRow() + 1, count() - 1)); break;
    default: QListWidget::keyPressEvent(event);
    }
}

void LearnerGrid::paintTile(QPainter& painter, const QRectF& area, int place, QStyle::State state) const {
    const Colors& colors = theme_.colors();
    const Profile& learner = learners_.at(place);
    const bool isChosen = place == currentRow();
    if (isChosen || state.testFlag(QStyle::State_MouseOver)) {
        painter.setPen(QPen(colors.accent, isChosen ? 2 : 1));
        painter.setBrush(isChosen ? colors.accentSoft : colors.card);
        painter.drawRoundedRect(area.adjusted(2, 2, -2, -2), 12, 12);
    }
    const int heightOfName = nameLines_ * heightOfNameLine;
    const qreal side = area.height() - heightOfName - (2 * tilePadding) - 4;
    const QRectF picture(area.center().x() - (side / 2), tilePadding + 2, side, side);
    drawLearner(painter, picture, theme_, learner.picture, learner.name);

    const QRectF label(tilePadding - 2, picture.bottom() + 4, widthOfNameIn(qRound(area.width())),
                       heightOfName);
    const QFont font = Theme::font(std::clamp(qRound(side / 5), smallestNameSize, 16), QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(colors.text);
    painter.drawText(label, Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip,
                     inLines(learner.name, font, qRound(label.width()), nameLines_));
}

} // namespace classmate
