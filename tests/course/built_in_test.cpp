#include "core/course/built_in.h"
#include "core/course/course_reader.h"
#include "core/course/outline_reader.h"
#include "core/course/stage_test.h"
#include "core/course/standing.h"
#include "core/notation/fen.h"
#include "core/wording/topics.h"
#include "tests/support/chess.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace classmate::test {

class BuiltInTest : public QObject {
    Q_OBJECT

    /// All that an outline holds, and where each exercise of the bodies stands and what it asks.
    static QStringList factsOf(const Course& whole) {
        QStringList facts;
        for (const Lesson* lesson : whole.lessons()) {
            const Stage& stage = whole.stageOf(*lesson);
            facts << stage.id << stage.title << lesson->id << lesson->title << lesson->summary
                  << QString::number(indexOf(lesson->picture))
                  << (lesson->skill ? QString::number(indexOf(*lesson->skill)) : "")
                  << QString::number(minutesFor(*lesson)) << (lesson->demo() ? lesson->demo()->place : "");
            for (const auto& [id, goal, plies, isShuffled] : lesson->outline) {
                facts << QString("%1 %2 %3 %4").arg(id).arg(goal.index()).arg(plies).arg(isShuffled ? 1 : 0);
            }
            for (const Exercise& exercise : lesson->exercises()) {
                facts << exercise.id << exercise.place << exercise.heading << exercise.task
                      << exercise.praise;
            }
        }
        return facts;
    }

private slots:
    void skimmingGivesWhatReadingGives() {
        for (const QString language : {"en", "de", "es"}) {
            const auto read = readCourse(builtInLessonFiles(), QLocale(language));
            QVERIFY2(read, read ? "" : qPrintable(read.error().join('\n')));
            QCOMPARE(factsOf(readOutline(builtInLessonFiles(), language)), factsOf(*read));
        }
    }

