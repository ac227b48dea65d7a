#pragma once

#include "app/devtools/human/corpus.h"
#include "core/human/intuition.h"
#include "core/human/judgement.h"

#include <ostream>

namespace classmate::fitting {

struct Schedule {
    int epochs = 2;
    float rate = 0.004F;
    float decay = 0.05F;
    float softening = 0.05F;
};

/// Learns from the corpus's games for grounding and then for intuition, and reports on those for judgement.
human::Intuition fitIntuition(const Corpus& corpus, const Schedule& schedule, std::ostream& progress);

/// Fits to the intuition and the engine that are built in.
human::Judgement fitJudgement(const Corpus& corpus, std::ostream& progress);

} // namespace classmate::fitting
