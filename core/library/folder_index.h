#pragma once

#include "core/library/library.h"

#include <stop_token>

namespace classmate {

/// Brings the index in line with the game files, which are the truth. It reads only those that have changed,
/// and the imported games that a repair has left without facts.
Stored indexFolder(Library& library, const std::stop_token& stop = {});

/// The same for one file, named as from the games folder.
Stored indexFile(Library& library, const QString& name);

/// Changes whenever the file does. Empty if there is no such file.
QString stampOf(const QFileInfo& file);

} // namespace classmate
