#pragma once

#include "core/classroom/enrolment.h"
#include "core/classroom/roster_reader.h"
#include "core/classroom/school_class.h"

namespace classmate {

/// The teacher's work on who is in the class. A list of names is shown as a preview before anyone is added.
class RosterActivity : public QObject {
    Q_OBJECT

public:
    struct Message {
        /// In whole sentences. Empty if there is nothing to say.
        QString text;
        bool isError = false;
    };

    explicit RosterActivity(Profiles& profiles);

    [[nodiscard]] SchoolClass schoolClass() const { return SchoolClass(profiles_); }
    /// In the order of the alphabet.
    [[nodiscard]] std::vector<Profile> members() const;

    /// Each takes the place of the last preview.
    void previewText(const QString& text);
    void previewFile(const QString& path);
    [[nodiscard]] const std::vector<Applicant>& preview() const { return preview_; }
    /// The ways in which an unclear list can be read. One of them has to be chosen.
    [[nodiscard]] const std::vector<QStringList>& readings() const { return readings_; }
    void chooseReading(std::size_t place);
    /// To leave a row of the preview out, or to add a namesake of someone who is there.
    void setNew(std::size_t place, bool isNew);
    [[nodiscard]] int newcomers() const;
    /// Adds them, and ends the preview. False if it has not.
    bool enrol();

    [[nodiscard]] const Message& message() const { return message_; }

signals:
    /// The preview or the message. The profiles tell of their own changes.
    void changed();

private:
    void show(const RosterNames& names);
    void tell(const Message& message);

    Profiles& profiles_;
    std::vector<Applicant> preview_;
    std::vector<QStringList> readings_;
    Message message_;
};

} // namespace classmate
