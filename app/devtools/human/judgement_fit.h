#pragma once

#include "app/devtools/human/corpus.h"
#include "core/human/judgement.h"

#include <ostream>

namespace classmate::fitting {

/// Fits to the intuition and the engine that are built in.
human::Judgement fitJudgement(const Corpus& corpus, std::ostream& progress);

} // namespace classmate::fitting
