#include "ui/theme/focus_ring.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace classmate {
namespace {

constexpr int ringWidth = 2;
constexpr int ringReach = 4;

/// The part that no scroll area hides, in the window.
QRect shownPartOf(const QWidget& widget) {
    if (widget.size().isEmpty() && !widget.isWindow()) {
        return shownPartOf(*widget.parentWidget());
    }
    QRect part = widget.rect();
    for (const QWidget* each = &widget; !each->isWindow(); each = each->parentWidget()) {
        part = part.translated(each->pos()) & each->parentWidget()->rect();
    }
    return part;
}

} // namespace

FocusRing::FocusRing(const Theme& theme, QWidget& window) : QWidget(&window), theme_(theme) {
    setObjectName("focusRing");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    QCoreApplication::instance()->installEventFilter(this);
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress: {
        const int key = static_cast<QKeyEvent*>(event)->key();
        hasTabbed_ = hasTabbed_ || key == Qt::Key_Tab || key == Qt::Key_Backtab;
        followSoon();
        break;
    }
    case QEvent::MouseButtonPress:
        hasTabbed_ = false;
        followSoon();
        break;
    case QEvent::FocusIn:
    case QEvent::FocusOut:
    case QEvent::Move:
    case QEvent::Resize:
        if (watched != this) {
            followSoon();
        }
        break;
    default: break;
    }
    return false;
}

void FocusRing::followSoon() {
    if (!std::exchange(isDue_, true)) {
        QMetaObject::invokeMethod(this, [this] { follow(); }, Qt::QueuedConnection);
    }
}

void FocusRing::follow() {
    isDue_ = false;
    const QWidget* focus = QApplication::focusWidget();
    const bool isRinged = focus != nullptr && focus->window() == window() &&
                          (hasTabbed_ || qobject_cast<const QAbstractButton*>(focus) != nullptr);
    const QRect part = isRinged ? shownPartOf(*focus) : QRect();
    if (!part.isEmpty()) {
        const int reach = Scale::of(*this).space(ringReach);
        setGeometry(part.adjusted(-reach, -reach, reach, reach) & window()->rect());
        raise();
    }
    setVisible(!part.isEmpty());
}

void FocusRing::paintEvent(QPaintEvent* /*event*/) {
    const Scale scale = Scale::of(*this);
    const qreal width = scale.space(ringWidth);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme_.colors().text, width));
    painter.drawRoundedRect(QRectF(rect()).adjusted(width / 2, width / 2, -width / 2, -width / 2),
                            scale.space(9), scale.space(9));
}

} // namespace classmate
