#pragma once

#include "tests/window/rig/window_rig.h"

namespace classmate::test {

/// The window, worked as by someone with no mouse who listens to a screen reader.
class KeyboardRig : public WindowRig {
public:
    KeyboardRig();

    void control(Qt::Key letter) { key(letter, Qt::ControlModifier); }
    /// With the arrow keys. The cursor must be up.
    void steerTo(Square square);
    /// Steers there, and presses Enter.
    void touch(Square square);
    void move(Attempt attempt);
    /// Presses Tab until the widget of that name has the focus.
    void tabTo(const QString& name);
    /// Tabs to the button, and presses Enter.
    void activate(const QString& button);

    /// Waits for a message with that in it, and then forgets all up to it. Empty if none came.
    [[nodiscard]] QString hear(const QString& part);

private:
    QStringList heard_;
    /// Ends the listening before `heard_` goes.
    QObject listener_;
};

} // namespace classmate::test
