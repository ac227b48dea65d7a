#pragma once

#include <QString>

#include <tl/expected.hpp>

#include <cstdint>
#include <ostream>

namespace classmate::devtools {

struct TrainingOptions {
    QString samplesFile;
    QString weightsFile;
    int epochs = 0;
    std::uint64_t seed = 0;
    std::size_t batchSize = 8192;
};

/// Fits the engine's network to all but the last hundredth of the samples, and logs its loss on those.
tl::expected<void, QString> trainNetwork(const TrainingOptions& options, std::ostream& log);

} // namespace classmate::devtools
