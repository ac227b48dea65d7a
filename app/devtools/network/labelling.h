#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <cstdint>

namespace classmate::devtools {

struct LabellingOptions {
    /// A UCI engine that has the option MultiPV.
    QString teacher;
    QString samplesFile;
    std::uint64_t count = 0;
    std::uint64_t seed = 0;
};

/// Has the teacher search a few moves of each position at depth 1, and writes down where its lines end. Its
/// score for a line is its evaluation of that last position, so one tiny search labels several at rest.
tl::expected<void, QString> labelPositions(const LabellingOptions& options);

} // namespace classmate::devtools
