#pragma once

#include "core/activities/worker.h"
#include "core/library/game_search.h"
#include "core/standings/class_mistakes.h"

namespace classmate {

/// One learner's games and mistakes, for their teacher. It only reads, and the current profile stays as it
/// is.
class LearnerVisit : public QObject {
    Q_OBJECT

public:
    struct ListedGame {
        /// What the learner's record knows it by.
        QString key;
        GameEntry entry;
    };

    static constexpr int mostGames = 200;
    static constexpr std::size_t mostMistakes = 12;

    LearnerVisit(DataFolder folder, const Profiles& profiles)
        : folder_(std::move(folder)), profiles_(profiles) {}

    void begin(const Profile& learner);
    /// Passes on why a game that was asked for has not opened, in whole sentences.
    void refuse(const QString& message) { emit refused(message); }

    [[nodiscard]] const Profile& learner() const { return learner_; }
    /// The latest first, as with the games.
    [[nodiscard]] const std::vector<ClassMistake>& mistakes() const { return mistakes_; }
    [[nodiscard]] const std::vector<ListedGame>& games() const { return games_; }
    /// False while the games are being looked for.
    [[nodiscard]] bool isListed() const { return isListed_; }
    /// Why they could not be listed, as a cause. Empty if they could.
    [[nodiscard]] const QString& failure() const { return failure_; }

signals:
    void begun();
    void listed();
    void refused(const QString& message);

private:
    DataFolder folder_;
    const Profiles& profiles_;
    Profile learner_;
    std::vector<ClassMistake> mistakes_;
    std::vector<ListedGame> games_;
    bool isListed_ = false;
    QString failure_;
    Worker lister_;
};

} // namespace classmate
