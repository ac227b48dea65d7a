#include "ui/editor/position_prompt.h"

#include "ui/access/commands.h"
#include "ui/pages/layouts.h"
#include "ui/theme/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace classmate {

PositionPrompt& PositionPrompt::open(QWidget& page, const Theme& theme, const Setup& start,
                                     std::function<void(const Position&)> use) {
    auto* prompt = new PositionPrompt(page, theme, std::move(use));
    prompt->form().setSetup(start);
    prompt->show();
    prompt->setFocus();
    return *prompt;
}

PositionPrompt::PositionPrompt(QWidget& page, const Theme& theme, std::function<void(const Position&)> use)
    : PositionEditor(theme, Scrutiny::reachable), use_(std::move(use)), earlierFocus_(page.focusWidget()) {
    QPushButton* done = makeButton("usePosition", tr("Use this position"), "primary");
    QPushButton* cancel = makeButton("cancelPosition", tr("Cancel"));
    onClick(done, [this] { accept(); });
    onClick(cancel, [this] { hide(); });
    connect(&form(), &PositionForm::changed, done,
            [this, done] { done->setEnabled(form().position().has_value()); });
    auto* buttons = new WrappingRow;
    buttons->setSpacing(8);
    buttons->addWidget(done, 2);
    buttons->addWidget(cancel, 1);
    setColumn(makeCardColumn({{&form(), 1}, {buttons}}));

    // Hidden, so that neither Tab nor a shortcut reaches them.
    for (QWidget* child : page.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isVisible() && !child->isWindow()) {
            covered_ << child;
            child->hide();
        }
    }
    setParent(&page);
    setGeometry(page.rect());
    page.installEventFilter(this);
}

void PositionPrompt::accept() {
    if (const auto position = form().position()) {
        hide();
        use_(*position);
    }
}

bool PositionPrompt::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

bool PositionPrompt::event(QEvent* event) {
    // The page may have a Paste of its own.
    if (event->type() == QEvent::ShortcutOverride &&
        isKeyOf(Command::paste, static_cast<const QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return PositionEditor::event(event);
}

void PositionPrompt::keyPressEvent(QKeyEvent* event) {
    PositionEditor::keyPressEvent(event);
    if (!event->isAccepted() && event->key() == Qt::Key_Escape) {
        hide();
    } else if (isEnter(*event)) {
        accept();
    }
    // The page below must not take it for a move.
    event->accept();
}

/// Going to another page gives up too.
void PositionPrompt::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) {
        return;
    }
    for (const QPointer<QWidget>& child : std::exchange(covered_, {})) {
        if (child) {
            child->show();
        }
    }
    if (earlierFocus_ && earlierFocus_->isVisible()) {
        earlierFocus_->setFocus();
    }
    deleteLater();
}

} // namespace classmate
