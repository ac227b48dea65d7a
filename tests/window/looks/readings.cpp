#include "tests/window/looks/readings.h"

#include "tests/window/looks/painted_text.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHelpEvent>
#include <QLabel>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace classmate::test {
namespace {

QString tipShownBy(QWidget& widget) {
    QString tip = widget.toolTip();
    // A label that is cut short makes up its tip when it is asked.
    if (qobject_cast<QLabel*>(&widget)) {
        QHelpEvent event(QEvent::ToolTip, {}, {});
        QApplication::sendEvent(&widget, &event);
        tip = QToolTip::text();
        QToolTip::hideText();
    }
    return Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip;
}

QStringList entriesOf(const QWidget& widget) {
    const auto* box = qobject_cast<const QComboBox*>(&widget);
    const auto* view = box ? box->view() : qobject_cast<const QAbstractItemView*>(&widget);
    QStringList entries;
    for (int row = 0; view != nullptr && row < view->model()->rowCount(); ++row) {
        for (const auto role : {Qt::DisplayRole, Qt::AccessibleTextRole, Qt::AccessibleDescriptionRole}) {
            entries << view->model()->index(row, 0).data(role).toString();
        }
    }
    return entries;
}

} // namespace

QStringList readingsOf(QWidget& window) {
    QStringList readings;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->isWindow()) {
            continue;
        }
        QString painted;
        for (const PaintedText& run : textPaintedBy(*widget)) {
            painted += run.text;
        }
        const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
        readings << painted << tipShownBy(*widget) << entriesOf(*widget)
                 << accessible->text(QAccessible::Name) << accessible->text(QAccessible::Description);
    }
    return readings;
}

QStringList interpretersIn(const QWidget& window) {
    QStringList found;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        if (!widget->isVisible() || widget->isWindow()) {
            continue;
        }
        if (label && (label->textFormat() != Qt::PlainText || label->buddy())) {
            found << label->text();
        } else if (button != nullptr && !QKeySequence::mnemonic(button->text()).isEmpty()) {
            found << button->text();
        }
    }
    return found;
}

} // namespace classmate::test
