#include "core/course/lesson_writer.h"
#include "core/course/solution.h"
#include "core/files/whole_file.h"
#include "tests/course/lesson_text.h"
#include "tests/support/programs.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace classmate::test {

namespace {

QByteArray clubStudy() {
    return contentOfFile(samplePath("fuzz/study/club"));
}

QString movesIn(const Exercise& exercise, const std::vector<Move>& moves) {
    return course::writeMoves(exercise.history->current(), moves);
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void aChapterIsAnExercise() {
        const Course read = readLessonBytes(clubStudy()).value();
        const Lesson& lesson = *read.lessons().at(0);
        QCOMPARE(lesson.title, "Tuesday club");
        QCOMPARE(lesson.exercises().size(), 2U);
        QVERIFY(read.drafts.value(0).endsWith(":1: chapter 1, “Welcome”"));
        const Exercise& fork = lesson.exercises()[0];
        QCOMPARE(fork.id, "study-1/forkking");
        QCOMPARE(fork.heading, "Fork: king and rook");
        QCOMPARE(fork.task, "Win the rook.");
        QCOMPARE(course::writeMarks(fork.marks), "red:a8 green:d5c7");
        QCOMPARE(movesIn(fork, course::solve(fork)->moves), "Nc7+ Kd7 Nxa8");
        QCOMPARE(fork.notes.at(0).text, "Both at once!\nNow collect.");
        QCOMPARE(fork.praise, "A whole rook.");
    }

    void aVariationAnswersAWrongMove() {
        const Exercise fork = readLessonBytes(clubStudy())->lessons().at(0)->exercises().at(0);
        QCOMPARE(fork.mistakes.size(), 2U);
        QCOMPARE(course::writeMistake(fork.history->current(), fork.mistakes[0]), "Nb6 (Rxa5)");
        QCOMPARE(fork.mistakes[0].words, "Only the rook is attacked,\nand it takes your pawn.");
        QCOMPARE(movesIn(fork, fork.mistakes[1].moves), "Nc7+ Kd7 Nb5");
        QVERIFY(fork.accepted.empty());
    }

    void theLearnerSitsAtTheBottom() {
        const Exercise mates = readLessonBytes(clubStudy())->lessons().at(0)->exercises().at(1);
        QVERIFY(mates.setup.sideToMove == Color::black);
        QCOMPARE(mates.task, "White hides the king.\nPunish it.");
        QCOMPARE(course::writeMarks(mates.marks), "g1");
        QCOMPARE(movesIn(mates, mates.solution), "Ra1#");
        QCOMPARE(movesIn(mates, mates.accepted.at(0).moves), "Rb1#");
        QVERIFY(course::solve(mates));
    }

    void anOlderExportHasItsNamesInTheEvent() {
        const Course read =
            readLessonBytes("[Event \"Traps: Fool: the end\"]\n\n1. f3? e5 2. g4 Qh4# *\n").value();
        QCOMPARE(read.lessons().at(0)->title, "Traps");
        const Exercise& exercise = read.lessons().at(0)->exercises().at(0);
        QCOMPARE(exercise.heading, "Fool: the end");
        QCOMPARE(exercise.task, "You play Black. Find the move.");
    }

    void theSamplesOfGamesCanBeFinished() {
        for (const char* name : {"lichess-study.pgn", "club/study-chapter-without-kings.pgn",
                                 "club/study-orientation-black.pgn", "as-typed/lichess-study-arrows.pgn"}) {
            const auto read = readCourse({samplePath(QString("pgn/") + name)});
            QVERIFY2(read, name);
            for (const Exercise& exercise : read->lessons().at(0)->exercises()) {
                const auto solved = course::solve(exercise);
                QVERIFY2(solved, qPrintable(solved ? QString() : solved.error()));
            }
        }
    }

    void aLongStudyBecomesSeveralLessons() {
        const QByteArray chapter = "[Event \"Long: Part\"]\n\n1. e4 *\n\n";
        const Course read = readLessonBytes(chapter.repeated(64)).value();
        QCOMPARE(read.lessons().size(), 3U);
        QCOMPARE(read.lessons().back()->title, "Long, part 3");
        QCOMPARE(read.lessons().back()->exercises().size(), 4U);
        QVERIFY(readLessonBytes(chapter.repeated(301)).error().front().contains("may have 300 chapters"));
    }

    void aFaultNamesItsChapter() {
        const auto read = readLessonBytes(clubStudy().replace("Ra1#", "Ra9#"));
        QVERIFY2(read.error().front().startsWith("file:33: chapter 3, “Two mates”: "),
                 qPrintable(read.error().front()));
    }

    void theCommandChecksAStudy() {
        const ProgramRun run = runCli({"lessons", "-"}, clubStudy());
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.output.count("\"exercise\""), 2);
        QVERIFY2(run.errors.contains("“Welcome”: left out"), qPrintable(run.errors));
    }
};

CLASSMATE_SUITE(StudyTest)

} // namespace classmate::test

#include "study_test.moc"
