#include "core/human/sight.h"

#include "core/human/scene.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"

namespace classmate::human {

Sight::Sight(const History& history) {
    const Position& position = history.current();
    const MoveList legal = legalMoves(position);
    moves_.assign(legal.begin(), legal.end());
    std::vector<int> outcomes(moves_.size());
    std::ranges::transform(moves_, outcomes.begin(),
                           [&](Move move) { return -settledLead(position.after(move)); });
    const Tension tension{hazardsOf(position), hazardsAfterPassing(position),
                          materialLead(position.board(), position.sideToMove()),
                          outcomes.empty() ? 0 : std::ranges::max(outcomes)};
    const bool hasPast = history.lastMove().has_value();

    addPositionCues(cues_, position, tension);
    if (hasPast) {
        addLastMoveCue(cues_, history);
    }
    ends_.push_back(static_cast<std::uint32_t>(cues_.size()));
    for (std::size_t index = 0; index < moves_.size(); ++index) {
        const Scene scene(position, moves_[index]);
        addMoveCues(cues_, scene);
        addDangerCues(cues_, scene, tension, outcomes[index]);
        if (hasPast) {
            addMemoryCues(cues_, scene, history);
        }
        ends_.push_back(static_cast<std::uint32_t>(cues_.size()));
    }
    cues_.shrink_to_fit();
}

} // namespace classmate::human
