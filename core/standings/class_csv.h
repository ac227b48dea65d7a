#pragma once

#include "core/standings/class_table.h"

#include <QLocale>

// The class's table as CSV, with a heading. No text in it can be taken for a formula.
namespace classmate {

/// Commas, and codes in place of words.
QByteArray csvForScripts(const ClassTable& table);

/// As a spreadsheet in that country opens it with a double click: with a byte order mark, and with semicolons
/// where the comma is the decimal sign.
QByteArray csvForSpreadsheets(const ClassTable& table, const QLocale& country = QLocale::system());

} // namespace classmate
