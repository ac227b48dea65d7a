#pragma once

#include "ui/theme/art.h"
#include "ui/theme/controls.h"

namespace classmate {

/// For going through moves. It shows only its icon.
inline QPushButton* makeStepper(const char* name, const QString& label, Icon icon) {
    QPushButton* button = makeButton(name, {}, "step");
    button->setAccessibleName(label);
    button->setToolTip(label);
    setIcon(*button, icon);
    return button;
}

} // namespace classmate
