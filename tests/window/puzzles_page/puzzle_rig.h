#pragma once

#include "core/activities/puzzles/puzzle_activity.h"
#include "core/notation/move_writing.h"
#include "core/progress/imported_puzzles.h"
#include "tests/activities/rig/activity_rig.h"
#include "tests/support/chess.h"
#include "tests/window/rig/window_rig.h"
#include "ui/pages/puzzles/puzzles_page.h"
#include "ui/pages/puzzles/source_rows.h"

#include <QFile>
#include <QTest>

namespace classmate::test {

/// The window, with the steps that its Puzzles and Progress pages need.
class PuzzleRig : public WindowRig {
public:
    using Phase = PuzzleRound::Phase;

    [[nodiscard]] PuzzleActivity& puzzles() const { return session().puzzles(); }
    [[nodiscard]] Profiles& profiles() const { return session().profiles(); }
    [[nodiscard]] LearnerRecord learner() const { return profiles().record(); }
    [[nodiscard]] QString text(const QString& label) const { return find<QLabel>(label).text(); }

    [[nodiscard]] bool waitFor(Phase phase) const {
        return QTest::qWaitFor([&] { return puzzles().round().phase() == phase; }, 30'000);
    }

    [[nodiscard]] bool waitForText(const QString& label, const QString& part) const {
        return QTest::qWaitFor([&] { return search<QLabel>(label) && text(label).contains(part); }, 30'000);
    }

    void writeFile(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
            qFatal("%s cannot be written.", qPrintable(name));
        }
    }

    /// Brings that puzzle onto the board, by making it the only one near the learner's rating.
    [[nodiscard]] bool open(const QByteArray& fen, const QByteArray& moves) {
        writeFile("one.csv", "mine," + fen + ',' + moves + ",3000");
        if (!ImportedPuzzles(path({})).importFile(path("one.csv"))) {
            return false;
        }
        learner().recordPlacement(3000);
        press("puzzlesPage");
        return waitFor(Phase::solving) && puzzles().round().task()->puzzle()->id == "mine";
    }

    /// Opens its shelf first, if that is closed.
    void chooseSource(const PuzzleSource& source) {
        auto& rows = find<SourceRows>();
        require([&] { return rows.rowOf(source) >= 0; });
        for (bool isShelf = true; isShelf;) {
            const int row = rows.rowOf(source);
            isShelf = rows.isShelf(row);
            rows.scrollTo(rows.model()->index(row, 0));
            clickAt(*rows.viewport(), rows.rectOfRow(row).center());
        }
    }

    /// Types each move of the solution.
    [[nodiscard]] bool solve() {
        if (!waitFor(Phase::solving)) {
            return false;
        }
        for (const Hint& step : std::vector(puzzles().round().task()->hints)) {
            if (!waitFor(Phase::solving)) {
                return false;
            }
            type(QString::fromStdString(toUci(step.move)));
        }
        return waitFor(Phase::finished);
    }

    /// Presses a button that asks for a file, and names one in the data folder.
    void pickFile(const QString& button, const QString& name) {
        press(button);
        chooseFile(path(name));
    }
};

} // namespace classmate::test
