#pragma once

#include "core/homework/envelope.h"
#include "core/homework/homework.h"
#include "core/progress/profiles.h"

// The file in which homework travels. docs/developers/storage.md gives its layout.
namespace classmate {

inline constexpr int mostPupils = 2'000;
/// With room for the number that tells two of one name apart.
inline constexpr int longestNameInFile = Profiles::longestName + 10;

QByteArray toHomeworkFile(const Homework& homework);
/// From what `unsealed` gives.
Checked<Homework> homeworkFrom(const QJsonObject& content);

/// As the tables of progress keep it.
QString storedText(const Homework& homework);
Checked<Homework> homeworkFromStored(const QString& text);

} // namespace classmate
