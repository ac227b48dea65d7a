#pragma once

#include "ui/access/announcer.h"

#include <QStackedWidget>

namespace classmate {

/// What the whole window does for the keyboard and for screen readers.
class WindowAccess : public QObject {
    Q_OBJECT

public:
    /// Before anything is put into the window.
    explicit WindowAccess(QWidget& window);

    /// For the window's `focusNextPrevChild`.
    static bool moveFocus(const QStackedWidget& pages, bool forward);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void readPage();

    QWidget& window_;
    Announcer* announcer_;
};

} // namespace classmate
