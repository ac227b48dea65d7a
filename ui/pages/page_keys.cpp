#include "ui/pages/page_keys.h"

namespace classmate {

PageKeys::PageKeys(QWidget& page, BoardWidget& board, NoticeCard& card)
    : PageKeys(page, board, [&card] { card.sayAgain(); }) {}

PageKeys::PageKeys(QWidget& page, BoardWidget& board, std::function<void()> sayAgain)
    : QObject(&page), board_(board), sayAgain_(std::move(sayAgain)) {
    page.installEventFilter(this);
    board.installEventFilter(this);
}

void PageKeys::on(Command command, std::function<void()> action, std::function<bool()> applies) {
    bindings_.push_back({command, std::move(action), std::move(applies)});
}

void PageKeys::takeMoves(MoveInput& input, MoveEntry& entry, Sounds& sounds) {
    entry_ = &entry;
    connect(&input, &MoveInput::cued, this, [&sounds](Cue cue) { sounds.play(cue); });
    connect(&input, &MoveInput::promotionNeeded, &board_, &BoardWidget::askPromotion);
    connect(&board_, &BoardWidget::pieceSelected, &input, &MoveInput::touch);
    connect(&board_, &BoardWidget::moveTried, this, [this, &input](Attempt attempt) {
        const bool wasCovered = board_.scene().options.movable.empty();
        input.tryMove(attempt);
        if (!board_.isChoosingPromotion()) {
            sayAgain_();
        }
        // The click that clears a wrong move away may well be the start of the next try.
        if (wasCovered && board_.scene().options.movable.contains(attempt.to)) {
            board_.select(attempt.to);
        }
    });
    connect(&entry, &MoveEntry::done, this, [this] {
        // A screen reader would repeat the tip after every typed move.
        board_.setAccessibleDescription({});
        board_.setFocus();
    });
    connect(&entry, &MoveEntry::entered, this, [this, &input](const QString& text) {
        input.makeWay();
        if (!touchTypedSquare(text)) {
            board_.cancelGesture();
            sayAgain_();
            input.tryTyped(text);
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
