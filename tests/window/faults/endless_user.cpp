// Usage: endless-user FOLDER play|review|import|lessons|restore|migrate SEED
// Works the real window until it is killed, and prints a line for each thing that the window has shown as
// done. claims.h says what the lines mean.

#include "core/activities/learn/learn_activity.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/course/built_in.h"
#include "core/files/whole_file.h"
#include "core/notation/move_writing.h"
#include "core/players/game_setup.h"
#include "core/rules/legal_moves.h"
#include "core/session/profile_keeper.h"
#include "core/storage/collections.h"
#include "tests/window/faults/claims.h"
#include "tests/window/rig/window_rig.h"
#include "ui/pages/games/comment_box.h"
#include "ui/pages/games/games_page.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/puzzles/puzzles_page.h"

#include <QApplication>
#include <QTest>

#include <iostream>

namespace classmate::test {
namespace {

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

void waitUntil(const std::function<bool()>& isDone) {
    if (!QTest::qWaitFor(isDone, 60'000)) {
        qFatal("The window did not answer.");
    }
}

class EndlessUser : public WindowRig {
public:
    EndlessUser(const QString& folder, std::uint64_t seed) : WindowRig(folder), seed_(seed), dice_(seed) {}

    [[noreturn]] void play() {
        PlayActivity& play = session().play();
        QObject::connect(&play.game(), &PlayedGame::advanced, [this](bool byMove) {
            if (byMove) {
                claim({"moves", session().settings().get().currentGame.value_or(""),
                       uciLineTo(record().game(), record().present())});
            }
        });
        for (;;) {
            if (record().isBlank() || record().outcome() || dice_.below(12) == 0) {
                startGame({.players = {{std::nullopt, OpponentSpec::classic(1)}}});
            }
            waitUntil([&] { return play.isPersonsTurn() || record().outcome(); });
            if (!record().outcome()) {
                type(anyMoveIn(record().history().current()));
            }
        }
    }

    [[noreturn]] void review() {
        openForReview();
        GameEditor& editor = session().review().editor();
        QObject::connect(&editor, &GameEditor::moved, [&editor] {
            const QString id = tagOf(editor.game(), "Round");
            claim({"variation", id, uciLineTo(editor.game(), editor.node())});
            claim({"comment", id, QString::fromStdString(editor.game().notes(NodeId::start).comment)});
        });
        for (;;) {
            editor.goTo(NodeId::start);
            editor.setComment((editor.comment() + " w" + QString::number(dice_.below(1'000))).trimmed());
            for (int ply = 0; ply < 3; ++ply) {
                session().review().input().tryTyped(anyMoveIn(editor.game().position(editor.node())));
                QCoreApplication::processEvents();
            }
        }
    }

    [[noreturn]] void importFiles() {
        ImportQueue& imports = session().library().imports();
        QObject::connect(&imports, &ImportQueue::progressed, [&imports] {
            if (const auto& progress = imports.progress(); progress && progress->games > 0) {
                claim({"imported", progress->name, QString::number(progress->games)});
            }
        });
        PuzzleImporter puzzles(path({}));
        for (const QTemporaryDir sources(path("../sources-XXXXXX"));;) {
            const QString name = QString("%1-%2").arg(seed_).arg(dice_.next());
            QString pgn;
            QString csv;
            for (int round = 0; round < 450; ++round) {
                pgn += QString("[White \"%1\"]\n[Round \"%2\"]\n\n1. e4 e5 *\n\n").arg(name).arg(round);
                csv += QString("%1-%2,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b,a2b2 d1d8,2900\n")
                           .arg(name.right(9))
                           .arg(round);
            }
            writeAtomically(sources.filePath(name + ".pgn"), pgn.toUtf8());
            writeAtomically(sources.filePath(name + ".csv"), csv.toUtf8());
            session().go(ToFile{sources.filePath(name + ".pgn")});
            puzzles.add(sources.filePath(name + ".csv"));
            waitUntil([&] { return !imports.progress() && !puzzles.fraction(); });
            claim({"puzzles", QString::number(puzzles.count())});
        }
    }

    [[noreturn]] void restore() {
        const QString backup = path("../backup.classmate");
        for (ProfileKeeper& keeper = session().profileKeeper();;) {
            // Of another learner each time, since the same one again would change nothing.
            writeBackup(backup);
            keeper.restore(backup);
            waitUntil([&] { return !keeper.isBusy(); });
            claim({"restored", QString::number(session().profiles().all().size() - 1)});
        }
    }

    /// The migration has been done by now, while the window opened.
    [[noreturn]] void idle() {
        for (claim({"migrated"});;) {
            QTest::qWait(1'000);
        }
    }

    [[noreturn]] void learn() {
        for (;;) {
            dice_.below(4) == 0 ? solvePuzzle() : solveExercise();
        }
    }

private:
    void writeBackup(const QString& backup) const {
        const QTemporaryDir home(path("../home-XXXXXX"));
        Session owner(home.path());
        owner.profiles().add("Restored");
        const LearnerRecord learner = owner.profiles().record();
        learner.recordStars("backed/up", 3);
        for (int round = 0; round < gamesInBackup; ++round) {
            const QByteArray pgn =
                QString("[White \"Backed up\"]\n[Round \"%1\"]\n[Profile \"%2\"]\n\n1. e4 *\n")
                    .arg(round)
                    .arg(learner.profile())
                    .toUtf8();
            writeAtomically(home.filePath(QString("games/backed-up-%1.pgn").arg(round)), pgn);
            writeAtomically(newCollectionFile(owner.data().folder(), "backed up"), pgn);
        }
        backUp(owner.data().folder(), {learner.profile(), owner.data().progress().rowsOf(learner.profile())},
               backup);
    }

    QString anyMoveIn(const Position& position) {
        return QString::fromStdString(toUci(dice_.pick(legalMoves(position))));
    }

    /// In turn a game that is a file, and one of a collection.
    void openForReview() {
        if (seed_ / 6 % 2 == 0) {
            startForTwo();
            type("f3 e5 g4 Qh4");
            emit session().play().reviewWanted();
        } else {
            session().go(ToText{QString("[White \"Noted\"]\n[Round \"%1\"]\n\n1. e4 e5 1-0").arg(seed_)});
        }
        waitUntil([this] { return search<CommentBox>() != nullptr; });
    }

    void solveExercise() {
        LearnActivity& learn = session().learn();
        ExerciseRound& round = learn.round();
        const auto lessons = builtInCourse().lessons();
        session().go(ToLesson{lessons[dice_.below(lessons.size() / 2)]->id});
        round.returnToExercise();
        const auto settles = [&round] { return round.phase() != ExerciseRound::Phase::waiting; };
        for (waitUntil(settles);
             round.phase() == ExerciseRound::Phase::asking && !course::isGame(round.exercise().goal);
             waitUntil(settles)) {
            round.take(round.drill()->advice({}).value());
        }
        if (round.stars() > 0) {
            claim({"stars", round.exercise().id, QString::number(round.stars())});
        }
    }

    void solvePuzzle() {
        using enum PuzzleRound::Phase;
        PuzzleActivity& puzzles = session().puzzles();
        session().go(ToPuzzles{});
        waitUntil([&] { return puzzles.round().phase() == solving; });
        for (const Hint& step : std::vector(puzzles.round().task()->hints)) {
            waitUntil([&] { return puzzles.round().phase() == solving; });
            type(QString::fromStdString(toUci(step.move)));
        }
        waitUntil([&] { return puzzles.round().phase() == finished; });
        claim({"solved", QString::fromStdString(puzzles.round().task()->puzzle()->id)});
    }

    std::uint64_t seed_;
    Random dice_;
};

} // namespace
} // namespace classmate::test

int main(int argc, char** argv) {
    using classmate::test::EndlessUser;
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    const std::map<QString, void (EndlessUser::*)()> pastimes{
        {"play", &EndlessUser::play},          {"review", &EndlessUser::review},
        {"import", &EndlessUser::importFiles}, {"lessons", &EndlessUser::learn},
        {"restore", &EndlessUser::restore},    {"migrate", &EndlessUser::idle}};
    if (words.size() == 4 && pastimes.contains(words[2])) {
        classmate::test::claim({"starting"});
        EndlessUser user(words[1], words[3].toULongLong());
        if (words[2] != "migrate") {
            user.session().profiles().switchTo("");
        }
        std::invoke(pastimes.at(words[2]), user);
    }
    return 2;
}
