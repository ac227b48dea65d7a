#include "core/activities/classroom/class_activity.h"
#include "core/activities/classroom/mistake_slides.h"
#include "core/activities/presenting/presenter.h"
#include "tests/session/rig/long_record.h"
#include "tests/session/rig/made_class.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class VisitingTest : public QObject {
    Q_OBJECT

    /// Ann loses a game to the computer, and the teacher has one under way.
    static QString addAnnWithGame(const SessionRig& rig) {
        QString ann = addLearners(rig.profiles(), {"Ann"}).first();
        rig.profiles().switchTo(ann);
        rig.startGame(
            {.players = {{OpponentSpec::level(11), std::nullopt}}, .start = historyOf("e4 f6 d4").current()});
        rig.type("g7g5");
        require([&] { return rig.play().record().outcome().has_value(); });
        rig.profiles().switchTo({});
        rig.startGame();
        rig.type("e4 e5");
        return ann;
    }

    static QJsonObject recordsOf(const SessionRig& rig, const QString& learner) {
        ProgressStore& store = rig.session().data().progress();
        return {{"teacher", toJson(store.rowsOf({}))}, {"learner", toJson(store.rowsOf(learner))}};
    }

    static const LearnerVisit& listGames(const SessionRig& rig, const QString& learner) {
        rig.session().go(ToGamesOf{learner});
        require([&] { return rig.session().classroom().visit().isListed(); });
        return rig.session().classroom().visit();
    }

private slots:
    void aVisitChangesNobodysRecordOrGame() {
        SessionRig rig;
        Session& session = rig.session();
        const QString ann = addAnnWithGame(rig);
        const QJsonObject before = recordsOf(rig, ann);
        const QByteArray annsSettings = contentOfFile(session.data().folder().settingsOf(ann));
        const auto teachersGame = session.settings().get().currentGame;
        rig.passTime(std::chrono::minutes(5));

        const LearnerVisit& visit = listGames(rig, ann);
        QVERIFY(session.page() == Page::classroom && session.classView() == ClassView::learner);
        QCOMPARE(visit.games().size(), 1U);
        session.go(ToGamesOf{ann, visit.games()[0].key, 0});
        QTRY_COMPARE(session.page(), Page::games);
        QVERIFY(waitUntil([&] { return rig.review().analysis().state() == GameAnalysis::State::done; }));
        QVERIFY(rig.review().side() == Color::black && !rig.review().isOwn());
        QCOMPARE(rig.review().plyOf(rig.review().node()), 0U);
        rig.review().back();
        rig.review().input().tryMove({"e7"_sq, "e5"_sq});
        rig.review().close();

        QVERIFY(session.page() == Page::classroom && session.classView() == ClassView::learner);
        QCOMPARE(rig.profiles().current().id, "");
        QCOMPARE(recordsOf(rig, ann), before);
        QCOMPARE(contentOfFile(session.data().folder().settingsOf(ann)), annsSettings);
        QCOMPARE(session.settings().get().currentGame, teachersGame);
        QVERIFY(rig.shows("e4 e5"));
    }

    void theGamesPageIsTheTeachersOwnAgain() {
        const SessionRig rig;
        const QString ann = addAnnWithGame(rig);
        rig.session().go(ToGamesOf{ann, listGames(rig, ann).games().at(0).key, ToGamesOf::start});
        QTRY_COMPARE(rig.session().page(), Page::games);
        QCOMPARE(rig.review().node(), NodeId::start);
        rig.session().go(Page::play);
        rig.session().go(Page::games);
        QVERIFY(rig.session().page() == Page::games && !rig.review().isOpen());
        QCOMPARE(rig.listed().size(), 1U);
    }

    void aGameFromElsewhereIsRefusedInPlace() {
        const SessionRig rig;
        const QString ann = addLearners(rig.profiles(), {"Ann"}).first();
        recordCarelessGames(rig.profiles().recordOf(ann), 1);
        const LearnerVisit& visit = listGames(rig, ann);
        QString message;
        connect(&visit, &LearnerVisit::refused, this, [&](const QString& text) { message = text; });
        rig.session().go(ToGamesOf{ann, visit.mistakes().at(0).example.game});
        QTRY_VERIFY(message.contains("another computer"));
        QCOMPARE(rig.session().page(), Page::classroom);
        rig.session().go(ToGamesOf{"nobody"});
        QCOMPARE(rig.session().classView(), ClassView::table);
    }

    void presentedMistakesAreExplainedOnRequest() {
        const SessionRig rig;
        const QString ann = addLearners(rig.profiles(), {"Ann"}).first();
        recordCarelessGames(rig.profiles().recordOf(ann), 1);
        recordPuzzlesOn(rig.profiles().recordOf(ann), PuzzleTheme::fork, 1, 0);
        const std::vector<ClassMistake>& mistakes = listGames(rig, ann).mistakes();
        Presenter& presenter = rig.session().presenter();
        presenter.present(slidesOf(mistakes, 0));
        QVERIFY(presenter.still().text.contains("Qg5") && presenter.still().caption.endsWith("1 of 2"));
        presenter.ask();
        QVERIFY(waitUntil([&] { return !presenter.isThinking(); }));
        QVERIFY2(presenter.still().text.contains("queen"), qPrintable(presenter.still().text));
        QVERIFY(presenter.still().caption.endsWith("1 of 2"));
        presenter.present(slidesOf(mistakes, 1));
        QVERIFY(presenter.still().game->current() == mistakes[1].puzzle->start());
    }
};

CLASSMATE_SUITE(VisitingTest)

} // namespace classmate::test

#include "visiting_test.moc"
