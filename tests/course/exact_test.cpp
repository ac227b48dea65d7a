#include "core/course/hints.h"
#include "core/course/solution.h"
#include "tests/course/lesson_text.h"
#include "tests/support/suite.h"

namespace classmate::test {

namespace {

using course::Feedback;

/// One try at an exercise whose goal is `exact`.
class ExactTry {
public:
    explicit ExactTry(const QString& lines) : exercise_(exerciseOf("goal: exact;" + lines)) {}

    Feedback play(const char* move) { return course::answerTo(*drill_, course::Typed{move}); }
    [[nodiscard]] QString firstHint() const {
        return course::hintsFor(exercise_, *drill_, {}).front().explanation.text();
    }

private:
    Exercise exercise_;
    std::unique_ptr<course::Drill> drill_ = course::startDrill(exercise_, 0);
};

constexpr const char* forkBoard =
    "white: Kg1 Nd5 a5 f2 g2 h2;black: Ke8 Ra8 f7 g7 h7;solution: Nc7+ Kd7 Nxa8;";

} // namespace

class ExactTest : public QObject {
    Q_OBJECT

private slots:
    void anotherMoveIsTurnedDownWithTheTruth_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("title");
        QTest::newRow("good") << "solution: e4" << "d4" << "That is not a bad move";
        QTest::newRow("mate") << "white: Kg1 Ra1 Rb1;black: Kg8 f7 g7 h7;solution: Ra8#" << "Rb8"
                              << "That is checkmate";
        QTest::newRow("a rook thrown away in a won game")
            << "white: Kg1 Qd1 Qe1 Ra1 Rb2 f2 g2 h2;black: Kg8 Rf8 Nh5 a7 b7 f7 g7 h6;solution: Qxh5" << "Rb6"
            << "";
        QTest::newRow("no mate") << "after: e4 e5 Bc4 Nc6 Qh5 Nf6;solution: Qxf7#" << "Bxf7+"
                                 << "Check, but not checkmate";
        QTest::newRow("blunder") << "after: e4 e5 Nf3;solution: Nc6" << "Qg5" << "";
    }

    void anotherMoveIsTurnedDownWithTheTruth() {
        QFETCH(const QString, lines);
        QFETCH(const QString, move);
        QFETCH(const QString, title);
        const Feedback feedback = ExactTry(lines).play(qPrintable(move));
        QCOMPARE(feedback.kind, Feedback::Kind::wrong);
        if (title.isEmpty()) {
            QVERIFY2(!feedback.explanation.title.contains("not a bad move"),
                     qPrintable(feedback.explanation.text()));
        } else {
            QCOMPARE(feedback.explanation.title, title);
        }
    }

    void anAcceptedLineHasItsOwnRepliesAndWords() {
        ExactTry round("solution: e4 e5 Nf3;done: Mine.;accept: d4 d5 c4 | A gambit.;accept: d4 d5 Bf4");
        QCOMPARE(round.play("d4").kind, Feedback::Kind::goesOn);
        QCOMPARE(round.play("Nf3").kind, Feedback::Kind::wrong);
        const Feedback end = round.play("c4");
        QCOMPARE(end.kind, Feedback::Kind::solved);
        QCOMPARE(end.explanation.sentence, "A gambit.");
    }

    void theAuthorSpeaksAtEachStep() {
        ExactTry round(QString(forkBoard) +
                       "hint: First.;clue: Nc7+ Kd7 | Second.;note: Nc7+ | Both!;done: Yes.;"
                       "mistake: h3 | Early.;mistake: (Nc7+ Kd7) h3 (Kxc7) | Late.");
        QVERIFY(round.firstHint().endsWith("First."));
        QCOMPARE(round.play("h3").explanation.sentence, "Early.");
        QCOMPARE(round.play("Nc7").explanation.sentence, "Both!");
        QVERIFY(round.firstHint().endsWith("Second."));
        const Feedback late = round.play("h3");
        QCOMPARE(late.explanation.sentence, "Late.");
        QCOMPARE(late.refutation.size(), 2U);
        QCOMPARE(round.play("Nxa8").explanation.sentence, "Yes.");
    }

    void aSolutionMayEndWithTheReply() {
        QCOMPARE(ExactTry("solution: e4 e5").play("e4").kind, Feedback::Kind::solved);
    }

    void theCheckNamesWhatNoLearnerCanReach_data() {
        QTest::addColumn<QString>("fault");
        QTest::newRow("accept: Nc7+ Ke7 Nxa8") << "never goes 1. Nc7+ Ke7 2. Nxa8";
        QTest::newRow("clue: Nc7+ | Hm.") << "never goes 1. Nc7+";
        QTest::newRow("mistake: (Nb6 Rb8) h3 | No.") << "never goes 1. Nb6 Rb8 2. h3";
        QTest::newRow("mistake: (Nc7+) Ke7 | No.") << "never goes 1. Nc7+ Ke7";
        QTest::newRow("mistake: (Nc7+ Kd7) Nxa8 | No.") << "Nxa8 is no mistake";
    }

    void theCheckNamesWhatNoLearnerCanReach() {
        QFETCH(const QString, fault);
        const auto solved =
            course::solve(exerciseOf(QString("goal: exact;") + forkBoard + QTest::currentDataTag()));
        QVERIFY(!solved);
        QVERIFY2(solved.error().contains(fault), qPrintable(solved.error()));
    }

    void olderTextKeepsItsMeaning() {
        QCOMPARE(exerciseOf("  accept: it;  say = \"so\";goal: centre").task, "Go. accept: it say = \"so\"");
        QCOMPARE(exerciseOf(R"(goal: centre;hint: "a\nb")").hint, R"("a\nb")");
    }
};

CLASSMATE_SUITE(ExactTest)

} // namespace classmate::test

#include "exact_test.moc"
