#include "core/files/ending_files.h"
#include "core/text/language.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFileInfo>

#include <map>

namespace classmate::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory factory) noexcept {
    return suites().emplace(QFileInfo(sourceFile).fileName().remove("_test.cpp"), factory).second;
}

} // namespace classmate::test

/// Usage: test-FOLDER [SUITE [Qt Test's arguments]]
int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("CLASSMATE_TEST_ON_SCREEN")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // Otherwise a failure is buried under a debugger's listing of every thread.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    // For this program and those that it starts, whatever the machine speaks.
    qputenv("LANGUAGE", "en_US");
    qputenv("XDG_CACHE_HOME", CLASSMATE_PROGRAM_DIR "/../cache");
    const QApplication application(argc, argv);
    classmate::useLanguage("en_US");
    classmate::cacheEndingTables();
    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !classmate::test::suites().contains(wanted)) {
        qCritical("There is no suite named %s.", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, factory] : classmate::test::suites()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(factory().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}
