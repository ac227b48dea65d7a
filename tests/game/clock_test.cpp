#include "core/game/clock.h"
#include "tests/support/suite.h"

namespace classmate::test {

using namespace std::chrono_literals;

class ClockTest : public QObject {
    Q_OBJECT

    static Clock::Instant at(Clock::Duration time) { return Clock::Instant(time); }

private slots:
    void onlyTheRunningSideLosesTime() {
        Clock clock({{60s, 60s}}, 2s);
        clock.run(Color::white, at(10s));
        QCOMPARE(clock.remaining(Color::white, at(15s)), 55s);
        QCOMPARE(clock.remaining(Color::black, at(15s)), 60s);
        clock.finishMove(Color::white, at(20s));
        QCOMPARE(clock.remaining(Color::white, at(500s)), 52s);
    }

    void timeStopsAtZero() {
        Clock clock({{60s, 60s}}, 0s);
        clock.run(Color::black, at(0s));
        QCOMPARE(clock.remaining(Color::black, at(61s)), 0s);
    }

    void readsATimeControl() {
        QCOMPARE(TimeControl::parse("300+3"), (TimeControl{300s, 3s}));
        QCOMPARE(TimeControl::parse("600").value().text(), "600+0");
        for (const char* text : {"-", "?", "", "0", "40/9000", "60+", "60+-1"}) {
            QVERIFY2(!TimeControl::parse(text), text);
        }
    }
};

CLASSMATE_SUITE(ClockTest)

} // namespace classmate::test

#include "clock_test.moc"
