#pragma once

#include "app/desktop/arguments.h"

#include <QLocalServer>
#include <QLockFile>

namespace classmate::desktop {

/// Keeps to one window for each data folder: a later start hands what it was asked to open to the first.
class SingleCopy : public QObject {
    Q_OBJECT

public:
    explicit SingleCopy(const QString& dataFolder);

    /// True if another copy has taken the arguments. If there is none, this one takes those of later starts.
    /// One that does not answer in time is passed over, since two windows are better than none.
    bool handOver(const Arguments& arguments, std::chrono::milliseconds patience = std::chrono::seconds(8));

signals:
    /// With the file, the position and the page.
    void asked(const classmate::desktop::Arguments& arguments);

private:
    void receive();

    QString name_;
    QLockFile lock_;
    QLocalServer server_;
};

} // namespace classmate::desktop
