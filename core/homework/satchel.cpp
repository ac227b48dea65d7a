#include "core/homework/satchel.h"

#include "core/homework/homework_file.h"

namespace classmate {

QString ClassPlace::fileCode() const {
    return checksumOf(token.toUtf8()).left(8);
}

std::vector<Homework> Satchel::received() const {
    std::vector<Homework> all;
    for (const auto& row :
         learner_.select("SELECT text FROM homework_received WHERE profile = ? ORDER BY rowid")) {
        if (auto homework = homeworkFromStored(row[0].toString())) {
            all.push_back(std::move(*homework));
        }
    }
    return all;
}

std::vector<Homework> Satchel::receivedFrom(const QString& classId) const {
    std::vector<Homework> all = received();
    std::erase_if(all, [&](const Homework& each) { return each.classId != classId; });
    return all;
}

QDate Satchel::dayOfOpening(const QString& homework) const {
    const auto rows =
        learner_.select("SELECT opened FROM homework_received WHERE profile = ? AND id = ?", {homework});
    return rows.empty() ? QDate() : dateIn(rows[0][0]);
}

std::optional<ClassPlace> Satchel::placeIn(const QString& classId) const {
    for (const auto& row : learner_.select("SELECT pupil, token, folder, handed_in, ticks FROM class_places "
                                           "WHERE profile = ? AND class = ?",
                                           {classId})) {
        return ClassPlace{classId,           row[0].toString(), row[1].toString(),
                          row[2].toString(), row[3].toString(), row[4].toString()};
    }
    return std::nullopt;
}

void Satchel::receive(const Homework& homework) const {
    learner_.add(
        {learner_.row(ProgressTable::homeworkReceived,
                      {homework.id, homework.revision, storedText(homework), storedDate(learner_.today())})});
}

void Satchel::take(const ClassPlace& place) const {
    learner_.add(
        {learner_.row(ProgressTable::classPlaces, {place.classId, place.pupil, place.token, place.folder,
                                                   place.handedIn, place.ticksHandedIn})});
}

} // namespace classmate
