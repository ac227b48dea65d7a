#pragma once

#include "core/endings/mate_table.h"

#include <memory>
#include <stop_token>

namespace classmate::endings {

using SharedTable = std::shared_ptr<const MateTable>;

/// By `Men::material`.
using TableSet = std::array<SharedTable, Men::materials>;

/// The endings that one move can turn this one into, and that White might win.
std::vector<Men> sequelsOf(const Men& men);

/// Needs the table of each sequel. Nothing if it is stopped.
std::optional<MateTable> generateTable(const Men& men, const TableSet& sequels, const std::stop_token& stop);

} // namespace classmate::endings
