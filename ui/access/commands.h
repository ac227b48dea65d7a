#pragma once

#include <QKeyEvent>
#include <QKeySequence>

namespace classmate {

/// All that has a key. The pages bind these, and the list of keys is made from them.
enum class Command : std::uint8_t {
    manual,
    listKeys,
    /// One key for each page, in the order of the rail.
    turnToPage,
    nextControl,
    sayAgain,
    readPage,
    exit,

    goToBoard,
    moveCursor,
    touchSquare,
    cancel,
    draw,
    readPosition,

    stepBack,
    stepForward,
    firstMove,
    lastMove,
    lineAbove,
    lineBelow,
    goOn,

    hint,
    ask,
    whyNot,
    intent,
    plan,
    playOn,
    undo,
    redo,
    flip,
    reset,
    startNew,
    info,
    safety,
    sound,
    pause,
    oneMove,

    previousExercise,
    nextExercise,
    allLessons,
    worksheet,
    open,
    paste,
    find,
    remove,
    nextMistake,
    exportGame,
    present,
    nextStep,
    previousStep,
    reveal,
    blank,
    solve,
    tryIt,
    sort,
    back,
};

inline constexpr Command lastCommand = Command::back;

/// The first is the usual one.
[[nodiscard]] QList<QKeySequence> keysOf(Command command);

[[nodiscard]] bool isKeyOf(Command command, const QKeyEvent& key);

/// On the main keys or on the keypad.
[[nodiscard]] bool isEnter(const QKeyEvent& key);
/// Its usual key, for a sentence.
[[nodiscard]] QString keyNameOf(Command command);

/// Runs `action` on the command's keys, wherever the focus is, while `owner` is on show.
void onKeys(QWidget& owner, Command command, const std::function<void()>& action);

} // namespace classmate
