#pragma once

#include "core/coach/comment.h"
#include "core/coach/learner.h"

namespace classmate {

/// Decides what is worth saying to one player in one game. It lets pass what is too fine for them, and does
/// not repeat itself. It forgets what a take-back undoes.
class Coach {
public:
    /// For one search, as in a review.
    static constexpr std::uint64_t nodes = 30'000;

    explicit Coach(Learner learner) : learner_(learner) {}

    std::optional<Comment> comment(const Searches& searches, const History& before, Move move) {
        return comment(assess(searches, before, move), before.moves().size() + 1);
    }
    /// For a move that is assessed already, and is the game's `ply`th.
    std::optional<Comment> comment(const Assessment& move, std::size_t ply);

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
    void varyIdeas(std::vector<Idea>& ideas, std::size_t ply);
    [[nodiscard]] bool wasSaid(Topic topic, std::size_t sincePly) const;
    static std::optional<Topic> topicOf(const Comment& comment);
    /// False if it would be a repetition.
    bool mention(Topic topic, std::size_t ply);

    Learner learner_;
    std::vector<std::pair<std::size_t, Topic>> said_;
};

} // namespace classmate
