#pragma once

#include "core/standings/class_table.h"

namespace classmate {

/// Of the class's table, wherever that is shown.
struct ClassColumn {
    enum class Kind : std::uint8_t { name, lastPractice, stage, puzzleRating, homework, weakestSkill, skill };

    Kind kind = Kind::name;
    /// Only for that kind.
    Skill skill = Skill::pieces;

    [[nodiscard]] bool isSkill() const { return kind == Kind::skill; }
    bool operator==(const ClassColumn&) const = default;
};

struct ClassOrder {
    ClassColumn column;
    bool isReversed = false;

    bool operator==(const ClassOrder&) const = default;
};

/// Those that come before the skills.
inline constexpr std::array<ClassColumn, 6> factColumns{{{ClassColumn::Kind::name},
                                                         {ClassColumn::Kind::lastPractice},
                                                         {ClassColumn::Kind::stage},
                                                         {ClassColumn::Kind::puzzleRating},
                                                         {ClassColumn::Kind::homework},
                                                         {ClassColumn::Kind::weakestSkill}}};

/// Names go by the alphabet, and figures from the lowest. Rows with nothing in the column come last either
/// way.
void sortRows(std::vector<ClassRow>& rows, ClassOrder order);

QString headingOf(ClassColumn column);
/// "Yesterday" or "4 of 10". Empty if there is nothing to tell.
QString textOf(const ClassRow& row, ClassColumn column, QDate today);
/// The same with all that the cell shows by colour and shape, for a screen reader.
QString describe(const ClassRow& row, ClassColumn column, QDate today);

} // namespace classmate
