#include "ui/panels/rail.h"

#include "ui/theme/controls.h"
#include "ui/theme/piece_art.h"

#include <QToolButton>

namespace classmate {

Rail::Rail() : top_(new QVBoxLayout), foot_(new QVBoxLayout) {
    setRole(*this, "rail");
    setFixedWidth(89);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 16, 8, 12);
    layout->setSpacing(8);
    layout->addLayout(top_);
    layout->addStretch();
    layout->addLayout(foot_);
    connect(&group_, &QButtonGroup::idClicked, this, &Rail::pageChosen);
}

void Rail::addPage(const QString& name, const QString& label, std::optional<PieceType> piece) {
    const auto page = static_cast<int>(group_.buttons().size());
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(label);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    button->setShortcut(withControl(static_cast<Qt::Key>(Qt::Key_1 + page)));
    button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
    button->setFixedSize(72, piece ? 70 : 36);
    if (piece) {
        button->setIcon(PieceArt::icon({Color::white, *piece}));
        button->setIconSize({34, 34});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    }
    (piece ? top_ : foot_)->addWidget(button);
    group_.addButton(button, page);
}

void Rail::setCurrent(int page) {
    group_.button(page)->setChecked(true);
}

} // namespace classmate
