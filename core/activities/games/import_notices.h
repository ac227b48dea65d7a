#pragma once

#include "core/library/importer.h"

namespace classmate {

/// What came of an import, in whole sentences.
QString describeImport(const QString& name, const ImportReport& report);

/// A line for each game that was refused, with its place and cause.
QStringList describeFaults(const QString& name, const ImportReport& report);

} // namespace classmate
