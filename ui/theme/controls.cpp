#include "ui/theme/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QShortcut>
#include <QStyle>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace classmate {
namespace {

class ElidedLabel : public QLabel {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip &&
            fontMetrics().horizontalAdvance(text()) > contentsRect().width()) {
            QToolTip::showText(QCursor::pos(), "<p>" + text().toHtmlEscaped() + "</p>", this);
            return true;
        }
        return QLabel::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QRect area = contentsRect();
        painter.drawText(area, static_cast<int>(alignment()),
                         fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
};

} // namespace

void setRole(QWidget& widget, const char* role) {
    if (widget.property("role").toString() == role) {
        return;
    }
    widget.setProperty("role", role);
    if (widget.testAttribute(Qt::WA_WState_Polished)) {
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

QLabel* makeLabel(const char* role, const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setIndent(0);
    setRole(*label, role);
    return label;
}

QLabel* makeParagraph(const char* role, const QString& text) {
    QLabel* label = makeLabel(role, text);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    return label;
}

QLabel* makeElidedLabel(const char* role) {
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(*label, role);
    return label;
}

QPushButton* makeButton(const char* name, const QString& text, const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    button->setAutoDefault(true);
    setRole(*button, role);
    return button;
}

QComboBox* makeComboBox(const char* name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setMaxVisibleItems(15);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QFrame* makeCard() {
    auto* card = new QFrame;
    setRole(*card, "card");
    return card;
}

QWidget* makeCenteredPage(QLayout* content) {
    auto* column = new QWidget;
    column->setMaximumWidth(820);
    column->setLayout(content);
    content->setContentsMargins(0, 0, 0, 0);
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins(24, 22, 24, 18);
    layout->addWidget(column);
    return page;
}

void onClick(QPushButton* button, const std::function<void()>& action, const QList<QKeySequence>& keys) {
    QObject::connect(button, &QPushButton::clicked, button, action);
    if (!keys.isEmpty()) {
        auto* shortcut = new QShortcut(button);
        shortcut->setKeys(keys);
        QObject::connect(shortcut, &QShortcut::activated, button, &QPushButton::click);
        button->setToolTip(keys.first().toString(QKeySequence::NativeText));
    }
}

} // namespace classmate
