#pragma once

#include "core/activities/homework/homework_message.h"
#include "core/homework/satchel.h"
#include "core/progress/profiles.h"

namespace classmate {

/// Takes in homework files, and finds out which learner of the class a profile is.
class HomeworkInbox : public QObject {
    Q_OBJECT

public:
    enum class Question : std::uint8_t {
        none,
        /// The profile has no place in the class yet.
        who,
        /// It has one, and the person says that this is not them: is that a wrong pick, or are there two?
        whyNot,
        whoInstead,
        whoElse,
    };

    explicit HomeworkInbox(Profiles& profiles);

    /// Each profile here that it is for gets it.
    void open(const Homework& homework, const QString& folder);
    /// "Not you?"
    void doubt(const QString& classId);
    void ask(Question question);
    /// The answer to any question of who. It may switch to another profile, or make one.
    void pick(const Pupil& pupil);
    /// Leaves all as it is.
    void dropQuestion();
    void tell(const HomeworkMessage& message);

    [[nodiscard]] Question question() const { return question_; }
    /// Of the class that the question is about, as its latest homework names them.
    [[nodiscard]] std::vector<Pupil> pupils() const;
    [[nodiscard]] QString className() const;
    /// That of the last file, or of the last question. Empty if there has been none.
    [[nodiscard]] const QString& classId() const { return classId_; }
    /// Who the current profile is in that class.
    [[nodiscard]] std::optional<Pupil> selfIn(const QString& classId) const;
    [[nodiscard]] const HomeworkMessage& message() const { return message_; }

signals:
    void changed();
    void received(const QString& id);

private:
    struct OpenedFile {
        Homework homework;
        QString folder;
    };

    [[nodiscard]] Satchel satchelOf(const QString& profile) const {
        return Satchel(profiles_.recordOf(profile));
    }
    /// Those that any profile here has, each in its latest revision.
    [[nodiscard]] std::vector<Homework> homeworkOf(const QString& classId) const;
    [[nodiscard]] std::optional<QString> profileOf(const Pupil& pupil) const;
    void followProfile();
    void seat(const QString& profile, const QString& pupil, const QString& folder);
    void putRight(const Pupil& pupil, const ClassPlace& wrong);
    /// True if a result under that name had been handed in.
    [[nodiscard]] static bool takeBackResult(const ClassPlace& wrong);

    Profiles& profiles_;
    /// It is kept over a switch of profile, since a file is often opened before the child has said who they
    /// are.
    std::optional<OpenedFile> opened_;
    QString classId_;
    Question question_ = Question::none;
    HomeworkMessage message_;
};

} // namespace classmate
