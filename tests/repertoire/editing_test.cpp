#include "core/activities/openings/soundness.h"
#include "core/rules/legal_moves.h"
#include "core/storage/game_file.h"
#include "tests/repertoire/repertoire_rig.h"
#include "tests/support/suite.h"

namespace classmate::test {

class EditingTest : public QObject {
    Q_OBJECT

    static void accept(const Notice& notice, const QByteArray& name) {
        const auto offer = std::ranges::find_if(
            notice.offers, [&name](const Notice::Offer& each) { return name == each.name; });
        QVERIFY2(offer != notice.offers.end(), name);
        offer->accept();
    }

private slots:
    void anArrowStaysWithItsMove() {
        const RepertoireRig rig;
        rig.enter("e4 e5");
        const Marks arrow = Marks().addArrows("g1"_sq, "f3"_sq, Mark::Tone::help);
        rig.editor().setDrawing(arrow);
        rig.editor().back();
        QVERIFY(rig.editor().drawing() == Marks());
        rig.editor().forward();
        QVERIFY(rig.editor().drawing() == arrow);
        rig.editor().undo();
        QVERIFY(rig.editor().drawing() == Marks());
    }

    void movesNotesAndRemovalsAreUndoneOneByOne() {
        const RepertoireRig rig;
        rig.enter("e4 e5 Nf3");
        rig.editor().setNote("A");
        rig.editor().setNote("Attack [%e5]");
        rig.editor().back();
        rig.editor().removeMove();
        QCOMPARE(rig.stored().size(), 1);
        rig.editor().undo();
        rig.editor().goToEnd();
        QCOMPARE(rig.editor().note(), "Attack [%e5]");
        rig.editor().undo();
        QCOMPARE(rig.editor().note(), "");
        rig.editor().undo();
        QCOMPARE(plainNameOf(rig.editor().line()), "1. e4 e5");
        QCOMPARE(rig.stored().size(), 2);
        QVERIFY(rig.stored(Color::black).isEmpty());
    }

    void anotherOrderOfMovesGoesOnWithTheKnownLine() {
        const RepertoireRig rig;
        rig.enter("d4 d5 Nf3 Nf6 Bf4");
        rig.enter("d4 Nf6 Nf3 d5");
        QVERIFY(lineNotice(rig.openings()).aside.contains("Another order of moves"));
        rig.editor().forward();
        QCOMPARE(plainNameOf(rig.editor().line()), "1. d4 Nf6 2. Nf3 d5 3. Bf4");
        rig.enter("d4 d5");
        rig.editor().removeMove();
        QCOMPARE(movesAfter(rig.stored(), "d4 Nf6 Nf3 d5"), "Bf4");
    }

    void aGapIsFilledByAnsweringIt() {
        const RepertoireRig rig;
        rig.enter("e4");
        const RepertoireCheck& check = rig.openings().check();
        QVERIFY(!check.knowsGaps());
        rig.openings().setInView(true);
        QVERIFY(waitUntil([&] { return check.knowsGaps(); }));
        QCOMPARE(plainNameOf(check.gaps().at(0).line), "1. e4 e5");
        rig.editor().goTo(check.gaps().at(0).line);
        QCOMPARE(rig.stored().size(), 1);
        rig.openings().input().tryTyped("Nf3");
        QVERIFY(waitUntil([&] { return check.isDone(); }));
        QCOMPARE(movesAfter(rig.stored(), "e4 e5"), "Nf3");
        QVERIFY(std::ranges::none_of(check.gaps(),
                                     [](const Gap& gap) { return plainNameOf(gap.line) == "1. e4 e5"; }));
    }

    void aGambitIsNotUnsound() {
        const History before = historyOf("e4 c5 d4 cxd4");
        QVERIFY(!isUnsound(*commentOnOpeningMove(before, moveOf(before.current(), "c3"), {})));
    }

