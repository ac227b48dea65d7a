#include "core/files/whole_file.h"
#include "core/library/importer.h"
#include "core/storage/game_file.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/timed_application.h"
#include "tests/support/samples.h"
#include "tests/window/rig/monkey.h"
#include "tests/window/rig/window_rig.h"
#include "ui/pages/games/game_rows.h"
#include "ui/pages/games/games_page.h"

#include <QBuffer>
#include <QLineEdit>
#include <QMetaEnum>
#include <QScrollBar>
#include <QTest>

namespace classmate::bench {
namespace {

/// Copies of the games that differ in their round, so that none is a duplicate.
QByteArray manyGames(QFile& sample, int games) {
    const QByteArrayList lines = sample.readAll().split('\n');
    QByteArray text;
    for (int count = 0; count <= games;) {
        for (const QByteArray& line : lines) {
            const bool startsGame = line.startsWith("[White ");
            count += startsGame ? 1 : 0;
            text += line.startsWith("[Round ") ? QByteArray() : line + '\n';
            text += startsGame ? "[Round \"" + QByteArray::number(count) + "\"]\n" : QByteArray();
        }
    }
    return text;
}

/// Reports how long it takes until `isDone`, and gives the longest time for which the window did not answer.
double longestPause(const char* name, const std::function<void()>& act, const std::function<bool()>& isDone) {
    QElapsedTimer whole;
    whole.start();
    QElapsedTimer step = whole;
    act();
    qint64 longest = 0;
    for (int calmRounds = 0; calmRounds < 20; calmRounds = isDone() ? calmRounds + 1 : 0) {
        QCoreApplication::processEvents();
        longest = std::max(longest, step.nsecsElapsed());
        QTest::qSleep(1);
        step.start();
    }
    report(QString::asprintf("  %s: %lld ms, with a longest pause of %.0f ms", name, whole.elapsed(),
                             static_cast<double>(longest) / 1e6));
    return static_cast<double>(longest) / 1e6;
}

} // namespace

Verdict benchLibrary(const Options& options) {
    QFile sample(test::sharedPath("lichess/games.pgn"));
    if (!sample.open(QIODevice::ReadOnly)) {
        return skip("../shared/data/lichess/games.pgn is absent");
    }
    const int games = options.games.value_or(100'000);
    test::WindowRig rig;
    if (!writeAtomically(rig.path("many.pgn"), manyGames(sample, games))) {
        return skip("there is no room for the file");
    }
    rig.press("gamesPage");
    LibraryActivity& library = rig.session().library();
    auto& rows = rig.find<GameRows>();
    const auto isListed = [&] { return library.isUpToDate() && !library.imports().progress(); };
    std::vector<double> pauses{
        longestPause("import", [&] { rig.session().go(ToFile{rig.path("many.pgn")}); }, isListed)};
    const int listed = rows.rowCount();
    report(QString("  %1 games are listed").arg(listed));
    pauses.push_back(longestPause("open the page", [&] { rig.press("gamesPage"); }, isListed));
    pauses.push_back(longestPause("sort by name", [&] { rig.choose("order", "By Black"); }, isListed));
    pauses.push_back(longestPause("filter by opening", [&] { rig.choose("opening", "Italian"); }, isListed));
    pauses.push_back(longestPause("take the filter off", [&] { rig.choose("opening", "Any"); }, isListed));
    int jumps = 0;
    const auto jump = [&] {
        rows.verticalScrollBar()->setValue(++jumps * 7'919 % listed);
        return jumps >= 80;
    };
    pauses.push_back(longestPause("scroll to 100 far places", [] {}, jump));
    const auto pressKeys = [&] {
        rows.setFocus();
        for (const Qt::Key key :
             {Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Up, Qt::Key_End, Qt::Key_PageDown}) {
            jump();
            rig.key(key);
        }
    };
    pauses.push_back(longestPause("five keys, each after a far scroll", pressKeys, isListed));
    rig.clickAt(rig.find<QLineEdit>("searchPlayer"), {20, 15});
    pauses.push_back(longestPause("search", [&] { rig.typeText("z"); }, isListed));
    return check(listed >= games && std::ranges::max(pauses) <= 50,
                 "the window never pauses for more than 50 ms");
}

Verdict benchPauses(const Options& options) {
    QFile sample(test::sharedPath("lichess/games.pgn"));
    if (!sample.open(QIODevice::ReadOnly)) {
        return skip("../shared/data/lichess/games.pgn is absent");
    }
    const QTemporaryDir data;
    const QTemporaryDir desk;
    {
        QByteArray games = manyGames(sample, options.games.value_or(100'000));
        QBuffer source(&games);
        source.open(QIODevice::ReadOnly);
        Library library{DataFolder(data.path())};
        report(QString("  %1 games are in the library").arg(importGames(library, source, "Many").added));
    }
    std::multimap<double, QString, std::greater<>> pauses;
    int events = 0;
    int tooLong = 0;
    test::Monkey monkey(data.path(), desk.path(), 1);
    TimedApplication::listen([&](const QString& receiver, QEvent::Type type, double milliseconds) {
        ++events;
        tooLong += milliseconds > (type == QEvent::LanguageChange ? 200 : 50) ? 1 : 0;
        if (milliseconds > 10) {
            pauses.emplace(
                milliseconds,
                QString("%1 to %2").arg(QMetaEnum::fromType<QEvent::Type>().valueToKey(type), receiver));
        }
    });
    for (int gesture = 0; gesture < options.sample.value_or(10'000); ++gesture) {
        monkey.act();
    }
    TimedApplication::listen({});
    QSet<QString> named;
    for (const auto& [milliseconds, cause] : pauses) {
        if (named.size() < 12 && !named.contains(cause)) {
            named << cause;
            report(QString::asprintf("  %.0f ms: ", milliseconds) + cause);
        }
    }
    report(QString("  of %1 events, %2 took over 10 ms, and %3 too long")
               .arg(events)
               .arg(pauses.size())
               .arg(tooLong));
    return check(tooLong == 0,
                 "no event holds the window for more than 50 ms, or 200 to change the language");
}

} // namespace classmate::bench
