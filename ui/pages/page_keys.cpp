#include "ui/pages/page_keys.h"

namespace classmate {

PageKeys::PageKeys(QWidget& page, BoardWidget& board, NoticeCard& card)
    : QObject(&page), board_(board), card_(card) {
    page.installEventFilter(this);
    board.installEventFilter(this);
    connect(&board, &BoardWidget::moveTried, &card, &NoticeCard::sayAgain);
}

void PageKeys::on(Command command, std::function<void()> action, std::function<bool()> applies) {
    bindings_.push_back({command, std::move(action), std::move(applies)});
}

void PageKeys::takeTyping(MoveEntry& entry, const std::function<void(const QString&)>& play,
                          const std::function<void()>& prepare) {
    entry_ = &entry;
    connect(&entry, &MoveEntry::done, this, [this] {
        // A screen reader would repeat the tip after every typed move.
        board_.setAccessibleDescription({});
        board_.setFocus();
    });
    connect(&entry, &MoveEntry::entered, this, [this, play, prepare](const QString& text) {
        if (prepare) {
            prepare();
        }
        if (!touchTypedSquare(text)) {
            board_.cancelGesture();
            card_.sayAgain();
            play(text);
        }
    });
}

bool PageKeys::touchTypedSquare(const QString& text) {
    const auto square = Square::parse(text.trimmed().toLower().toStdString());
    const auto selected = board_.selected();
    if (square && board_.scene().options.movable.contains(*square)) {
        board_.select(*square);
        return true;
    }
    if (square && selected) {
        board_.tryMove({*selected, *square});
        return true;
    }
    return false;
}

const PageKeys::Binding* PageKeys::bindingFor(const QKeyEvent& key) const {
    const auto found = std::ranges::find_if(bindings_, [&key](const Binding& each) {
        return isKeyOf(each.command, key) && (!each.applies || each.applies());
    });
    return found == bindings_.end() ? nullptr : &*found;
}

bool PageKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const Binding* binding = bindingFor(key);
    const bool goesOn = binding != nullptr && binding->command == Command::goOn;
    if (watched == &board_ && (!binding || (board_.claims(key) && !goesOn))) {
        return false;
    }
    // A key that is held a little too long must not skip what the card has to say.
    if (binding && !(goesOn && key.isAutoRepeat())) {
        binding->action();
    }
    event->setAccepted(binding != nullptr || (entry_ != nullptr && entry_->startTyping(key)));
    return event->isAccepted();
}

} // namespace classmate
