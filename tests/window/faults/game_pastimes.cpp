#include "core/activities/puzzles/puzzle_importer.h"
#include "core/files/whole_file.h"
#include "core/players/game_setup.h"
#include "core/progress/own_names.h"
#include "core/session/profile_keeper.h"
#include "core/storage/collections.h"
#include "tests/window/faults/claims.h"
#include "tests/window/faults/pastimes.h"
#include "ui/pages/games/comment_box.h"

namespace classmate::test {
namespace {

void writeBackup(const EndlessUser& user, const QString& backup) {
    const QTemporaryDir home(user.path("../home-XXXXXX"));
    Session owner(home.path());
    owner.profiles().add("Restored");
    const LearnerRecord learner = owner.profiles().record();
    learner.recordStars("backed/up", 3);
    for (int round = 0; round < gamesInBackup; ++round) {
        const QByteArray pgn = QString("[White \"Backed up\"]\n[Round \"%1\"]\n[Profile \"%2\"]\n\n1. e4 *\n")
                                   .arg(round)
                                   .arg(learner.profile())
                                   .toUtf8();
        writeAtomically(home.filePath(QString("games/backed-up-%1.pgn").arg(round)), pgn);
        writeAtomically(newCollectionFile(owner.data().folder(), "backed up"), pgn);
    }
    backUp(owner.data().folder(), {learner.profile(), owner.data().progress().rowsOf(learner.profile())},
           backup);
}

/// In turn a game that is a file, and one of a collection.
void openForReview(EndlessUser& user) {
    if (user.seed() % 2 == 0) {
        user.startForTwo();
        user.type("f3 e5 g4 Qh4");
        emit user.session().play().reviewWanted();
    } else {
        user.session().go(
            ToText{QString("[White \"Noted\"]\n[Round \"%1\"]\n\n1. e4 e5 1-0").arg(user.seed())});
    }
    waitFor([&user] { return user.search<CommentBox>() != nullptr; });
}

void tryOneMove(EndlessUser& user) {
    ReviewActivity& review = user.session().review();
    review.input().tryTyped(user.anyMoveIn(review.game().position(review.node())));
    QCoreApplication::processEvents();
}

} // namespace

void play(EndlessUser& user) {
    PlayActivity& activity = user.session().play();
    QObject::connect(&activity.game(), &PlayedGame::advanced, [&user](bool byMove) {
        if (byMove) {
            claim({"moves", "games/" + user.session().settings().get().currentGame.value_or(""),
                   uciLineTo(user.record().game(), user.record().present())});
        }
    });
    for (;;) {
        if (user.record().isBlank() || user.record().outcome() || user.dice().below(12) == 0) {
            user.startGame({.players = {{std::nullopt, OpponentSpec::classic(1)}}});
        }
        waitFor([&] { return activity.isPersonsTurn() || user.record().outcome(); });
        if (!user.record().outcome()) {
            user.type(user.anyMoveIn(user.record().history().current()));
        }
    }
}

void review(EndlessUser& user) {
    openForReview(user);
    GameEditor& editor = user.session().review().editor();
    QObject::connect(&editor, &GameEditor::moved, [&editor] {
        const QString id = tagOf(editor.game(), "Round");
        claim({"variation", id, uciLineTo(editor.game(), editor.node())});
        claim({"comment", id, QString::fromStdString(editor.game().notes(NodeId::start).comment)});
    });
    for (;;) {
        editor.goTo(NodeId::start);
        editor.setComment((editor.comment() + ' ' + user.newWord()).trimmed());
        for (int ply = 0; ply < 3; ++ply) {
            tryOneMove(user);
        }
    }
}

void analyse(EndlessUser& user) {
    GameEditor& editor = user.session().review().editor();
    const auto file = [&] { return user.session().data().folder().nameOf(editor.document()->source().path); };
    for (;;) {
        // A note is the first change, which is what gives an analysis its file.
        user.session().go(ToAnalysis{});
        const QString word = user.newWord();
        editor.setComment(word);
        tryOneMove(user);
        claim({"noted", file(), word});
        editor.setDrawing(Marks().add(Mark::Shape::ring, editor.game().move(editor.node()).to()));
        claim({"noted", file(), "%csl"});
        for (int ply = 0; ply < 3; ++ply) {
            tryOneMove(user);
            claim({"moves", file(), uciLineTo(editor.game(), editor.node())});
        }
    }
}

void importFiles(EndlessUser& user) {
    ImportQueue& imports = user.session().library().imports();
    QObject::connect(&imports, &ImportQueue::progressed, [&imports] {
        if (const auto& progress = imports.progress(); progress && progress->games > 0) {
            claim({"imported", progress->name, QString::number(progress->games)});
        }
    });
    PuzzleImporter puzzles(user.path({}));
    for (const QTemporaryDir sources(user.path("../sources-XXXXXX"));;) {
        const QString name = user.newWord();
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
        user.session().go(ToFile{sources.filePath(name + ".pgn")});
        puzzles.add(sources.filePath(name + ".csv"));
        waitFor([&] { return !imports.progress() && !puzzles.fraction(); });
        claim({"puzzles", QString::number(puzzles.count())});
        if (const QString own = user.newWord(); claimName(user.session().profiles().record(), own)) {
            claim({"named", own});
        }
    }
}

void restore(EndlessUser& user) {
    const QString backup = user.path("../backup.classmate");
    for (ProfileKeeper& keeper = user.session().profileKeeper();;) {
        // Of another learner each time, since the same one again would change nothing.
        writeBackup(user, backup);
        keeper.restore(backup);
        waitFor([&] { return !keeper.isBusy(); });
        claim({"restored", QString::number(user.session().profiles().all().size() - 1)});
    }
}

} // namespace classmate::test
