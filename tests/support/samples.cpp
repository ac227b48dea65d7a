#include "tests/support/samples.h"

#include <QFile>

namespace classmate::test {

QString samplePath(const QString& name) {
    return CLASSMATE_SOURCE_DIR "/tests/data/" + name;
}

QString sharedPath(const QString& name) {
    return CLASSMATE_SOURCE_DIR "/../shared/data/" + name;
}

QList<QStringList> readRows(const QString& path, QChar separator) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text) || file.atEnd()) {
        qFatal("There is nothing to read in %s.", qPrintable(path));
    }
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
        rows << line.split(separator);
    }
    return rows;
}

QList<QStringList> readTable(const QString& path) {
    return readRows(path, '\t').mid(1);
}

} // namespace classmate::test
