#include "core/problems/epd.h"
#include "core/problems/problem_list.h"
#include "core/text/plain_text.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/targets.h"

namespace classmate::fuzz {
namespace {

void checkDepth(std::optional<int> depth, int least) {
    require(!depth || (*depth >= least && *depth <= solver::maxDepth), "a depth is one that can be solved");
}

ProblemList problemsIn(std::string_view bytes) {
    MemoryFile file(bytes);
    return readProblemList(file);
}

bool isSameTask(const Task& one, const Task& other) {
    return one.position == other.position && codeOf(one.job) == codeOf(other.job) &&
           one.depth == other.depth && one.title == other.title;
}

} // namespace

void checkEpd(std::string_view bytes) {
    const auto record = readEpd({1, trimmed(takeLine(bytes))});
    if (!record) {
        checkRefusal(record.error(), {});
        return;
    }
    checkPosition(record->position, Scrutiny::solvable);
    checkDepth(claimOf(*record).depth, 0);
    const std::string written = toEpd(*record);
    const auto again = readEpd({1, written});
    require(again && toEpd(*again) == written, "a record reads back");
    require(again->position.repeats(record->position) && claimOf(*again) == claimOf(*record) &&
                again->id() == record->id(),
            "a written record says the same");
}

void checkChest(std::string_view bytes) {
    const ProblemList list = problemsIn(bytes);
    for (const Task& task : list.tasks) {
        checkPosition(task.position, Scrutiny::solvable);
        checkDepth(task.depth, 1);
    }
    require(list.fault.has_value() == (list.faults > 0), "the first fault is kept");
    if (list.fault) {
        checkRefusal(*list.fault, bytes);
    }
    if (const auto resaved = resavedOnWindows(bytes)) {
        const ProblemList again = problemsIn(*resaved);
        require(again.faults == list.faults && std::ranges::equal(again.tasks, list.tasks, isSameTask),
                "the encoding does not matter");
    }
}

} // namespace classmate::fuzz
