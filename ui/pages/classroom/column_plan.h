#pragma once

#include "core/standings/columns.h"

namespace classmate {

/// The columns that fit into a width, and how wide each is. Lengths are for normal text.
struct ColumnPlan {
    enum class Content : std::uint8_t { facts, both, skills };

    std::vector<ClassColumn> columns;
    std::vector<int> widths;

    /// It is wider than asked if even the facts need more. Of the skills, those that matter most get in.
    static ColumnPlan of(const ClassTable& table, Content content, int width);

    [[nodiscard]] int width() const;
    [[nodiscard]] int skillCount() const;
};

} // namespace classmate
