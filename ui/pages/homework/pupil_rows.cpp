#include "ui/pages/homework/pupil_rows.h"

#include "ui/theme/art.h"

#include <QKeyEvent>
#include <QPainter>

namespace classmate {

namespace {

constexpr int faceSide = 36;
constexpr int pupilNameSize = 16;

} // namespace

PupilRows::PupilRows(const Theme& theme, const QString& name) : MenuRows(theme, faceSide + 8) {
    setObjectName(name);
    setAccessibleName(tr("Learners"));
}

void PupilRows::show(std::vector<Pupil> pupils, std::optional<QSet<QString>> ticked) {
    const bool areOthers = pupils_ != pupils;
    pupils_ = std::move(pupils);
    ticked_ = std::move(ticked);
    areOthers ? setRowCount(static_cast<int>(pupils_.size())) : viewport()->update();
}

QString PupilRows::describeRow(int row) const {
    const Pupil& pupil = pupils_[row];
    const QString words = pupil.name + ", " + nameOfLearnerPicture(pupil.picture);
    //: For screen readers. %1 is a learner whom the homework is for.
    return ticked_ && ticked_->contains(pupil.id) ? tr("%1, chosen").arg(words) : words;
}

int PupilRows::leftOfName() const {
    return (ticked_ ? 42 : 10) + faceSide + 10;
}

int PupilRows::heightOfRow(int row, int width) const {
    return sizeOfText(pupils_[row].name, {{}, pupilNameSize, QFont::DemiBold}, width - leftOfName() - 8)
               .height() +
           8;
}

void PupilRows::paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const {
    const Colors& colors = theme().colors();
    const Pupil& pupil = pupils_[row];
    paintBackground(painter, QRectF(area).adjusted(1, 1, -3, -1), false, state);
    if (ticked_) {
        const bool isTicked = ticked_->contains(pupil.id);
        const QRectF box(10, (area.height() - 22) / 2.0, 22, 22);
        painter.setPen(QPen(isTicked ? colors.accent : colors.muted, 2));
        painter.setBrush(isTicked ? colors.accent : colors.card);
        painter.drawRoundedRect(box, 5, 5);
        if (isTicked) {
            Art::icon(Icon::check, colors.onAccent).draw(painter, box.adjusted(3, 3, -3, -3));
        }
    }
    drawLearner(painter,
                QRectF(leftOfName() - faceSide - 10, (area.height() - faceSide) / 2.0, faceSide, faceSide),
                theme(), pupil.picture, pupil.name);
    const int height = heightOfRow(row, area.width()) - 8;
    paintParagraph(painter,
                   {leftOfName(), (area.height() - height) / 2, area.width() - leftOfName() - 8, height},
                   pupil.name, {colors.text, pupilNameSize, QFont::DemiBold});
}

void PupilRows::keyPressEvent(QKeyEvent* event) {
    if (ticked_ && event->key() == Qt::Key_Space && currentIndex().isValid()) {
        emit rowChosen(currentIndex().row());
    } else {
        MenuRows::keyPressEvent(event);
    }
}

} // namespace classmate
