#pragma once

#include "core/activities/destination.h"
#include "core/progress/profiles.h"

namespace classmate {

/// Lets a person in at the start. On a shared computer it first asks who they are, and holds back where they
/// were going, so that a file or a game is theirs and not the last learner's.
class Reception : public QObject {
    Q_OBJECT

public:
    explicit Reception(Profiles& profiles) : profiles_(profiles) {}

    /// With no `places`, the learner goes on where they left off.
    void open(const std::vector<Destination>& places);
    /// Goes there at once, or else after the question.
    void lead(const std::vector<Destination>& places);
    /// Asks whatever the class's setting is, for the next learner who sits down.
    void ask();
    [[nodiscard]] bool isAsking() const { return isAsking_; }

    /// Those whose name has that text in it, in the order of the alphabet. The first profile comes last.
    [[nodiscard]] std::vector<Profile> choices(const QString& typed = {}) const;
    void admit(const QString& profile);

signals:
    void changed();
    void wanted(const Destination& destination);

private:
    Profiles& profiles_;
    std::vector<Destination> waiting_;
    bool isAsking_ = false;
};

} // namespace classmate
