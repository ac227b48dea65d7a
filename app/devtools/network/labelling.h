#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <cstdint>

namespace classmate::devtools {

struct LabellingOptions {
    /// Stockfish, or a UCI engine that answers `eval` as it does.
    QString teacher;
    QString samplesFile;
    std::uint64_t count = 0;
    std::uint64_t seed = 0;
};

/// Writes down positions of quick games with the teacher's evaluation of each.
tl::expected<void, QString> labelPositions(const LabellingOptions& options);

} // namespace classmate::devtools
