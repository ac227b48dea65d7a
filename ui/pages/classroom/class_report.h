#pragma once

#include "core/standings/class_table.h"

namespace classmate {

/// The class's table and its skills as a PDF, on as many pages as they take.
QByteArray classReportOf(const ClassTable& table);

} // namespace classmate
