#include "core/human/sight.h"

#include "core/human/scene.h"
#include "core/rules/legal_moves.h"

namespace classmate::human {

Sight::Sight(const History& history, Engine& engine, const std::stop_token& stop) {
    const Position& position = history.current();
    const MoveList legal = legalMoves(position);
    moves_.assign(legal.begin(), legal.end());
    const Survey survey(position, moves_);
    const Glances glances = glanceAt(engine, history, moves_, stop);

    addPositionCues(cues_, position, survey);
    addSoundMovesCue(cues_, glances);
    addLastMovesCues(cues_, history);
    ends_.push_back(static_cast<std::uint32_t>(cues_.size()));
    for (std::size_t index = 0; index < moves_.size(); ++index) {
        const Scene scene(position, moves_[index]);
        addMoveCues(cues_, scene);
        addPawnCues(cues_, scene, survey);
        addPlanCues(cues_, scene, survey);
        addDangerCues(cues_, scene, survey, survey.outcomes[index]);
        addGlanceCues(cues_, scene, glances, index);
        addMemoryCues(cues_, scene, history);
        ends_.push_back(static_cast<std::uint32_t>(cues_.size()));
        measures_.push_back(measuresOf(glances, index));
        scores_.push_back(glances.ofMoves[index].scores.back());
    }
    cues_.shrink_to_fit();
}

} // namespace classmate::human
