// Usage: endless-user FOLDER PASTIME SEED
// Works the real window until it is killed.

#include "core/activities/learn/learn_activity.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/notation/move_writing.h"
#include "core/rules/legal_moves.h"
#include "tests/window/faults/pastimes.h"

#include <QApplication>
#include <QTest>

#include <iostream>

namespace classmate::test {

void claim(const QStringList& words) {
    std::cout << (words.join(' ') + '\n').toStdString() << std::flush;
}

QString uciLineTo(const Game& game, NodeId node) {
    QStringList moves;
    for (const NodeId step : game.pathTo(node)) {
        moves << QString::fromStdString(toUci(game.move(step)));
    }
    return moves.join(' ');
}

void waitFor(const std::function<bool()>& isDone) {
    if (!QTest::qWaitFor(isDone, 60'000)) {
        qFatal("The window did not answer.");
    }
}

QString EndlessUser::anyMoveIn(const Position& position) {
    return QString::fromStdString(toUci(dice_.pick(legalMoves(position))));
}

void EndlessUser::finishExercise() const {
    ExerciseRound& round = session().learn().round();
    round.returnToExercise();
    const auto settles = [&round] { return round.phase() != ExerciseRound::Phase::waiting; };
    for (waitFor(settles);
         round.phase() == ExerciseRound::Phase::asking && !course::isGame(round.exercise().goal);
         waitFor(settles)) {
        round.take(round.drill()->advice({}).value());
    }
}

void EndlessUser::finishPuzzle() {
    using enum PuzzleRound::Phase;
    const PuzzleRound& round = session().puzzles().round();
    waitFor([&] { return round.phase() == solving; });
    for (const Hint& step : std::vector(round.task()->hints)) {
        waitFor([&] { return round.phase() == solving; });
        type(QString::fromStdString(toUci(step.move)));
    }
}

namespace {

/// The migration has been done by now, while the window opened.
[[noreturn]] void idle(EndlessUser& /*user*/) {
    for (claim({"migrated"});;) {
        QTest::qWait(1'000);
    }
}

} // namespace
} // namespace classmate::test

int main(int argc, char** argv) {
    using namespace classmate::test;
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    const std::map<QString, std::function<void(EndlessUser&)>> pastimes{
        {"play", play},           {"review", review},     {"analyse", analyse},
        {"import", importFiles},  {"restore", restore},   {"migrate", idle},
        {"lessons", learn},       {"train", train},       {"repertoire", keepRepertoire},
        {"homework", doHomework}, {"roster", keepRoster}, {"set", setHomework},
        {"write", writeLessons}};
    if (words.size() == 4 && pastimes.contains(words[2])) {
        claim({"starting"});
        EndlessUser user(words[1], words[3].toULongLong());
        if (words[2] != "migrate") {
            user.session().profiles().switchTo("");
        }
        pastimes.at(words[2])(user);
    }
    return 2;
}
