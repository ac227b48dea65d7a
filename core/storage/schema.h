#pragma once

#include <QString>

#include <span>

namespace classmate {

/// SQL statements, each ended by the only ";" in it.
using Migration = QString;

/// The first makes version 1 from an empty file, the second makes version 2 from that, and so on.
/// One that has been released is never changed.
std::span<const Migration> migrations();

} // namespace classmate
