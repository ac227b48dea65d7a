#pragma once

#include "core/coach/comment.h"
#include "core/coach/learner.h"

namespace classmate {

/// Decides what is worth saying to one player in one game. It lets pass what is too fine for them, does
/// not repeat itself, and does not scold when the game is lost. It forgets what a take-back undoes.
class Coach {
public:
    /// For each search, of which a move needs up to five.
    static constexpr std::uint64_t nodes = 40'000;

    explicit Coach(Learner learner) : learner_(learner) {}

    std::optional<Comment> comment(const Searches& searches, const History& before, Move move);

    /// The other side's threat, for the player who is to move.
    std::optional<Tactic> warning(const Searches& searches, const History& history);

private:
    /// What makes two remarks the same.
    struct Topic {
        enum class Kind : std::uint8_t { loss, miss, missedMate, gain, mate, threat, idea };

        Kind kind;
        /// The square that it turns on, or the idea.
        int subject = 0;

        bool operator==(const Topic&) const = default;
    };

    [[nodiscard]] bool suitsLearner(const Comment& comment) const;
    [[nodiscard]] bool answersThreat(const Assessment& assessment, std::size_t ply) const;
    [[nodiscard]] bool wasSaid(Topic topic, std::size_t sincePly) const;
    static std::optional<Topic> topicOf(const Comment& comment);
    /// False if it would be a repetition.
    bool mention(Topic topic, std::size_t ply);

    Learner learner_;
    std::vector<std::pair<std::size_t, Topic>> said_;
};

} // namespace classmate
