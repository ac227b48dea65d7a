#pragma once

#include "core/activities/explorer/library_watch.h"
#include "core/library/game_entries.h"

namespace classmate {

/// What was played from a position in the library's games, or else what people would play there.
class ExplorerActivity : public QObject {
    Q_OBJECT

public:
    struct LikelyMove {
        Move move;
        /// From 0 to 1.
        double chance;
    };

    struct Answer {
        Position position = Position::initial();
        GameScope scope;
        Exploration found;
        /// Only if no game goes on from the position. The likeliest first.
        std::vector<LikelyMove> estimate;
        /// Why the games could not be searched.
        QString failure;
    };

    /// The ratings that the model of human play knows.
    static constexpr int lowestRating = 600;
    static constexpr int highestRating = 2400;
    static constexpr int ratingStep = 100;

    ExplorerActivity(const DataFolder& folder, const Profiles& profiles);

    /// The moves that led there only inform the estimate.
    void setPosition(const History& history);
    void setScope(const GameScope& scope);
    /// For a page on which the learner has that side. A collection or the whole library stays chosen.
    void followSide(Color side);
    void setRating(int rating);

    /// It answers only while this is active, which `ExplorerCard` sees to.
    [[nodiscard]] LibraryWatch& watch() { return watch_; }
    [[nodiscard]] const GameScope& scope() const { return scope_; }
    /// The learner's strength, until another is chosen.
    [[nodiscard]] int rating() const;
    /// Their names as they are stored.
    [[nodiscard]] const QStringList& collections() const { return collections_; }
    /// The last one. It stays until the next is ready, so that nothing flickers.
    [[nodiscard]] const Answer& answer() const { return answer_; }
    /// Whether the answer is about the present position.
    [[nodiscard]] bool isAtPosition() const { return answer_.position.repeats(history_.current()); }
    /// Whether no other answer is on its way.
    [[nodiscard]] bool isUpToDate() const { return isAnswered_ && !watch_.isLooking(); }
    /// Of one of the answer's visits. Valid until the next call.
    [[nodiscard]] const GameEntry& entryAt(int visit) const;

signals:
    void changed();

private:
    void ask();
    void receive(Answer answer, const QStringList& collections);

    const Profiles& profiles_;
    LibraryWatch watch_;
    History history_;
    GameScope scope_ = GameScope::ownAs(Color::white);
    std::optional<int> chosenRating_;
    QStringList collections_;
    Answer answer_;
    bool isAnswered_ = false;
    mutable GameEntries entries_;
    /// Only the jobs use it.
    PositionIndex positions_;
    Worker searcher_;
};

} // namespace classmate
