#pragma once

#include "core/coach/assessment.h"
#include "core/coach/story.h"
#include "core/coach/upshot.h"
#include "core/tactics/ideas.h"

namespace classmate {

/// What the coach has to say about a move.
struct Comment {
    enum class Kind : std::uint8_t {
        /// The assessment has the reason.
        fault,
        /// The assessment has the proof.
        gain,
        followsIdea,
        risksStalemate,
        /// No fault, and no honest reason to give for it.
        sound,
    };
    /// How the move stands among players of the learner's rating.
    enum class Rarity : std::uint8_t { ordinary, commonMistake, hardToFind, rareFind };

    Kind kind;
    Assessment assessment;
    /// What the move does, the most telling first. A quiet fault starts with what it spoils, and a fault with
    /// a proof has nothing else.
    std::vector<Idea> ideas;
    /// For a fault, what the better move does.
    std::vector<Idea> bestIdeas;
    /// For a fault, what the other side makes of it. It starts after the move.
    std::optional<Story> answer;
    /// For a fault, how the better move goes on.
    std::optional<Story> better;
    /// For a fault with no proof, beyond the moves that are told.
    Upshots upshots;
    Rarity rarity = Rarity::ordinary;

    /// For a fault: whether there is something to point at. A rule of thumb is not enough.
    [[nodiscard]] bool hasCause() const;
};

/// All that can be said of a move, whatever has been said before. Nothing for a pass. It makes a few short
/// searches, which take up to a tenth of a second. Without a rating, every move is ordinary.
std::optional<Comment> commentOn(const Assessment& assessment, std::optional<int> rating = std::nullopt);

} // namespace classmate
