#pragma once

#include "core/classroom/sheet.h"

namespace classmate {

// The rows of a list of names that are not learners, in English, German and Spanish.

/// The columns whose cells make up a name, in the order in which it is spoken.
using NameColumns = QList<qsizetype>;

struct RosterHeading {
    std::size_t row;
    NameColumns columns;
};

inline constexpr std::size_t mostRowsAboveHeading = 30;

/// The row near the top that says where the names are, such as "No.; Last name; First name".
std::optional<RosterHeading> findRosterHeading(const SheetRows& rows);

/// In a list with no heading, those such as "Chess club 2026" or "Tuesday:", or all above the numbered rows.
std::ptrdiff_t rowsOfTitleIn(const SheetRows& rows);

/// A sum, a comment that starts with "#", or the fence that a chat puts round a list.
bool isRosterRemark(const SheetRow& row);

} // namespace classmate
