#pragma once

#include "core/coach/assessment.h"
#include "core/tactics/ideas.h"

namespace classmate {

/// What the coach has to say about a move.
struct Comment {
    enum class Kind : std::uint8_t {
        /// The assessment has the reason.
        fault,
        /// The assessment has the proof.
        gain,
        answersThreat,
        followsIdea,
        risksStalemate,
        /// A good move about which there is no more to say.
        sound,
    };

    Kind kind;
    Assessment assessment;
    /// The rule of thumb that the move follows or breaks.
    std::optional<Idea> idea;
};

/// All that can be said of a move, whoever listens and whatever has been said before.
std::optional<Comment> commentOn(const Assessment& assessment);

} // namespace classmate
