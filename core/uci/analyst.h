#pragma once

#include "core/engine/engine.h"
#include "core/uci/external_engine.h"

namespace classmate {

/// Searches with our own engine, or with an outside one at its full strength. Create, use and destroy it on
/// one thread.
class Analyst {
public:
    /// An engine with no path means our own.
    explicit Analyst(const OutsideEngine& outside);

    [[nodiscard]] bool is(const OutsideEngine& outside) const { return outside_ == outside; }

    /// `onLoading` is called only if an outside engine has yet to load.
    Readiness prepare(const std::stop_token& stop, const ExternalEngine::LoadListener& onLoading = {});
    /// There must be a legal move. Unless it is stopped, the report has a line.
    tl::expected<SearchReport, OpponentFailure> analyse(const History& history, const SearchLimits& limits,
                                                        const std::stop_token& stop,
                                                        const ExternalEngine::Listener& onProgress = {});

private:
    OutsideEngine outside_;
    std::optional<Engine> own_;
    std::unique_ptr<ExternalEngine> external_;
};

} // namespace classmate
