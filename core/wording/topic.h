#pragma once

#include <QString>

namespace classmate {

/// A link to a lesson of the built-in course.
struct Topic {
    QString lesson;
    /// Such as "Learn about pins".
    QString invitation;
};

} // namespace classmate
