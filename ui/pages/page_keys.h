#pragma once

#include "core/activities/move_input.h"
#include "ui/access/commands.h"
#include "ui/board/board_widget.h"
#include "ui/panels/move_entry.h"
#include "ui/panels/notice_card.h"
#include "ui/panels/sounds.h"

namespace classmate {

/// Shares the keyboard out between a page, its board and its field for typing a move.
///
/// While the board's cursor is up, the plain arrows, Enter, Space and Escape are the board's. Otherwise the
/// page comes first, and an arrow, Enter or Space that it has no use for brings the cursor up.
class PageKeys : public QObject {
    Q_OBJECT

public:
    PageKeys(QWidget& page, BoardWidget& board, NoticeCard& card);
    /// For a page with no card. `sayAgain` has a screen reader repeat what stands in its place.
    PageKeys(QWidget& page, BoardWidget& board, std::function<void()> sayAgain);

    /// The page has a use for the key only while `applies`. `Command::goOn` then comes before the cursor too.
    void on(Command command, std::function<void()> action, std::function<bool()> applies = {});

    /// Sends the board's gestures to `input`, and moves that are typed wherever the focus is. Its sounds and
    /// its promotion question come back. A screen reader hears the card after each try, changed or not.
    void takeMoves(MoveInput& input, MoveEntry& entry, Sounds& sounds);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Binding {
        Command command;
        std::function<void()> action;
        std::function<bool()> applies;
    };

    [[nodiscard]] const Binding* bindingFor(const QKeyEvent& key) const;
    /// The square of one's own piece picks it up, as a click does, and the next square puts it down.
    bool touchTypedSquare(const QString& text);

    BoardWidget& board_;
    std::function<void()> sayAgain_;
    MoveEntry* entry_ = nullptr;
    std::vector<Binding> bindings_;
};

} // namespace classmate
