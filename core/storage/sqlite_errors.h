#pragma once

#include "core/storage/database.h"

#include <QSqlError>

namespace classmate {

Database::Fault faultOf(const QSqlError& error);

/// In the person's words where they can do something about it, and else in SQLite's.
QString causeOf(const QSqlError& error);

QString damagedFileCause();
QString missingFileCause();
QString fullDiskCause();
QString readOnlyCause();

} // namespace classmate
