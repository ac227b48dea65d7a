#pragma once

#include <QStringList>

namespace classmate::test {

/// A file under tests/data.
QString samplePath(const QString& name);

/// A file of other people's data, under ../shared/data. It may be absent: skip the test then.
QString sharedPath(const QString& name);

/// The file's lines, split at `separator`. Ends the program if there are none.
QList<QStringList> readRows(const QString& path, QChar separator);

/// The rows of a tab-separated file, without its heading.
QList<QStringList> readTable(const QString& path);

} // namespace classmate::test
