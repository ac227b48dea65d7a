#pragma once

#include "core/storage/stored.h"

namespace classmate {

/// Empty if it cannot be read.
QByteArray contentOfFile(const QString& path);

/// With its parents, unless it is there.
Stored makeFolder(const QString& folder);

/// Replaces the file in one step, so a crash or a full disk leaves the old one whole.
Stored writeAtomically(const QString& path, const QByteArray& content);

} // namespace classmate
