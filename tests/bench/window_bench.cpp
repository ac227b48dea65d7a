#include "core/uci/external_engine.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/chess.h"
#include "tests/support/programs.h"
#include "tests/window/rig/window_rig.h"
#include "ui/pages/analysis/line_rows.h"

#include <QTest>

#include <ctime>

namespace classmate::bench {
namespace {

double millisecondsFor(const std::function<void()>& job) {
    QElapsedTimer timer;
    timer.start();
    job();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Reports the median and the worst, and gives the worst.
double summarize(const char* name, std::vector<double> times) {
    std::ranges::sort(times);
    report(QString::asprintf("  %s: median %.2f ms, worst %.2f ms of %zu", name, times[times.size() / 2],
                             times.back(), times.size()));
    return times.back();
}

} // namespace

Verdict benchDrag(const Options& /*options*/) {
    const auto framesOf = [](QWidget& window, QPoint from, const std::function<void()>& afterMove) {
        std::vector<double> times;
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
        QCoreApplication::processEvents();
        for (int frame = 1; frame <= 200; ++frame) {
            times.push_back(millisecondsFor([&] {
                QTest::mouseMove(window.windowHandle(), from + QPoint(frame * 2, -frame * 3));
                afterMove();
                QCoreApplication::processEvents();
            }));
        }
        return times;
    };
    test::WindowRig rig;
    rig.window().resize(1920, 1080);
    rig.startForTwo("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1");
    rig.press("safety");
    QTest::qWait(500);
    const BoardWidget& board = rig.board();
    const QPoint knight = board.mapTo(&rig.window(), board.squares().centerOf("c3"_sq).toPoint());
    const double worst = summarize("a knight, with Safety on", framesOf(rig.window(), knight, [] {}));
    const bool wasCarried = board.selected() == "c3"_sq;

    QWidget bare;
    bare.resize(board.size());
    bare.show();
    QTest::qWait(100);
    summarize("an empty widget of the board's size", framesOf(bare, {10, 700}, [&bare] { bare.update(); }));
    return check(wasCarried && worst < 4, "every frame in under 4 ms");
}

Verdict benchAnswering(const Options& /*options*/) {
    test::WindowRig rig;
    rig.press("info");
    const auto timesOf = [&rig](const std::function<void()>& act) {
        std::vector<double> times;
        for (int round = 0; round < 10; ++round) {
            rig.restart();
            rig.startGame({.players = {{std::nullopt, OpponentSpec::level(highestLevel)}}});
            rig.type("e4");
            QTest::qWait(50);
            times.push_back(rig.session().play().computer().isThinking() ? millisecondsFor(act) : qInf());
        }
        return times;
    };
    const auto pressing = [&rig](const char* button) {
        return [&rig, button] {
            rig.press(button);
            rig.window().repaint();
        };
    };
    const double undo = summarize("Undo, saved and painted", timesOf(pressing("undo")));
    const double reset = summarize("Reset, painted", timesOf(pressing("reset")));
    const double exit = summarize("Exit, every thread ended", timesOf([&rig] { rig.exit(); }));
    return check(std::max({undo, reset, exit}) <= 100,
                 "each within 100 ms, with level 12 and Info both searching");
}

Verdict benchCoach(const Options& /*options*/) {
    test::WindowRig rig;
    std::vector<double> times;
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        const auto person = makeOpponent(OpponentSpec::level(4), seed);
        rig.startGame({});
        while (!rig.record().outcome() && rig.plies() < 80) {
            const Move move = person->choose(rig.record().history(), std::nullopt, {}).value().move;
            times.push_back(millisecondsFor([&] {
                rig.board().tryMove({move.from(), move.to(), move.promotion()});
                while (rig.session().coach().owesComment()) {
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                }
            }));
            if (!rig.waitForPersonsTurn()) {
                return check(false, "the computer replies");
            }
        }
    }
    return check(summarize("move to comment, against level 3", times) <= 300, "every comment within 300 ms");
}

Verdict benchLines(const Options& /*options*/) {
    const History game =
        test::historyOf("e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 "
                        "cxb5 Bxb5 Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8");
    test::WindowRig rig;
    rig.session().go(Page::analyse);
    const auto& rows = rig.find<LineRows>();
    const auto waitFor = [](const std::function<bool()>& isShown) {
        while (!isShown()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
    };
    std::vector<double> lines;
    std::vector<double> work;
    std::vector<double> reasons;
    for (const Move move : game.moves()) {
        const std::clock_t before = std::clock();
        lines.push_back(millisecondsFor([&] {
            rig.board().tryMove({move.from(), move.to()});
            waitFor([&] { return rows.rowCount() > 0; });
        }));
        work.push_back(1e3 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
        reasons.push_back(lines.back() +
                          millisecondsFor([&] { waitFor([&] { return !rows.explainRow(0).isEmpty(); }); }));
    }
    rig.exit();
    const double worst = summarize("move to the first line, saved and painted", lines);
    summarize("the processor time of all threads until then", work);
    summarize("move to its reason", reasons);

    if (const QString path = test::peerProgram("stockfish"); !path.isEmpty()) {
        ExternalEngine stockfish(path);
        std::vector<double> times;
        History history;
        for (const Move move : stockfish.prepare({}) ? game.moves() : std::span<const Move>()) {
            history.play(move);
            times.push_back(millisecondsFor([&] { stockfish.analyse(history, {.depth = 1, .lines = 3}); }));
        }
        if (!times.empty()) {
            summarize("stockfish's first info lines, once loaded and with no window", times);
        }
    }
    return check(worst <= 200, "every first line within 200 ms");
}

} // namespace classmate::bench
