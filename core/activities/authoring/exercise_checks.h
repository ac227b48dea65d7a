#pragma once

#include "core/activities/authoring/exercise_draft.h"
#include "core/activities/worker.h"

#include <QHash>

namespace classmate {

/// What stands between an exercise and the learners.
struct Checkup {
    enum class Kind : std::uint8_t {
        lacksSolution,
        lacksTask,
        /// For the wrong move at the end of `moves`.
        lacksWords,
        faulty,
        checking,
        /// It can be played, but the engine has something to say against it.
        doubtful,
        ready,
    };

    Kind kind;
    /// Whole sentences, for a fault or a doubt.
    QString cause;
    std::vector<Move> moves;

    [[nodiscard]] bool isFinished() const { return kind >= Kind::doubtful; }
};

/// Plays exercises through in the background. It remembers each answer by the chess alone, so that typing
/// starts no search.
class ExerciseChecks : public QObject {
    Q_OBJECT

public:
    /// Checks those that it does not know yet, in that order, in place of any that are still waiting.
    void check(const std::vector<ExerciseDraft>& exercises);
    /// For when the language has changed.
    void forget();
    [[nodiscard]] Checkup checkupOf(const ExerciseDraft& exercise) const;

    /// The same for two exercises that differ only in their words and marks.
    static QByteArray chessOf(const ExerciseDraft& exercise);

signals:
    void checked();

private:
    QHash<QByteArray, Checkup> known_;
    QByteArrayList waiting_;
    Worker worker_;
};

} // namespace classmate
