#include "app/devtools/puzzles/collection.h"
#include "app/devtools/puzzles/examiner.h"
#include "app/devtools/puzzles/themes.h"
#include "core/puzzles/built_in.h"
#include "core/puzzles/puzzle_csv.h"
#include "tests/support/suite.h"

#include <set>

namespace classmate::test {

class BuiltInPuzzlesTest : public QObject {
    Q_OBJECT

    template <typename Test>
    static std::ptrdiff_t countOf(Test test) {
        return std::ranges::count_if(builtInPuzzles(), test);
    }

private slots:
    void skimmingGivesWhatReadingGives() {
        QCOMPARE(builtInOutlines().size(), builtInPuzzles().size());
        for (std::size_t place = 0; place < builtInPuzzles().size(); ++place) {
            const Puzzle& puzzle = builtInPuzzles()[place];
            QVERIFY2(builtInOutlines()[place] == PuzzleOutline::of(puzzle), puzzle.id.c_str());
            QVERIFY2(builtInPuzzle(place) == puzzle, puzzle.id.c_str());
        }
    }

    void thereAreEnoughHardAndLongOnes() {
        const std::ptrdiff_t all = std::ssize(builtInPuzzles());
        QVERIFY(all >= 10'000);
        QVERIFY(countOf([](const Puzzle& each) { return each.rating >= 1400; }) >= 2'500);
        QVERIFY(100 * countOf([](const Puzzle& each) { return each.solution().size() > 1; }) >= 55 * all);
    }

    void beginnersHaveMoreThanFreePieces() {
        QVERIFY(countOf([](const Puzzle& each) { return each.rating < 1000; }) >= 3'000);
        for (const PuzzleTheme theme :
             {PuzzleTheme::hangingPiece, PuzzleTheme::mateIn1, PuzzleTheme::fork, PuzzleTheme::promotion}) {
            QVERIFY2(countOf([=](const Puzzle& each) { return each.has(theme) && each.rating < 1000; }) >= 50,
                     std::string(codeOf(theme)).c_str());
        }
    }

    void thirtyThemesHaveFiftyEach() {
        ThemeSet stocked;
        for (const PuzzleTheme theme : builtInThemes().list()) {
            // A length or a phase of the game is no theme.
            if (ThemeSet{theme}.needed().has(theme) &&
                countOf([code = codeOf(theme)](const Puzzle& each) { return each.hasTag(code); }) >= 50) {
                stocked.add(theme);
            }
        }
        QVERIFY(stocked.size() >= 30);
        using enum PuzzleTheme;
        QVERIFY(stocked.includes({defensiveMove, zugzwang, pawnEndgame, rookEndgame, queenEndgame}));
        for (const PuzzleTheme theme : std::span(allPuzzleThemes).first(indexOf(mateIn4) + 1)) {
            QVERIFY2(stocked.has(theme), std::string(codeOf(theme)).c_str());
        }
    }

    void everyForkIsPlayedOut() {
        for (const Puzzle& puzzle : builtInPuzzles()) {
            QVERIFY2(!puzzle.hasTag("fork") ||
                         (puzzle.solution().size() > 1 && !puzzle.hasTag("hangingPiece")),
                     puzzle.id.c_str());
        }
    }

    void noneComesTwice() {
        std::set<std::string> ids;
        for (const Puzzle& puzzle : builtInPuzzles()) {
            QCOMPARE(puzzle.id, puzzleIdFor(puzzle.start()));
            QVERIFY(ids.insert(puzzle.id).second);
        }
    }

    void everyMateIsProved() {
        for (const Puzzle& puzzle : builtInPuzzles()) {
            QVERIFY2(!puzzle.hasTag("mate") || finding::isProvedMate(puzzle), puzzle.id.c_str());
        }
    }

    void eachStillHasItsTagsAndAPoint() {
        std::string retagged;
        for (Puzzle puzzle : builtInPuzzles()) {
            if (std::exchange(puzzle.tags, finding::tagsOf(puzzle)) != puzzle.tags) {
                retagged += toCsvRow(puzzle) + '\n';
            }
            QVERIFY2(finding::hasAPoint(puzzle), puzzle.id.c_str());
        }
        QVERIFY2(retagged.empty(), retagged.c_str());
    }
};

CLASSMATE_SUITE(BuiltInPuzzlesTest)

} // namespace classmate::test

#include "built_in_test.moc"
