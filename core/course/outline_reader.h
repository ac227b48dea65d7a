#pragma once

#include "core/course/course.h"

namespace classmate {

/// Skims lesson files for all but the lessons' bodies, each of which is read when it is first asked for.
/// It checks nothing and knows only the plain form "key: value", so it is for the built-in files alone.
Course readOutline(const QStringList& paths, const QString& language);

} // namespace classmate
