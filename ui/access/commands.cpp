#include "ui/access/commands.h"

#include <QShortcut>
#include <QWidget>

namespace classmate {
namespace {

QKeySequence control(Qt::Key key) {
    return QKeyCombination(Qt::ControlModifier, key);
}

/// The board's cursor takes the plain key while it is up. With Shift, the key is always the page's.
QList<QKeySequence> plainOrShifted(Qt::Key key) {
    return {key, QKeyCombination(Qt::ShiftModifier, key)};
}

} // namespace

QList<QKeySequence> keysOf(Command command) {
    using namespace Qt;
    switch (command) {
    case Command::manual: return {Key_F1};
    case Command::listKeys: return {Key_F2, control(Key_K)};
    case Command::turnToPage:
        return {control(Key_0), control(Key_1), control(Key_2), control(Key_3), control(Key_4),
                control(Key_5), control(Key_6), control(Key_7), control(Key_8), control(Key_9)};
    case Command::nextControl: return plainOrShifted(Key_Tab);
    case Command::sayAgain: return {Key_F4};
    case Command::readPage: return {Key_F5};
    case Command::exit: return {control(Key_Q)};

    case Command::goToBoard: return {control(Key_B), Key_F6};
    case Command::moveCursor: return {Key_Left, Key_Right, Key_Up, Key_Down};
    case Command::touchSquare:
    case Command::goOn: return {Key_Enter, Key_Return, Key_Space};
    case Command::cancel: return {Key_Escape};
    case Command::draw: return {control(Key_D)};
    case Command::readPosition: return {Key_F3};

    case Command::stepBack: return plainOrShifted(Key_Left);
    case Command::stepForward: return plainOrShifted(Key_Right);
    case Command::firstMove: return {Key_Home};
    case Command::lastMove: return {Key_End};
    case Command::lineAbove: return plainOrShifted(Key_Up);
    case Command::lineBelow: return plainOrShifted(Key_Down);

    case Command::hint: return {control(Key_H)};
    case Command::ask: return {control(Key_A)};
    case Command::whyNot: return {control(Key_W)};
    case Command::intent: return {control(Key_E)};
    case Command::plan: return {control(Key_P)};
    case Command::undo: return {control(Key_Z)};
    case Command::redo: return {control(Key_Y), QKeyCombination(ControlModifier | ShiftModifier, Key_Z)};
    case Command::flip: return {control(Key_F)};
    case Command::reset: return {control(Key_R)};
    case Command::startNew: return {control(Key_N)};
    case Command::info: return {control(Key_I)};
    case Command::safety: return {control(Key_T)};
    case Command::sound: return {control(Key_M)};
    case Command::pause: return plainOrShifted(Key_Space);
    case Command::oneMove: return {control(Key_Right)};

    case Command::previousExercise: return {Key_PageUp};
    case Command::nextExercise: return {Key_PageDown};
    case Command::allLessons: return {control(Key_L)};
    case Command::worksheet: return {control(Key_P)};
    case Command::open: return {control(Key_O)};
    case Command::paste: return {control(Key_V), QKeyCombination(ShiftModifier, Key_Insert)};
    case Command::find: return {control(Key_F)};
    case Command::remove: return {Key_Delete};
    case Command::nextMistake: return {Key_PageDown};
    case Command::exportGame: return {control(Key_E)};
    case Command::present: return {Key_F11};
    case Command::nextStep: return {Key_PageDown, Key_Space};
    case Command::previousStep: return {Key_PageUp, Key_Backspace};
    case Command::reveal: return {Key_Enter, Key_Return, control(Key_A)};
    case Command::blank: return {Key_B, Key_Period};
    case Command::playOn:
    case Command::solve: return {control(Key_Enter), control(Key_Return)};
    case Command::tryIt: return {control(Key_T)};
    case Command::sort: return {control(Key_S)};
    case Command::back: return {QKeyCombination(AltModifier, Key_Left)};
    }
    return {};
}

bool isKeyOf(Command command, const QKeyEvent& key) {
    // macOS counts the arrow keys as part of the keypad.
    return keysOf(command).contains(
        QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key())));
}

bool isEnter(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

QString keyNameOf(Command command) {
    return keysOf(command).first().toString(QKeySequence::NativeText);
}

void onKeys(QWidget& owner, Command command, const std::function<void()>& action) {
    auto* shortcut = new QShortcut(&owner);
    shortcut->setKeys(keysOf(command));
    QObject::connect(shortcut, &QShortcut::activated, &owner, action);
}

} // namespace classmate
