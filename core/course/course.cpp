#include "core/course/course.h"

namespace classmate {

std::vector<const Lesson*> Course::lessons() const {
    std::vector<const Lesson*> all;
    for (const Unit& unit : units) {
        for (const Lesson& lesson : unit.lessons) {
            all.push_back(&lesson);
        }
    }
    return all;
}

const Lesson* Course::find(const QString& lesson) const {
    const auto all = lessons();
    const auto found = std::ranges::find(all, lesson, &Lesson::id);
    return found == all.end() ? nullptr : *found;
}

const Unit& Course::unitOf(const Lesson& lesson) const {
    return *std::ranges::find_if(units, [&lesson](const Unit& unit) {
        return std::ranges::find(unit.lessons, lesson.id, &Lesson::id) != unit.lessons.end();
    });
}

const Lesson* Course::after(const Lesson& lesson) const {
    const auto all = lessons();
    const auto next = std::ranges::find(all, &lesson) + 1;
    return next == all.end() ? nullptr : *next;
}

} // namespace classmate