    void theCommandProvesEveryExercise() {
        const ProgramRun run = runProgram(builtProgram("classmate-cli"), {"lessons"}, {}, 280'000);
        QCOMPARE(run.errors, "");
        QCOMPARE(run.exitCode, 0);
        QSet<QString> lessons;
        for (const QString& text : run.lines()) {
            const QJsonObject line = QJsonDocument::fromJson(text.toUtf8()).object();
            const QStringList moves = line["solution"].toVariant().toStringList();
            lessons << line["lesson"].toString();
            QVERIFY(moves.isEmpty() == line.contains("answer"));
            const Setup setup = parseSetup(line["fen"].toString().toStdString()).value();
            if (setup.board.pieces(PieceType::king).several() && !moves.isEmpty()) {
                QCOMPARE(std::ssize(historyOf(moves.join(' '), positionOf(line["fen"].toString())).moves()),
                         moves.size());
            }
        }
        QVERIFY(lessons.size() >= 130);
        QVERIFY(run.lines().size() >= 800);
    }

    void thereAreSixStagesAndTenClassicGames() {
        QCOMPARE(builtInCourse().stages.size(), 6U);
        const auto isGuessed = [](const Lesson* lesson) {
            return course::isOneOf<course::Guess>(lesson->exercises().front().goal);
        };
        QCOMPARE(std::ranges::count_if(builtInCourse().lessons(), isGuessed), 10);
    }

    void eachTacticThatTheCoachKnowsIsShownInItsLesson() {
        for (const char* code : {"fork", "pin", "relativePin", "skewer", "discoveredAttack", "doubleCheck",
                                 "hangingPiece", "trappedPiece", "deflection", "attraction",
                                 "capturingDefender", "promotion", "backRankMate", "smotheredMate"}) {
            const Lesson* lesson = builtInCourse().find(topicOfTheme(code).value().lesson);
            QVERIFY2(lesson && std::ranges::any_of(lesson->exercises(),
                                                   [code](const Exercise& each) {
                                                       return std::ranges::count(each.claims, code) > 0;
                                                   }),
                     code);
        }
    }

    void everyLinkLeadsToALesson() {
        QStringList linked{topicOfTheme("mateIn1")->lesson, topicOfTheme("mateIn4")->lesson};
        for (int reason = 0; reason <= indexOf(Reason::positional); ++reason) {
            linked << topicOf(static_cast<Reason>(reason)).lesson;
        }
        for (int idea = 0; idea <= indexOf(Idea::Kind::allowsPassedPawn); ++idea) {
            if (const auto topic = topicOf(static_cast<Idea::Kind>(idea))) {
                linked << topic->lesson;
            }
        }
        const Board board = Position::initial().board();
        for (int reason = indexOf(Refusal::Reason::castleNoRight); reason <= indexOf(Refusal::Reason::pinned);
             ++reason) {
            for (const Square from : board.occupied()) {
                linked << topicOf(Refusal{static_cast<Refusal::Reason>(reason), {from, from}}, board)
                              .value()
                              .lesson;
            }
        }
        for (const Experience experience :
             {Experience::none, Experience::knowsMoves, Experience::hasPlayed}) {
            linked << startingPointFor(experience).lesson;
        }
        for (const QString& lesson : std::as_const(linked)) {
            QVERIFY2(builtInCourse().find(lesson), qPrintable(lesson));
        }
    }

    void everySkillIsTaughtAfterWhatItNeeds() {
        BySkill<bool> taught{};
        for (const Lesson* lesson : builtInCourse().lessons()) {
            const Skill skill = lesson->skill.value();
            for (const Skill needed : prerequisitesOf(skill)) {
                QVERIFY2(taught[needed], qPrintable(lesson->id + " needs " + nameOf(needed)));
            }
            QVERIFY2(taught[skill] || !isMiniGame(*lesson), qPrintable(lesson->id));
            taught[skill] = true;
        }
        for (const Skill skill : allSkills) {
            QVERIFY2(taught[skill], codeOf(skill).data());
        }
    }

    void thePathStartsWithMovesAndSoonReachesAWholeGame() {
        const Course& course = builtInCourse();
        QCOMPARE(course.lessons().front()->id, startingPointFor(Experience::none).lesson);
        for (const Lesson* lesson : course.lessons()) {
            if (lesson->id == "pawn-race") {
                break;
            }
            for (const Exercise& exercise : lesson->exercises()) {
                QVERIFY2(course::isOneOf<course::Collect>(exercise.goal), qPrintable(exercise.id));
            }
        }
        QCOMPARE(course.after(*course.find("pawn"))->id, "pawn-race");
        for (const Skill skill : allSkills) {
            const auto teaches = [skill](const Stage& stage) {
                return std::ranges::count(stage.lessons, skill, &Lesson::skill) > 0;
            };
            QVERIFY(!isRule(skill) || teaches(course.stages.front()));
        }
        for (const Stage& stage : std::span(course.stages).first(5)) {
            QVERIFY2(std::ranges::any_of(stage.lessons, isMiniGame), qPrintable(stage.id));
        }
    }

    void eachLessonShowsItsIdeaWithoutGivingAnAnswerAway() {
        for (const Lesson* lesson : builtInCourse().lessons()) {
            QVERIFY2(lesson->demo(), qPrintable(lesson->id));
            for (const course::View& frame : lesson->demo()->frames) {
                for (const Exercise& exercise : lesson->exercises()) {
                    QVERIFY2(frame.board.occupied().empty() || frame.board != exercise.setup.board,
                             qPrintable(exercise.id));
                }
            }
        }
    }

    void eachPieceIsMetBesideItsOwnPicture() {
        for (const Exercise& exercise : builtInCourse().find("army")->exercises()) {
            const Square asked = std::get<course::Find>(exercise.goal).squares.first();
            QVERIFY2(exercise.picture == exercise.setup.board.typeOn(asked), qPrintable(exercise.id));
        }
    }

    void eachStagesTestAsksTenQuickQuestionsFromAllOverIt() {
        using namespace course;
        for (const Stage& stage : builtInCourse().stages) {
            QSet<QString> everAsked;
            for (std::uint64_t seed = 0; seed < 40; ++seed) {
                const StageTest test(stage, {}, seed);
                QSet<QString> lessons;
                for (const Exercise& question : test.paper().exercises()) {
                    QVERIFY2(!(isOneOf<Finish, Draw, Guess>(question.goal)), qPrintable(question.id));
                    lessons << question.id.section('/', 0, 0);
                }
                QCOMPARE(lessons.size(), 10);
                everAsked += lessons;
            }
            const auto isAsked = [](const Exercise& each) { return isOneOf<MoveThat, Collect>(each.goal); };
            for (const Lesson& lesson : stage.lessons) {
                QVERIFY2(everAsked.contains(lesson.id) || std::ranges::none_of(lesson.exercises(), isAsked),
                         qPrintable(lesson.id));
            }
        }
    }

    void theNextLessonIsTheFirstThatIsNotBehind_data() {
        QTest::addColumn<QString>("done");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("next");
        const QString firstFour = "rook/ bishop/ queen/ pawn/";
        QTest::newRow("a new learner") << "" << "" << "rook";
        QTest::newRow("half a lesson") << "rook/ bishop/1" << "" << "bishop";
        QTest::newRow("a look ahead") << "rook/ pin/" << "" << "bishop";
        QTest::newRow("the first release's order") << "squares/ lines/ army/" << "" << "rook";
        QTest::newRow("a mini-game") << firstFour << "" << "pawn-race";
        QTest::newRow("a mini-game won once") << firstFour + " pawn-race/1" << "" << "king";
        QTest::newRow("a mini-game left out") << firstFour + " king/1" << "" << "king";
        QTest::newRow("a later start") << "rook/1" << "checkmate" << "checkmate";
        QTest::newRow("a start at a stage") << "" << "tactics" << "fork";
        QTest::newRow("a test passed") << "test:safety" << "checkmate" << "fork";
        QTest::newRow("an earlier test passed") << "test:rules" << "fork" << "fork";
        QTest::newRow("what was skipped is last") << "test:rules test:plans test:club" << "" << "free-pieces";
        QTest::newRow("every test passed") << "test:" << "" << "none";
    }

    void theNextLessonIsTheFirstThatIsNotBehind() {
        QFETCH(const QString, done);
        QFETCH(const QString, start);
        const auto starsOf = [starts = done.split(' ', Qt::SkipEmptyParts)](const QString& id) {
            return std::ranges::any_of(starts, [&id](const QString& each) { return id.startsWith(each); })
                       ? 2
                       : 0;
        };
        const Lesson* lesson = nextLesson(builtInCourse(), starsOf, start);
        QTEST(lesson ? lesson->id : "none", "next");
    }
};

CLASSMATE_SUITE(BuiltInTest)

} // namespace classmate::test

#include "built_in_test.moc"
