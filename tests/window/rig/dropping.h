#pragma once

#include <QCoreApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace classmate::test {

/// As from a file manager.
inline void dropFiles(QWidget& window, const QStringList& paths) {
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls << QUrl::fromLocalFile(path);
    }
    QMimeData files;
    files.setUrls(urls);
    const std::conditional_t < QT_VERSION<QT_VERSION_CHECK(6, 12, 0), QPoint, QPointF> place(200, 200);
    QDragEnterEvent enter(place, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent release(place, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &release);
}

} // namespace classmate::test
