#include "ui/pages/classroom/column_plan.h"

#include "ui/pages/classroom/cell_painter.h"

#include <numeric>

namespace classmate {

namespace {

ColumnPlan packedPlan(const ClassTable& table, ColumnPlan::Content content, int width, bool tight) {
    using enum ColumnPlan::Content;
    ColumnPlan plan;
    const auto add = [&](ClassColumn column) {
        plan.columns.push_back(column);
        plan.widths.push_back(CellPainter::widthOf(table, column, tight));
    };
    const bool hasHomework =
        std::ranges::any_of(table.rows, [](const ClassRow& row) { return row.homework.has_value(); });
    for (const ClassColumn column : factColumns) {
        using Kind = ClassColumn::Kind;
        const bool goesWithSkills = column.kind == Kind::name || column.kind == Kind::weakestSkill;
        if (goesWithSkills || (content != skills && (hasHomework || column.kind != Kind::homework))) {
            add(column);
        }
    }
    // Long names in a narrow window leave the weakest skill to the table of skills.
    if (tight && content == both && plan.width() > width) {
        plan.columns.pop_back();
        plan.widths.pop_back();
        return plan;
    }
    std::vector<Skill> chosen;
    int room = content == facts ? 0 : width - plan.width();
    for (const Skill skill : table.skills) {
        room -= CellPainter::widthOf(table, {ClassColumn::Kind::skill, skill}, tight);
        if (room < 0) {
            break;
        }
        chosen.push_back(skill);
    }
    std::ranges::sort(chosen);
    for (const Skill skill : chosen) {
        add({ClassColumn::Kind::skill, skill});
    }
    return plan;
}

} // namespace

ColumnPlan ColumnPlan::of(const ClassTable& table, Content content, int width) {
    const int skillsWanted =
        content == Content::facts ? 0 : std::min(5, static_cast<int>(table.skills.size()));
    ColumnPlan plan = packedPlan(table, content, width, false);
    if (plan.width() > width || plan.skillCount() < skillsWanted) {
        plan = packedPlan(table, content, width, true);
    }
    int spare = std::max(0, width - plan.width());
    for (auto left = static_cast<int>(plan.widths.size()); int& each : plan.widths) {
        const int share = spare / left--;
        each += share;
        spare -= share;
    }
    return plan;
}

int ColumnPlan::width() const {
    return std::reduce(widths.begin(), widths.end());
}

int ColumnPlan::skillCount() const {
    return static_cast<int>(std::ranges::count_if(columns, &ClassColumn::isSkill));
}

} // namespace classmate
