#include "ui/pages/classroom/faces.h"

#include "ui/access/roles.h"
#include "ui/theme/art.h"

#include <QPainter>

namespace classmate {

namespace {

constexpr int betweenFaces = 3;

} // namespace

Faces::Faces(int side) : side_(side) {
    setAccessibleRole(*this, QAccessible::Graphic);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    whenScaled(*this, [this](Scale /*scale*/) { updateGeometry(); });
}

void Faces::setLearners(std::vector<Profile> learners) {
    learners_ = std::move(learners);
    setAccessibleName(namesOf(learners_));
    setToolTip("<p>" + accessibleName().toHtmlEscaped() + "</p>");
    updateGeometry();
    update();
}

QSize Faces::sizeFor(std::size_t places) const {
    const Scale scale = Scale::of(*this);
    return {scale.text(static_cast<int>(std::min(places, learners_.size())) * (side_ + betweenFaces)),
            scale.text(side_)};
}

QSize Faces::sizeHint() const {
    return sizeFor(5);
}

QSize Faces::minimumSizeHint() const {
    return sizeFor(2);
}

void Faces::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(*this);
    QPainter painter(this);
    const auto places =
        static_cast<std::size_t>((scalePainter(painter, *this).width() + 1) / (side_ + betweenFaces));
    const std::size_t shown =
        learners_.size() <= places ? learners_.size() : std::max<std::size_t>(places, 1) - 1;
    QRectF place(0, 0, side_, side_);
    for (const Profile& learner : std::span(learners_).first(shown)) {
        drawLearner(painter, place, theme, learner.picture, learner.name);
        place.translate(side_ + betweenFaces, 0);
    }
    if (shown < learners_.size()) {
        painter.setFont(Theme::font(12, QFont::DemiBold));
        painter.setPen(theme.colors().muted);
        painter.drawText(place, Qt::AlignCenter, QString("+%1").arg(learners_.size() - shown));
    }
}

QString namesOf(std::span<const Profile> learners) {
    QStringList names;
    std::ranges::transform(learners, std::back_inserter(names), &Profile::name);
    return QLocale().createSeparatedList(names);
}

} // namespace classmate
