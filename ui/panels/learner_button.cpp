#include "ui/panels/learner_button.h"

#include "core/classroom/school_class.h"
#include "ui/theme/controls.h"
#include "ui/theme/scale.h"

#include <QMenu>
#include <QPainter>

namespace classmate {

LearnerButton::LearnerButton(Profiles& profiles) : profiles_(profiles) {
    dressed(this, "learner", "page");
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    setToolTip(tr("Who is learning?"));
    onClick(this, [this] { openMenu(); });
    connect(&profiles, &Profiles::changed, this, &LearnerButton::refresh);
    connect(&profiles, &Profiles::switched, this, &LearnerButton::refresh);
    refresh();
}

QSize LearnerButton::sizeHint() const {
    return QSize(48, 48) * Scale::of(*this).ofSpace;
}

void LearnerButton::refresh() {
    learner_ = profiles_.current();
    setAccessibleName(tr("Learner: %1").arg(learner_.name));
    update();
}

void LearnerButton::openMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    constexpr std::size_t mostInMenu = 10;
    std::vector<Profile> listed = profiles_.all();
    if (listed.size() > mostInMenu || SchoolClass(profiles_).asksWhoAtStart()) {
        listed.clear();
        menu->addAction(tr("Choose another learner…"), this, &LearnerButton::otherWanted)
            ->setObjectName("otherLearner");
    }
    for (const Profile& profile : listed) {
        QAction* action = menu->addAction(QString(profile.name).replace('&', "&&"), this,
                                          [this, id = profile.id] { profiles_.switchTo(id); });
        action->setObjectName("learner:" + profile.name);
        action->setCheckable(true);
        action->setChecked(profile == learner_);
    }
    menu->addSeparator();
    menu->addAction(tr("Add or rename a learner…"), this, &LearnerButton::learnersWanted);
    menu->popup(mapToGlobal(QPoint(width(), height() - menu->sizeHint().height())));
}

void LearnerButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::of(*this);
    const qreal side = std::min(width(), height()) - 2;
    const QRectF ring((width() - side) / 2, (height() - side) / 2, side, side);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.colors().accent, side / 28));
    painter.setBrush(theme.isPlain() ? theme.colors().accentSoft : theme.colors().card);
    painter.drawEllipse(ring);
    const qreal gap = side / 14;
    drawLearner(painter, ring.adjusted(gap, gap, -gap, -gap), theme, learner_.picture, learner_.name);
}

} // namespace classmate
