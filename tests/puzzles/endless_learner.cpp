// Earns stars and solves puzzles in a data folder, and waits to be killed. After each round it prints how
// many rounds have been saved.

#include "core/progress/puzzle_tries.h"
#include "core/storage/database_file.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace classmate;
    const QCoreApplication application(argc, argv);
    const DatabaseFile file(QCoreApplication::arguments().value(1));
    Database database(file.path());
    Progress progress(database);
    for (auto round = triedPuzzlesOf(progress).size();; ++round) {
        const Puzzle puzzle{.id = std::to_string(round), .rating = 900};
        if (!progress.recordStars(QString::number(round), 3) ||
            !recordPuzzleTry(progress, puzzle, PuzzleResult::solved, QDate::currentDate())) {
            return 1;
        }
        std::cout << round + 1 << '\n' << std::flush;
    }
}
