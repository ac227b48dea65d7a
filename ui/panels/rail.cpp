#include "ui/panels/rail.h"

#include "ui/access/announcer.h"
#include "ui/access/button_keys.h"
#include "ui/access/commands.h"
#include "ui/theme/controls.h"
#include "ui/theme/piece_art.h"

#include <QShortcut>
#include <QToolButton>

namespace classmate {

Rail::Rail() : top_(new QVBoxLayout), foot_(new QVBoxLayout) {
    setRole(*this, "rail");
    setAccessibleName(tr("Pages"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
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
    if (const QKeySequence keys = keysOf(Command::turnToPage).value(page); !keys.isEmpty()) {
        // The button's own shortcut would wait for an animation, while the next key goes to the old page.
        connect(new QShortcut(keys, button), &QShortcut::activated, button, &QToolButton::click);
        button->setToolTip(keys.toString(QKeySequence::NativeText));
    }
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    setRole(*button, "page");
    if (piece) {
        button->setIcon(PieceArt::icon({Color::white, *piece}));
        whenScaled(*button, [button](Scale scale) { button->setIconSize(QSize(34, 34) * scale.ofSpace); });
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    }
    (piece ? top_ : foot_)->addWidget(button);
    ButtonKeys::add(group_, button);
}

void Rail::setCurrent(int page) {
    group_.button(page)->setChecked(true);
    Announcer::say(*this, {group_.button(page)->text()}, Announcer::Part::place);
}

} // namespace classmate
