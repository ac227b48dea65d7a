#include "core/coach/grade.h"

#include "core/rules/table.h"

namespace classmate {

double dropOf(Score best, Score played) {
    return std::max(0.0, winningChances(best) - winningChances(played));
}

Grade gradeOf(double drop) {
    if (drop >= 15) {
        return Grade::blunder;
    }
    if (drop >= 10) {
        return Grade::mistake;
    }
    return drop >= 5 ? Grade::inaccuracy : Grade::good;
}

std::optional<std::uint8_t> glyphOf(Grade grade) {
    constexpr Table<Grade, std::optional<std::uint8_t>, 5> glyphs{{std::nullopt, std::nullopt, 6, 2, 4}};
    return glyphs[grade];
}

std::string_view codeOf(Grade grade) {
    constexpr Table<Grade, std::string_view, 5> codes{{"best", "good", "inaccuracy", "mistake", "blunder"}};
    return codes[grade];
}

} // namespace classmate
