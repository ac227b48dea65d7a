#include "core/activities/analysis/line_words.h"
#include "core/wording/candidates.h"
#include "tests/analysis/analysis_rig.h"
#include "tests/support/suite.h"

namespace classmate::test {

class LinesTest : public QObject {
    Q_OBJECT

private slots:
    void eachLineHasItsReasonAndItsChance() {
        const AnalysisRig rig;
        rig.analyse({}, positionOf("r3k3/8/8/3N4/8/8/4PPPP/4K3 w"));
        const auto rows = rig.finalRows();
        QVERIFY(rows.size() >= 3);
        QCOMPARE(rows[0].line.moves.front(), moveOf(rig.review().shownPosition(), "Nc7+"));
        QCOMPARE(briefReasonOf(rows[0].comment.value()), "Wins a rook · A fork");
        QCOMPARE(rows[1].comment.value().kind, Comment::Kind::fault);
        QVERIFY(rows[0].line.score > rows[1].line.score && rows[1].line.score >= rows[2].line.score);
        QVERIFY(rows[0].chance.value() > rows[1].chance.value());
        QVERIFY(rows[0].tone != rows[1].tone && rows[1].tone != rows[2].tone);
        QVERIFY2(rig.board().notice().explanation.text().contains("fork"), "A bare position shows its plan.");
    }

    void theLearnerChoosesHowManyLines_data() {
        QTest::addColumn<int>("count");
        QTest::newRow("off") << 0;
        QTest::newRow("one") << 1;
        QTest::newRow("five") << 5;
    }

    void theLearnerChoosesHowManyLines() {
        QFETCH(const int, count);
        const AnalysisRig rig;
        rig.session().settings().set(&Preferences::lineCount, count);
        QCOMPARE(std::ssize(rig.finalRows()), count);
    }

    void aNaturalMoveThatLosesIsPointedOut() {
        const AnalysisRig rig;
        rig.analyse("e4 e5 Bc4 Nc6 Qh5");
        const auto rows = rig.finalRows();
        const auto trap = std::ranges::find_if(rows, &AnalysisBoard::Row::isTrap);
        QVERIFY(trap != rows.end());
        QCOMPARE(trap->line.moves.front(), moveOf(rig.review().shownPosition(), "Nf6"));
        QCOMPARE(briefReasonOf(trap->comment.value()), "That would allow checkmate in 1 move");

        rig.analyse("e4");
        QCOMPARE(std::ranges::count_if(rig.finalRows(), &AnalysisBoard::Row::isTrap), 0);
    }

    void aLineWithNoReasonIsComparedWithTheBest() {
        const AnalysisRig rig;
        auto rows = rig.finalRows();
        rows[0].comment.reset();
        QCOMPARE(reasonOfRow(rows, 0), "The best move that the engine has found");
        rows[1].comment.value().kind = Comment::Kind::sound;
        for (const auto& [loss, words] : {std::pair(10, "About as good as the best move"),
                                          {60, "A little weaker than the best move"},
                                          {300, "Weaker than the best move"}}) {
            rows[1].line.score = rows[0].line.score - loss;
            QCOMPARE(reasonOfRow(rows, 1), words);
        }
    }

    void thePlanShowsOnlyItsOwnArrows() {
        const AnalysisRig rig;
        rig.analyse("e4 e5 Nf3 Nc6");
        rig.board().setShowsPlan(true);
        QVERIFY(rig.finalRows().size() >= 3);
        const Marks marks = rig.board().notice().explanation.marks;
        QVERIFY(!marks.empty() && std::ranges::all_of(marks, [](const Mark& mark) { return mark.step > 0; }));
    }

    void aLineIsAddedAsOneChange() {
        const AnalysisRig rig;
        rig.enter("e4 e5");
        rig.review().back();
        const History sicilian = historyOf("e4 c5 Nf3 d6");
        rig.board().addLine({.moves = {sicilian.moves().begin() + 1, sicilian.moves().end()}});
        QVERIFY(rig.isAt("e4 c5"));
        QCOMPARE(rig.gamesWith("1. e4 e5 (1... c5 2. Nf3 d6)"), 1);
        rig.review().editor().undo();
        QCOMPARE(rig.gamesWith("c5"), 0);
    }

    void aLineNeverLengthensAGameThatWasPlayed() {
        const AnalysisRig rig;
        rig.session().go(Page::games);
        rig.openPasted("1. e4 e5 1-0");
        rig.review().forward();
        const History longer = historyOf("e4 e5 Nf3 Nc6");
        rig.board().addLine({.moves = {longer.moves().begin() + 1, longer.moves().end()}});
        QVERIFY(rig.isAt("e4 e5"));
        QCOMPARE(rig.review().game().mainLine().size(), 2U);
        QCOMPARE(rig.gamesWith("2. Nf3 Nc6)"), 1);
    }

    void nothingSearchesUnwatchedAndAFinishedSearchIsNotRepeated() {
        const AnalysisRig rig;
        rig.enter("d4");
        QVERIFY(!rig.board().isThinking());
        QCOMPARE(rig.review().analysis().state(), GameAnalysis::State::cancelled);
        rig.watch();
        QVERIFY(rig.board().isThinking());
        rig.watch(false);
        QVERIFY(!rig.board().isThinking());

        QCOMPARE(rig.finalRows().size(), 3U);
        QCOMPARE(rig.board().lines().depth(), 8);
        rig.watch(false);
        rig.watch();
        QVERIFY(!rig.board().isThinking());
        QCOMPARE(rig.board().rows().size(), 3U);
    }

    void theLinesKeepQuietWhileTheLearnerTriesAgain() {
        const AnalysisRig rig;
        rig.session().go(Page::games);
        rig.openPasted("1. f3 e5 2. g4 Qh4# 0-1");
        require([&] { return rig.review().analysis().state() == GameAnalysis::State::done; });
        rig.session().go(Page::analyse);
        rig.review().goToPly(1);
        QVERIFY(!rig.finalRows().empty());
        rig.review().retries().start(2);
        QVERIFY(!rig.board().showsLines() && rig.finalRows().empty());
        rig.review().goToPly(3);
        QVERIFY2(rig.finalRows().empty(), "The game is over.");
    }
};

CLASSMATE_SUITE(LinesTest)

} // namespace classmate::test

#include "lines_test.moc"
