#include "ui/panels/choice_row.h"

#include "ui/access/button_keys.h"
#include "ui/access/roles.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>

namespace classmate {

ChoiceRow::ChoiceRow(const QString& name, const QStringList& labels) {
    setAccessibleRole(*this, QAccessible::Grouping);
    auto* layout = new WrappingRow(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    for (int index = 0; index < labels.size(); ++index) {
        QPushButton* button = makeButton(qPrintable(name + QString::number(index)), labels[index], "choice");
        button->setCheckable(true);
        ButtonKeys::add(group_, button);
        layout->addWidget(button);
    }
    connect(&group_, &QButtonGroup::idClicked, this, &ChoiceRow::chosen);
}

void ChoiceRow::setPicture(int index, const QIcon& picture) {
    group_.button(index)->setIcon(picture);
}

void ChoiceRow::setChoice(int index) {
    group_.button(index)->setChecked(true);
}

} // namespace classmate