    void theCoachWarnsOfAnUnsoundMove() {
        const RepertoireRig rig;
        rig.paste("1. e4 e5 2. Ba6 *");
        rig.openings().setInView(true);
        const RepertoireCheck& check = rig.openings().check();
        QVERIFY(waitUntil([&] { return check.isDone(); }));
        QCOMPARE(check.faults().size(), 1);
        QVERIFY(!check.gaps().empty());
        QVERIFY(std::ranges::none_of(check.gaps(),
                                     [](const Gap& gap) { return plainNameOf(gap.line).contains("Ba6"); }));
        rig.editor().goTo(check.faults().front().line);
        QVERIFY(waitUntil([&] { return check.verdict().has_value(); }));
        const Notice warning = lineNotice(rig.openings());
        QCOMPARE(warning.kind, Notice::Kind::blunder);
        QVERIFY2(warning.explanation.text().contains("bishop"), qPrintable(warning.explanation.text()));
        accept(warning, "replaceMove");
        QVERIFY(waitUntil([&] { return check.isDone(); }));
        QVERIFY(check.faults().empty());
        QCOMPARE(rig.stored().movesFrom(historyOf("e4 e5").current()).size(), 1);
    }

    void aBadFileNamesItsCauseAndKeepsTheGoodChapters() {
        RepertoireRig rig;
        const auto import = [&rig](const QByteArray& content) {
            writeAtomically(rig.desk("study.pgn"), content);
            return rig.await(
                [&rig](RepertoireExchange& exchange) { exchange.importFile(rig.desk("study.pgn")); });
        };
        const QString told = import("[Event \"a\"]\n1. e4 e5 *\n\n[Event \"b\"]\n1. e4 Ke7 *\n");
        QVERIFY2(told.contains("2 new moves") && told.contains("study.pgn, line 5: illegal move"),
                 qPrintable(told));
        QVERIFY(import("").startsWith("No new moves. 1 game could not be read."));
        QVERIFY(rig.await([](RepertoireExchange& exchange) { exchange.importFile("nowhere.pgn"); })
                    .contains("nowhere.pgn cannot be opened"));

        QByteArray many;
        Random random(3);
        for (int game = 0; game < 600; ++game) {
            History line;
            while (line.moves().size() < 40 && countLegalMoves(line.current()) > 0) {
                line.play(random.pick(legalMoves(line.current())));
            }
            many += pgnOf(Game(line));
        }
        QVERIFY(import(many).startsWith("Nothing was added. A repertoire has room for"));
        QCOMPARE(rig.stored().size(), 2);
    }

    void theStarterComesAsOneEdit() {
        const RepertoireRig rig;
        rig.editor().open(Color::black);
        accept(lineNotice(rig.openings()), "useStarter");
        QVERIFY(!movesAfter(rig.stored(Color::black), "e4").isEmpty());
        rig.editor().undo();
        QVERIFY(rig.stored(Color::black).isEmpty());
    }

    void ownGamesGiveLinesAndDepartures() {
        RepertoireRig rig;
        const auto takeOwn = [&rig] { return rig.await(&RepertoireExchange::importOwnGames); };
        QVERIFY(takeOwn().contains("no finished game"));
        rig.enter("e4 e5 Nf3");
        rig.import("[White \"Kim\"][Black \"Bo\"][Date \"2026.01.02\"]\n1. e4 e5 2. Bc4 Nf6 1-0\n\n"
                   "[White \"Kim\"][Black \"Cy\"][Date \"2026.01.01\"]\n1. e4 c5 2. c3 d5 0-1\n\n"
                   "[White \"Al\"][Black \"Kim\"][Date \"2026.01.03\"]\n1. d4 d5 0-1\n");
        LibraryActivity& library = rig.session().library();
        QVERIFY(library.names().claim("kim"));
        QVERIFY(waitUntil([&] { return !library.message().offers.empty(); }));
        QVERIFY(library.message().text.endsWith(
            "Your game against Bo: You left your repertoire with 2. Bc4. It plays Nf3 there."));
        library.message().offers.front().accept();
        QCOMPARE(rig.session().page(), Page::openings);
        QCOMPARE(plainNameOf(rig.editor().line()), "1. e4 e5");

        rig.openings().setInView(true);
        QVERIFY(waitUntil([&] { return rig.openings().departures().all().size() == 2; }));
        QCOMPARE(rig.openings().departures().all().back().departure.kind, Departure::Kind::byOpponent);
        QVERIFY(takeOwn().contains("2 new moves"));
        QCOMPARE(movesAfter(rig.stored(), "e4 c5"), "c3");
    }
};

CLASSMATE_SUITE(EditingTest)

} // namespace classmate::test

#include "editing_test.moc"
