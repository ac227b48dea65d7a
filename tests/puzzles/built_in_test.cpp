#include "app/devtools/puzzles/collection.h"
#include "core/puzzles/built_in.h"
#include "core/puzzles/puzzle_csv.h"
#include "core/rules/status.h"
#include "tests/support/suite.h"

#include <set>

namespace classmate::test {

class BuiltInPuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void thereAreEnoughOfEachKind() {
        const auto all = builtInPuzzles();
        QVERIFY(all.size() >= 3'000);
        QVERIFY(2 * std::ranges::count_if(all, [](const Puzzle& each) { return each.rating < 1000; }) >=
                std::ssize(all));
        for (const PuzzleTheme theme : std::span(allPuzzleThemes).first(indexOf(PuzzleTheme::mateIn3) + 1)) {
            const auto count =
                std::ranges::count_if(all, [theme](const Puzzle& each) { return each.has(theme); });
            QVERIFY2(count >= 60, std::string(codeOf(theme)).c_str());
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

    void theCoachStillGivesEachItsTagsAndAReason() {
        std::string retagged;
        for (Puzzle puzzle : builtInPuzzles()) {
            if (std::exchange(puzzle.tags, tagsFor(puzzle)) != puzzle.tags) {
                retagged += toCsvRow(puzzle) + '\n';
            }
        }
        QVERIFY2(retagged.empty(), retagged.c_str());
        for (const Puzzle& puzzle : builtInPuzzles()) {
            const Tactic tactic = tacticBehind(puzzle.start(), puzzle.solution());
            QVERIFY2(tactic.outcome.wins() && tactic.mainFinding(), puzzle.id.c_str());
            const Position& last = tactic.outcome.line.positions()[puzzle.solution().size()];
            QVERIFY2(puzzle.hasTag("mate") == isCheckmate(last), puzzle.id.c_str());
        }
    }
};

CLASSMATE_SUITE(BuiltInPuzzlesTest)

} // namespace classmate::test

#include "built_in_test.moc"
