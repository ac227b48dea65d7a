#pragma once

#include "core/homework/homework.h"
#include "core/progress/learner_record.h"

namespace classmate {

/// Who a profile is in a class that is kept on another computer.
struct ClassPlace {
    QString classId;
    /// Their id in the teacher's list.
    QString pupil;
    /// Goes into the name of the result file, so that no other profile on any computer saves under that name.
    QString token;
    /// Where the last homework file lay.
    QString folder = "";
    /// The result file that was saved last, and a checksum of how far the homework was then.
    QString handedIn = "";
    QString ticksHandedIn = "";

    /// As the file's name has the token.
    [[nodiscard]] QString fileCode() const;
};

/// The homework that one profile has received in files, and its places in those classes.
/// It is only a view of the store, so it is cheap to make and to copy.
class Satchel {
public:
    explicit Satchel(LearnerRecord learner) : learner_(std::move(learner)) {}

    /// In the order in which it came, whomever it is for.
    [[nodiscard]] std::vector<Homework> received() const;
    [[nodiscard]] std::vector<Homework> receivedFrom(const QString& classId) const;
    /// When its file was last opened, by this computer's clock.
    [[nodiscard]] QDate dayOfOpening(const QString& homework) const;
    [[nodiscard]] std::optional<ClassPlace> placeIn(const QString& classId) const;

    /// An earlier revision changes nothing.
    void receive(const Homework& homework) const;
    void take(const ClassPlace& place) const;

private:
    LearnerRecord learner_;
};

} // namespace classmate
