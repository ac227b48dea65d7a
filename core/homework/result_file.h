#pragma once

#include "core/homework/envelope.h"
#include "core/homework/satchel.h"

#include <map>

// The file that a learner hands in. docs/developers/storage.md gives its layout.
namespace classmate {

/// All that one learner has to tell one class's teacher, so a later result can replace an earlier one's file.
struct HomeworkResult {
    QString classId;
    QString className;
    /// Their id in the teacher's list, which is also the profile of the rows.
    QString pupil;
    QString name;
    ProgressRows rows;
    /// Those that were homework, by the key that the rows know them by. Each is a person's against a level,
    /// and only its date, its moves and its end travel.
    std::map<QString, Game> games;
};

/// `own` are the profile's rows, and `homework` is all that it has from that class, of which some is for it.
HomeworkResult resultOf(const ClassPlace& place, std::span<const Homework> homework, ProgressRows own,
                        const DataFolder& folder);

QByteArray toResultFile(const HomeworkResult& result);
/// From what `unsealed` gives.
Checked<HomeworkResult> resultFrom(const QJsonObject& content);

} // namespace classmate
