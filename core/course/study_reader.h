#pragma once

#include "core/course/fields.h"

namespace classmate::course {

/// Whether the text is PGN rather than a lesson file. It passes nothing.
bool isStudy(TextSource& source, const QString& fileName);

/// A PGN study as the lesson file that says the same. docs/lesson-files.md has the rules.
tl::expected<Sections, std::vector<ReadError>> readStudy(TextSource& source, const QString& fileName);

/// The task of an exercise whose author has given none.
QString plainTaskFor(Color learner);

} // namespace classmate::course
