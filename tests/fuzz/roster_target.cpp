#include "core/classroom/roster_reader.h"
#include "core/progress/profiles.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/targets.h"

namespace classmate::fuzz {
namespace {

void checkNames(const QStringList& names) {
    for (const QString& name : names) {
        require(Profiles::checkedName(name) == name, "each name is fit for a profile as it is");
    }
}

} // namespace

void checkRoster(std::string_view bytes) {
    const RosterNames names = readRoster(QByteArrayView(bytes).toByteArray());
    if (!names) {
        checkCause(names.error().message);
        std::ranges::for_each(names.error().readings, checkNames);
        return;
    }
    require(!names->isEmpty() && names->size() <= mostLearners, "a list has a fair number of names");
    checkNames(*names);
    if (const auto resaved = resavedOnWindows(bytes); resaved && std::ssize(*resaved) <= largestRoster) {
        require(readRoster(QByteArray::fromStdString(*resaved)).value_or(QStringList()) == *names,
                "it reads the same in UTF-16");
    }
}

} // namespace classmate::fuzz
