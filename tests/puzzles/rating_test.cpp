#include "core/progress/puzzle_picker.h"
#include "core/puzzles/built_in.h"
#include "core/puzzles/glicko.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace classmate::test {

class RatingTest : public QObject {
    Q_OBJECT

private slots:
    void everyThemeSurvivesBeingStoredAndBackedUp() {
        for (const PuzzleTheme theme : std::span(allPuzzleThemes).first(indexOf(PuzzleTheme::mate))) {
            const ThemeSet themes{PuzzleTheme::hangingPiece, theme};
            const ProgressRows rows{{ProgressTable::puzzleTries,
                                     {"", 1, "id", themes.stored(), "2026-03-01", 1, 1500, 100, 0.06}}};
            const auto restored =
                rowsFromJson(QJsonDocument::fromJson(QJsonDocument(toJson(rows)).toJson()).object());
            QCOMPARE(ThemeSet::fromStored(restored.value().at(0).values.at(3).toLongLong()), themes);
        }
    }

    void aPuzzleTestsItsIdeasAndItsSettingUnlessItIsSeenAtAGlance() {
        using enum PuzzleTheme;
        QCOMPARE(ThemeSet({mateIn1, rookEndgame, oneMove}).skills(), std::vector{Skill::mateIn1});
        QCOMPARE(ThemeSet({skewer, rookEndgame}).skills(), std::vector({Skill::skewer, Skill::rookEndgame}));
        QCOMPARE(ThemeSet({defensiveMove, equality}).skills(), std::vector{Skill::defensiveMove});
        QCOMPARE(ThemeSet({skewer, rookEndgame}).needed(), ThemeSet{skewer});
        QCOMPARE(ThemeSet({pawnEndgame, endgame}).needed(), ThemeSet{pawnEndgame});
    }

    void itMatchesTheWorkedExampleOfGlicko2() {
        const std::array<RatedResult, 3> results{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
        const Glicko after = ratedAfter({1500, 200, 0.06}, results);
        QVERIFY(std::abs(after.rating - 1464.06) < 0.01);
        QVERIFY(std::abs(after.deviation - 151.52) < 0.01);
        QVERIFY(std::abs(after.volatility - 0.05999) < 0.00001);
    }

    void aRestMakesItLessSureUpToALimit() {
        QVERIFY(std::abs(afterRest({1500, 200, 0.06}, 1).deviation - 200.27) < 0.01);
        QCOMPARE(afterRest({1500, 200, 0.06}, 10'000).deviation, 350.0);
        QCOMPARE(afterRest({1500, 200, 0.06}, -3).deviation, 200.0);
    }

    void itFindsALearnersStrength() {
        for (const double strength : {500.0, 1400.0}) {
            Random dice(7);
            Glicko learner{800, 250};
            for (int puzzle = 0; puzzle < 200; ++puzzle) {
                const bool solves =
                    dice.fraction() < 1 / (1 + std::pow(10, (learner.rating - strength) / 400));
                learner =
                    ratedAfter(learner, std::array{RatedResult{{learner.rating, 300}, solves ? 1.0 : 0.0}});
            }
            QVERIFY2(std::abs(learner.rating - strength) < 120, qPrintable(QString::number(learner.rating)));
        }
    }

    void puzzlesArePickedNearTheRatingAndByTheme() {
        const QTemporaryDir folder;
        ImportedPuzzles none(folder.path());
        for (const int rating : {500, 900, 1300, 1700}) {
            for (const Puzzle& puzzle : pickPuzzles({rating}, 10, none, Random(rating))) {
                QVERIFY(std::abs(puzzle.rating - rating) <= 250);
            }
        }
        PuzzleWish wish{1000, PuzzleTheme::fork};
        for (int round = 0; round < 40; ++round) {
            const Puzzle puzzle = pickPuzzles(wish, 1, none, Random(round)).at(0);
            QVERIFY(puzzle.hasTag("fork"));
            QVERIFY(!wish.seen.contains(QString::fromStdString(puzzle.id)));
            wish.seen.insert(QString::fromStdString(puzzle.id));
        }
    }

    void aThemeThatHasBeenDoneComesAgain() {
        const QTemporaryDir folder;
        ImportedPuzzles none(folder.path());
        PuzzleWish wish{3000, PuzzleTheme::smotheredMate};
        for (const Puzzle& puzzle : builtInPuzzles()) {
            wish.seen.insert(QString::fromStdString(puzzle.id));
        }
        QCOMPARE(pickPuzzles(wish, 24, none, Random(1)).size(), 24U);
    }
};

CLASSMATE_SUITE(RatingTest)

} // namespace classmate::test

#include "rating_test.moc"
