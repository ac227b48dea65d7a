#include "core/uci/analyst.h"

#include "core/engine/table_search.h"

namespace classmate {
namespace {

/// An annotator may let a side pass, which few engines can read.
History sinceLastPass(const History& history) {
    History since(history.start());
    for (const Move move : history.moves()) {
        move.isNull() ? void(since = History(since.current().after(move))) : since.play(move);
    }
    return since;
}

} // namespace

Analyst::Analyst(const OutsideEngine& outside) : outside_(outside) {
    if (outside.path.isEmpty()) {
        own_.emplace();
        return;
    }
    // A rating is for playing against. Scores should be as true as the engine can make them.
    OutsideEngine atFullStrength = outside;
    atFullStrength.options.remove("UCI_LimitStrength");
    external_ = std::make_unique<ExternalEngine>(programOf(atFullStrength));
}

Readiness Analyst::prepare(const std::stop_token& stop, const ExternalEngine::LoadListener& onLoading) {
    return external_ ? external_->prepare(stop, onLoading) : Readiness();
}

tl::expected<SearchReport, OpponentFailure> Analyst::analyse(const History& history,
                                                             const SearchLimits& limits,
                                                             const std::stop_token& stop,
                                                             const ExternalEngine::Listener& onProgress) {
    if (own_) {
        return searchWithTables(*own_, history, limits, stop, onProgress);
    }
    auto report = external_->analyse(sinceLastPass(history), limits, stop, onProgress);
    if (report && report->lines.empty() && !stop.stop_requested()) {
        return failure(OpponentFailure::Kind::notAnEngine, outside_.path.toStdString());
    }
    return report;
}

} // namespace classmate
