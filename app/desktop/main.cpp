#include "app/desktop/arguments.h"
#include "app/desktop/exit_signals.h"
#include "app/desktop/single_copy.h"
#include "core/activities/roster/reception.h"
#include "core/course/built_in.h"
#include "core/files/ending_files.h"
#include "core/text/language.h"
#include "ui/window/window_keeper.h"

#include <QApplication>
#include <QFontDatabase>
#include <QRandomGenerator>
#include <QSessionManager>

#include <thread>

namespace classmate::desktop {
namespace {

/// With no QApplication yet, so that --help and a wrong command line need no display.
tl::expected<Arguments, int> readCommandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    useLanguage();
    return parseArguments(QCoreApplication::arguments());
}

std::vector<Destination> placesIn(const Arguments& arguments) {
    std::vector<Destination> places;
    if (arguments.position) {
        places.emplace_back(ToGameFrom{*arguments.position});
    }
    if (!arguments.file.isEmpty()) {
        places.emplace_back(ToFile{arguments.file});
    } else if (!arguments.text.isEmpty()) {
        places.emplace_back(ToText{arguments.text});
    } else if (const auto page = pageNamed(arguments.page)) {
        places.emplace_back(*page);
    }
    return places;
}

/// What the first page needs and the data folder has no part in, so that it is ready when that has opened.
void prepareFirstPage(const QString& language) {
    std::ignore = builtInCourseIn(language);
    std::ignore = QFontDatabase::families();
}

void bringForward(QWidget& window) {
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.raise();
    window.activateWindow();
}

void listenToTheSystem(const ExitSignals& ending, const SingleCopy& copy, Session& session,
                       WindowKeeper& keeper) {
    QObject::connect(&ending, &ExitSignals::saveWanted, [&session, &keeper] {
        keeper.window().rememberGeometry();
        session.saveAll();
    });
    // Not quit(), which would let the window ask a question.
    QObject::connect(&ending, &ExitSignals::exitWanted, [] { QCoreApplication::exit(); });
    QObject::connect(&copy, &SingleCopy::asked, [&session, &keeper](const Arguments& later) {
        session.reception().lead(placesIn(later));
        bringForward(keeper.window());
    });
}

/// The desktop restores a window with "classmate -session ID", which alone would open the usual data folder.
void restoreWith([[maybe_unused]] const QString& dataFolder) {
#ifndef QT_NO_SESSIONMANAGER
    QObject::connect(
        qApp, &QGuiApplication::saveStateRequest, qApp,
        [dataFolder](QSessionManager& session) {
            session.setRestartCommand(session.restartCommand() << "--data-dir" << dataFolder);
        },
        Qt::DirectConnection);
#endif
}

} // namespace
} // namespace classmate::desktop

int main(int argc, char** argv) {
    using namespace classmate;
    QCoreApplication::setApplicationName("Classmate");
    const auto arguments = desktop::readCommandLine(argc, argv);
    if (!arguments) {
        return arguments.error();
    }
    const QApplication application(argc, argv);
    desktop::SingleCopy copy(arguments->dataFolder);
    if (copy.handOver(*arguments)) {
        return 0;
    }
    const desktop::ExitSignals ending;
    cacheEndingTables();
    QApplication::setDesktopFileName("org.classmate.Classmate");
    if (!arguments->namesStyle) {
        QApplication::setStyle("Fusion");
    }
    if (!useLanguage(arguments->language)) {
        qWarning("There is no translation into \"%s\", so Classmate speaks English.",
                 qUtf8Printable(arguments->language));
    }
    const std::jthread preparing(desktop::prepareFirstPage, currentLanguage());
    Session session(arguments->dataFolder, {.seed = QRandomGenerator::system()->generate64()});
    session.sitting().begin(arguments->language);
    session.reception().open(desktop::placesIn(*arguments));
    WindowKeeper keeper(session);
    MainWindow& window = keeper.window();
    desktop::restoreWith(arguments->dataFolder);
    desktop::listenToTheSystem(ending, copy, session, keeper);
    window.show();
    // Without a window manager nothing else would, and the shortcuts need an active window.
    window.activateWindow();
    return QApplication::exec();
}
