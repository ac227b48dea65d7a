#include "core/library/analysis_store.h"
#include "core/library/library.h"
#include "core/puzzles/built_in.h"
#include "core/storage/game_file.h"
#include "tests/session/rig/planted_games.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <set>

namespace classmate::test {

class ReportTest : public QObject {
    Q_OBJECT

    struct Desk {
        [[nodiscard]] ProgramRun run(const QStringList& command, const QByteArray& input = {}) const {
            return runCli(command + QStringList{"--data-dir", folder.path()}, input);
        }

        [[nodiscard]] QJsonObject report() const {
            return QJsonDocument::fromJson(run({"report", "--json"}).output.toUtf8()).object();
        }

        /// Imports games from short built-in puzzles with that theme, or with any. Each gets a brief
        /// analysis, which the command then finds.
        void plant(int count, std::optional<PuzzleTheme> theme, Planting planting) const {
            Library library{DataFolder(folder.path())};
            QByteArray pgn;
            for (const Puzzle& puzzle : builtInPuzzles()) {
                if (puzzle.moves.size() <= 4 && (!theme || puzzle.has(*theme)) &&
                    !planted.contains(puzzle.id) && count-- > 0) {
                    planted.insert(puzzle.id);
                    const Game game = plantedGame(puzzle, planting);
                    QVERIFY(analysisOf(library.index(), game.historyAt(game.last()), {.nodes = 2'000}));
                    pgn += pgnOf(game) + '\n';
                }
            }
            QCOMPARE(run({"import", "-", "--as", "KIM"}, pgn).exitCode, 0);
        }

        QTemporaryDir folder;
        /// A puzzle may have several themes.
        mutable std::set<std::string> planted;
    };

    const QByteArray twoGames_ = "[White \"Ann\"][Black \"Kim\"]\n1. e4 e5 2. Nf3 Qg5 1-0\n\n[White "
                                 "\"Ann\"][Black \"Bo\"]\n1. d4 1-0\n";

private slots:
    void aPlantedWeaknessIsNamedFirstAndTrained_data() {
        using enum PuzzleTheme;
        QTest::addColumn<PuzzleTheme>("theme");
        for (const PuzzleTheme theme : {hangingPiece, fork, pin, skewer, discoveredAttack, backRankMate}) {
            QTest::newRow(std::string(codeOf(theme)).c_str()) << theme;
        }
    }

    void aPlantedWeaknessIsNamedFirstAndTrained() {
        QFETCH(const PuzzleTheme, theme);
        const QString code = QString::fromUtf8(codeOf(theme));
        for (const Planting planting : {Planting::missed, Planting::allowed}) {
            const Desk desk;
            desk.plant(12, theme, planting);
            desk.plant(8, PuzzleTheme::promotion, Planting::solved);
            const QJsonObject report = desk.report();
            QCOMPARE(report["games"], 20);
            QCOMPARE(report["weaknesses"][0]["skill"], code);
            const int count = report["weaknesses"][0]["count"].toInt();
            QVERIFY2(count >= 9 && count <= 14, qPrintable(QString::number(count)));
            const QJsonArray plan = report["plan"].toArray();
            QJsonObject step;
            for (const QJsonValue each : plan) {
                if (step.isEmpty() && each["skill"] == code) {
                    step = each.toObject();
                }
            }
            QVERIFY2(step["why"].toString().contains("20"), QJsonDocument(plan).toJson());
            QVERIFY(step["minutes"].toInt() > 0);
        }
    }

    void noneIsClaimedOfSoundGamesOrOfMixedMistakes() {
        using enum PuzzleTheme;
        const Desk sound;
        sound.plant(20, std::nullopt, Planting::solved);
        const Desk mixed;
        for (const PuzzleTheme theme : {hangingPiece, fork, pin, skewer, discoveredAttack}) {
            mixed.plant(4, theme, Planting::allowed);
        }
        for (const QJsonObject& report : {sound.report(), mixed.report()}) {
            QCOMPARE(report["games"], 20);
            QCOMPARE(report["weaknesses"], QJsonArray());
            QCOMPARE(report["weakSpots"], QJsonArray());
        }
    }

    void onlyTheGamesUnderTheLearnersNameAreReviewed() {
        const Desk desk;
        const ProgramRun misspelt = desk.run({"import", "-", "--as", "Kym"}, twoGames_);
        QCOMPARE(misspelt.output, "added\t2\nduplicates\t0\nrefused\t0\n");
        QVERIFY(misspelt.errors.contains("Nobody called “Kym”"));
        QCOMPARE(desk.report()["games"], 0);
        QCOMPARE(desk.run({"import", "-", "--as", "kIM"}, twoGames_).errors, "");
        const QJsonObject report = desk.report();
        QCOMPARE(report["name"], "Me");
        QCOMPARE(report["games"], 1);
        QCOMPARE(report["stars"], 0);
        QVERIFY(report["puzzleRating"].toInt() > 0 && report["rating"].toInt() > 0);
        QVERIFY(!report["plan"].toArray().isEmpty());
        const QString words = desk.run({"report"}).output;
        QVERIFY2(words.contains("Games reviewed: 1") && words.contains("It takes 10 reviewed games"),
                 qPrintable(words));
        QVERIFY(words.contains(report["plan"][0]["why"].toString()));
    }

    void whatIsNotThereIsRefused() {
        const Desk desk;
        QCOMPARE(desk.run({"import", "-", "--as", " "}, twoGames_).exitCode, 2);
        const ProgramRun stranger = desk.run({"report", "--profile", "Zed"});
        QVERIFY(stranger.exitCode == 1 && stranger.errors.contains("The learners are: Me."));
        QCOMPARE(runCli({"report", "--data-dir", desk.folder.filePath("none")}).exitCode, 1);
    }
};

CLASSMATE_SUITE(ReportTest)

} // namespace classmate::test

#include "report_test.moc"
