#include "tests/annotating/editing_rig.h"
#include "tests/support/suite.h"

#include <QTest>

namespace classmate::test {

class DetailsTest : public QObject {
    Q_OBJECT

private slots:
    void aDateIsReadOrExplained_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("answer");
        for (const auto& [language, typed, answer] : {
                 std::tuple("en_US", "2024-2-29", "2024.02.29"),
                 {"en_US", " 2026.03.?? ", "2026.03.??"},
                 {"en_US", "1858", "1858.??.??"},
                 {"en_US", "3/4/2026", "2026.03.04"},
                 {"en_US", "14/3/2026", "2026.03.14"},
                 {"en_US", "14 March 2026", "2026.03.14"},
                 {"es", "3/4/2026", "2026.04.03"},
                 {"de", "3. 4. 2026", "2026.04.03"},
                 {"de", "14. März 2026", "2026.03.14"},
                 {"en_US", "2026-02-29", "There is no day 29 in February 2026. Its days go from 1 to 28."},
                 {"en_US", "2026-13-01", "There is no month 13."},
                 {"en_US", "2026-00", "There is no month 0."},
                 {"en_US", "0026-01-01", "Write the year in full"},
                 {"en_US", "14.3.26", "That is not a date."},
                 {"en_US", "yesterday", "That is not a date."},
             }) {
            QTest::newRow(QByteArray(language) + ' ' + typed)
                << QString(language) << QString(typed) << QString(answer);
        }
    }

    void aDateIsReadOrExplained() {
        QFETCH(const QString, language);
        QFETCH(const QString, typed);
        QFETCH(const QString, answer);
        const ActivityRig rig;
        rig.speak(language);
        const auto game = withDetail(Game(), Detail::date, typed);
        QCOMPARE((game ? tagOf(*game, "Date") : game.error()).left(answer.size()), answer);
    }

    void aRefusedDateLeavesTheOldOneAndNotHalfOfTheNew() {
        const EditingRig rig;
        rig.open("[Date \"2020.01.01\"] 1. e4 *");
        QVERIFY(rig.editor().setDetail(Detail::date, "2026-02-3"));
        QVERIFY(!rig.editor().setDetail(Detail::date, "2026-02-30"));
        rig.editor().endTyping();
        QCOMPARE(detailOf(rig.stored(), Detail::date), "2020-01-01");
    }

    void aResultMustFitTheLastPosition() {
        const EditingRig rig;
        rig.open("1. f3 e5 2. g4 Qh4# *");
        QVERIFY(rig.editor().setResult(Result::whiteWins).error().contains("Black has won"));
        QVERIFY(rig.editor().setResult(Result::blackWins));
        rig.open("[FEN \"7k/8/6K1/8/8/8/5Q2/8 w - - 0 1\"] 1. Qf7 *");
        QVERIFY(rig.editor().setResult(Result::whiteWins).error().contains("stalemate"));
    }

    void theLibraryFollows() {
        const EditingRig rig;
        rig.openPasted(R"([White "Ann"] [Termination "time forfeit"] 1. e4 e5 1-0)");
        GameEditor& editor = rig.editor();
        QVERIFY(editor.setDetail(Detail::white, "Z") && editor.setDetail(Detail::white, "Zoë \"Z\" Lee") &&
                editor.setDetail(Detail::date, "14.3.2026") && editor.setDetail(Detail::title, "My best") &&
                editor.setResult(Result::draw));
        QVERIFY(!editor.setDetail(Detail::event, QString(256, 'x')));
        QCOMPARE(rig.listed().size(), 1U);
        const GameEntry entry = rig.session().library().entryAt(0);
        QCOMPARE(entry.names[Color::white], "Zoë \"Z\" Lee");
        QCOMPARE(entry.date, 20260314);
        QCOMPARE(entry.title, "My best");
        QCOMPARE(entry.result, Result::draw);
        QVERIFY(!rig.stored().tags().find("Termination"));

        for (int change = 0; change < 4; ++change) {
            editor.undo();
        }
        QVERIFY(!editor.canUndo());
        QCOMPARE(detailOf(rig.stored(), Detail::white), "Ann");
    }

    void aGamePlayedHereKeepsItsResult() {
        const EditingRig rig;
        rig.startGame();
        rig.type("e4 e5");
        rig.review().show(rig.play().game().document());
        QVERIFY(!rig.editor().setResult(Result::whiteWins) && !rig.editor().canTranscribe());
        QVERIFY(rig.editor().setDetail(Detail::event, "Rainy day"));
        rig.type("Nf3");
        QCOMPARE(tagOf(readGame(rig.savedFiles().at(0)).value(), "Event"), "Rainy day");
    }
};

CLASSMATE_SUITE(DetailsTest)

} // namespace classmate::test

#include "details_test.moc"
