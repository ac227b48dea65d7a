#include "ui/panels/opening_picker.h"

#include "core/notation/move_lists.h"
#include "ui/access/announcer.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace classmate {

OpeningPicker::OpeningPicker() : box_(makeComboBox("openingChoice")) {
    search_->setObjectName("openingSearch");
    search_->setPlaceholderText(tr("Search by name"));
    search_->setAccessibleName(tr("Search for an opening by its name"));
    box_->setAccessibleName(tr("Opening"));
    setFocusProxy(search_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(5);
    layout->addWidget(search_);
    layout->addWidget(box_);
    connect(search_, &QLineEdit::textEdited, this, &OpeningPicker::list);
    connect(box_, &QComboBox::currentIndexChanged, this, &OpeningPicker::changed);
    connect(this, &OpeningPicker::changed, this, [this] {
        if (search_->hasFocus()) {
            Announcer::say(*box_, {box_->currentText()}, Announcer::Part::place);
        }
    });
}

bool OpeningPicker::show(std::span<const Move> moves) {
    search_->clear();
    list({});
    const auto known = std::ranges::find_if(
        found_, [moves](const Opening& each) { return std::ranges::equal(readMoveList(each.moves), moves); });
    if (known != found_.end()) {
        box_->setCurrentIndex(static_cast<int>(known - found_.begin()));
    }
    return known != found_.end();
}

std::optional<Opening> OpeningPicker::opening() const {
    return found_.empty() ? std::nullopt : std::optional(found_.at(box_->currentIndex()));
}

void OpeningPicker::list(const QString& query) {
    found_ = findOpenings(query);
    QStringList names;
    for (const Opening& each : found_) {
        names << nameOfOpening(each.name);
    }
    QSignalBlocker blocker(box_);
    box_->clear();
    box_->addItems(names);
    blocker.unblock();
    box_->setVisible(!found_.empty());
    emit changed();
}

/// The search field has no use for these keys, so they go through what it has found.
void OpeningPicker::keyPressEvent(QKeyEvent* event) {
    if (!found_.empty() && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)) {
        const int step = event->key() == Qt::Key_Down ? 1 : -1;
        box_->setCurrentIndex(std::clamp(box_->currentIndex() + step, 0, box_->count() - 1));
    } else {
        event->ignore();
    }
}

} // namespace classmate
