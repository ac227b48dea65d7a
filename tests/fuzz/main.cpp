#include "tests/fuzz/targets.h"

#include <QString>

#include <algorithm>

/// libFuzzer owns the command line, so the environment names the target.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace classmate::fuzz;
    static const auto target =
        std::ranges::find(targets, qgetenv("CLASSMATE_FUZZ").toStdString(), &Target::name);
    if (target == targets.end()) {
        qFatal("CLASSMATE_FUZZ must name a folder of tests/data/fuzz.");
    }
    target->check({bytes, size});
    return 0;
}
