#include "ui/pages/homework/homework_parts.h"

#include "ui/access/live_text.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

#include <QScrollArea>

namespace classmate {

QLabel* makeMessageLabel(const char* name) {
    QLabel* label = makeParagraph("status");
    label->setObjectName(name);
    // A long path cannot be broken, and must not widen the page.
    label->setMinimumWidth(1);
    makeLive(*label);
    return label;
}

void showMessage(QLabel& label, const HomeworkMessage& message) {
    setRole(label, message.isError ? "alert" : "status");
    label.setText(message.text);
    label.setVisible(!message.text.isEmpty());
}

void offerHomework(QComboBox& box, const std::vector<Homework>& all, const QString& chosen, QDate today) {
    box.clear();
    for (const Homework& homework : all) {
        box.addItem(homework.title + " · " + dueWordsFor(homework.due, today), homework.id);
    }
    box.setCurrentIndex(box.findData(chosen));
    box.setVisible(all.size() > 1);
}

void fillAsCard(QWidget& card, QBoxLayout* content) {
    setRole(card, "card");
    content->setContentsMargins(18, 14, 18, 16);
    card.setLayout(content);
}

QWidget* scrolling(QLayout* content) {
    QWidget* inner = widgetOf(content);
    setRole(*inner, "plain");
    auto* area = new QScrollArea;
    area->setObjectName("column");
    area->setWidget(inner);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace classmate
