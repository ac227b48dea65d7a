#include "core/library/analysis_store.h"
#include "tests/analysis/analysis_rig.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace classmate::test {

class OutsideEnginesTest : public QObject {
    Q_OBJECT

    static void use(const AnalysisRig& rig, QString Preferences::* job, const OutsideEngine& engine) {
        rig.session().settings().change([&](Preferences& preferences) {
            preferences.engines["Other"] = engine;
            preferences.*job = "Other";
        });
    }

private slots:
    void itsLineGetsTheCoachsReason() {
        const AnalysisRig rig;
        use(rig, &Preferences::analysisEngine, {MOCK_ENGINE});
        const auto rows = rig.finalRows();
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(rows[0].line.score, Score::centipawns(25));
        QVERIFY(!rows[0].comment.value().ideas.empty() && rows[0].chance > 0.1);
    }

    void aFaultIsToldAndOurEngineGoesOn_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<OpponentFailure::Kind>("kind");
        QTest::newRow("crash") << "crashes" << OpponentFailure::Kind::crashed;
        QTest::newRow("silence") << "freezes" << OpponentFailure::Kind::silent;
        QTest::newRow("no line that is legal") << "" << OpponentFailure::Kind::notAnEngine;
    }

    void aFaultIsToldAndOurEngineGoesOn() {
        QFETCH(const QString, fault);
        QFETCH(const OpponentFailure::Kind, kind);
        const AnalysisRig rig;
        rig.board().lines().setLimits({.depth = 4, .time = std::chrono::milliseconds(100)});
        rig.enter("d4");
        use(rig, &Preferences::analysisEngine, {MOCK_ENGINE, fault});
        QVERIFY(rig.finalRows().empty());
        QCOMPARE(rig.board().lines().failure().value().kind, kind);
        rig.board().setShowsPlan(true);
        QVERIFY(!rig.board().notice().explanation.sentence.contains("looking for a plan"));
        rig.session().settings().set(&Preferences::analysisEngine, {});
        QVERIFY(!rig.finalRows().empty() && !rig.board().lines().failure());
    }

    void aFailedReviewIsMadeUpForByOurEngine() {
        const AnalysisRig rig;
        use(rig, &Preferences::reviewEngine, {MOCK_ENGINE, "crashes"});
        rig.session().go(Page::games);
        rig.openPasted("1. f3 e5 2. g4 Qh4# 0-1");
        const GameAnalysis& analysis = rig.review().analysis();
        QVERIFY(waitUntil([&] { return analysis.failure().has_value(); }));
        QCOMPARE(analysis.state(), GameAnalysis::State::cancelled);
        rig.session().settings().set(&Preferences::reviewEngine, {});
        QVERIFY(waitUntil([&] { return analysis.moves().size() == 4; }));
    }

    void stockfishsReviewIsKeptApartFromOurs() {
        const QString stockfish = peerProgram("stockfish");
        if (stockfish.isEmpty()) {
            QSKIP("Stockfish is not installed.");
        }
        const AnalysisRig rig;
        use(rig, &Preferences::reviewEngine, {stockfish});
        rig.session().go(Page::games);
        rig.openPasted("1. f3 e5 2. g4 Qh4# 0-1");
        GameAnalysis& analysis = rig.review().analysis();
        require([&] { return analysis.state() == GameAnalysis::State::done; });
        QCOMPARE(analysis.moves()[2].reason, Reason::allowsMate);
        QVERIFY(!loadAnalysis(Library(DataFolder(rig.path())).index(), historyOf("f3 e5 g4 Qh4")));

        analysis.start();
        require([&] { return analysis.state() == GameAnalysis::State::done; });
        QVERIFY2(analysis.percentDone() == 0, "It was not searched again.");
    }
};

CLASSMATE_SUITE(OutsideEnginesTest)

} // namespace classmate::test

#include "outside_engines_test.moc"
