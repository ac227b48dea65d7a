#pragma once

#include "core/activities/worker.h"
#include "core/coach/comment.h"
#include "core/coach/people.h"
#include "core/repertoire/gaps.h"

#include <map>

namespace classmate {

/// Looks through a repertoire in the background, for its gaps and its unsound moves, and at the move on the
/// board. It remembers each position, so after an edit only the new ones cost time.
class RepertoireCheck : public QObject {
    Q_OBJECT

public:
    struct Fault {
        /// It ends with the move.
        History line;
        Comment comment;
    };

    struct Verdict {
        Comment comment;
        /// That a player of the learner's rating makes the move.
        double chance;
    };

    /// Each does nothing if it has that in hand already.
    void check(const SharedRepertoire& repertoire, int rating);
    void lookAt(const History& line, int rating);
    void stop();

    [[nodiscard]] const std::vector<Gap>& gaps() const { return gaps_; }
    [[nodiscard]] const std::vector<Fault>& faults() const { return faults_; }
    [[nodiscard]] bool knowsGaps() const { return knowsGaps_; }
    [[nodiscard]] bool isDone() const { return isDone_; }
    /// On the last move of the line that was last looked at, once it is ready.
    [[nodiscard]] const std::optional<Verdict>& verdict() const { return verdict_; }

signals:
    void found();
    void judged();

private:
    void findGaps(const Repertoire& repertoire, int rating, const Worker::Job& job);
    void findFaults(const Repertoire& repertoire, int rating, const Worker::Job& job);

    SharedRepertoire checked_;
    std::vector<Gap> gaps_;
    std::vector<Fault> faults_;
    bool knowsGaps_ = false;
    bool isDone_ = false;
    std::optional<History> lookedAt_;
    std::optional<Verdict> verdict_;

    // Only the jobs of `checker_` use these. The keys start with a position's hash.
    std::map<std::pair<std::uint64_t, int>, People> people_;
    /// Null for a sound move.
    std::map<std::pair<std::uint64_t, std::uint16_t>, std::unique_ptr<const Comment>> objections_;
    Worker checker_;
    Worker judge_;
};

} // namespace classmate
