#pragma once

#include <QButtonGroup>

namespace classmate {

/// Lets Enter press the group's buttons, and the arrow keys go from one to the next without pressing it.
/// Qt's own arrow keys would tick a button and tell nobody.
class ButtonKeys : public QObject {
    Q_OBJECT

public:
    /// Adds the button to the group, as its last.
    static void add(QButtonGroup& group, QAbstractButton* button);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using QObject::QObject;
};

} // namespace classmate
