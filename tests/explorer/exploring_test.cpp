#include "core/activities/explorer/explorer_activity.h"
#include "core/activities/explorer/my_openings.h"
#include "core/storage/collections.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ExploringTest : public QObject {
    Q_OBJECT

    std::optional<SessionRig> rig_;

    ExplorerActivity& explorer() { return rig_->session().explorer(Page::analyse); }

    const ExplorerActivity::Answer& answer() {
        require([this] { return explorer().isUpToDate(); });
        return explorer().answer();
    }

private slots:
    void init() {
        rig_.emplace();
        explorer().watch().setActive(true);
    }

    void cleanup() { rig_.reset(); }

    void itFollowsImportsNamesAndTheBin() {
        QVERIFY(answer().found.visits.empty());
        rig_->import("[White \"Eva\"] 1. e4 1-0\n[Black \"Eva\"] 1. d4 1-0\n1. c4 0-1");
        QVERIFY(answer().found.visits.empty());
        QVERIFY(rig_->session().library().names().claim("eva"));
        QCOMPARE(answer().found.moves.at(0).move, moveOf(Position::initial(), "e4"));
        explorer().followSide(Color::black);
        QCOMPARE(answer().found.moves.at(0).move, moveOf(Position::initial(), "d4"));

        explorer().setScope({GameScope::Kind::collection, pastedCollection});
        explorer().followSide(Color::white);
        QCOMPARE(answer().found.visits.size(), 3U);
        rig_->session().library().remove(rig_->listed());
        require([this] { return explorer().scope().kind == GameScope::Kind::library; });
        QVERIFY(answer().found.visits.empty());
    }

    void aGameCountsWhileItIsPlayedAndOnlyForItsLearner() {
        explorer().setScope({GameScope::Kind::library});
        rig_->startGame();
        rig_->type("e4 e5");
        explorer().setPosition(historyOf("e4"));
        QCOMPARE(answer().found.moves.at(0).results.games, 1);
        QCOMPARE(explorer().entryAt(0).plies, 2);
        QVERIFY(rig_->profiles().add("Bo"));
        QVERIFY(explorer().answer().found.visits.empty());
        QVERIFY(answer().found.visits.empty());
    }

    void withoutGamesItEstimatesForTheRating() {
        explorer().setPosition(historyOf("e4 e5 Qh5 Nc6 Bc4 Nf6"));
        explorer().setRating(600);
        const double beginners = answer().estimate.at(0).chance;
        explorer().setRating(9'000);
        QCOMPARE(explorer().rating(), 2400);
        QCOMPARE(answer().estimate.at(0).move, moveOf(answer().position, "Qxf7"));
        QVERIFY(answer().estimate.at(0).chance > beginners);
        explorer().setPosition(historyOf("e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7"));
        QVERIFY(answer().estimate.empty());
    }

    void itSaysSoWhileGamesAreStillBeingRead() {
        explorer().setScope({GameScope::Kind::library});
        explorer().watch().setActive(false);
        QVERIFY(makeFolder(rig_->path("collections/many")));
        for (const char* file : {"1.pgn", "2.pgn", "3.pgn"}) {
            QVERIFY(writeAtomically(rig_->path(QString("collections/many/") + file),
                                    QByteArray("[Event \"?\"]\n\n1. e4 1-0\n\n").repeated(400)));
        }
        QStringList caveats;
        const QObject listener;
        connect(&explorer().watch(), &LibraryWatch::changed, &listener,
                [&] { caveats << explorer().watch().caveat(); });
        explorer().watch().setActive(true);
        QCOMPARE(answer().found.visits.size(), 1'200U);
        QVERIFY(caveats.join(' ').contains("Still reading"));
        QCOMPARE(caveats.back(), "");
    }

    void itWorksUntilItsLastViewHasGone() {
        explorer().watch().setActive(true, this);
        explorer().watch().setActive(false, this);
        QVERIFY(explorer().watch().isActive());
        explorer().watch().setActive(false);
        QVERIFY(!explorer().watch().isActive());
    }

    void theVerdictSaysWhatIsMissing() {
        MyOpenings& openings = rig_->session().myOpenings();
        const auto verdict = [&openings] {
            require([&openings] { return openings.isUpToDate(); });
            return openings.verdict();
        };
        openings.watch().setActive(true);
        QVERIFY(verdict().contains("no finished games"));
        QVERIFY(rig_->session().library().names().claim("Eva"));
        const auto addGames = [this](const char* moves, const QStringList& opponents) {
            QString pgn;
            for (const QString& name : opponents) {
                pgn += QString("[White \"Eva\"] [Black \"%1\"] %2\n").arg(name, moves);
            }
            rig_->import(pgn);
        };
        addGames("1. e4 e6 1-0", {"A", "B", "C"});
        QVERIFY(verdict().startsWith("It takes 5 games"));
        addGames("1. e4 e6 1-0", {"D", "E"});
        QVERIFY(verdict().contains("at least half"));
        addGames("1. e4 c5 0-1", {"A", "B", "C", "D", "E"});
        QVERIFY(verdict().contains("this one scores worst: Sicilian"));
        addGames("1. e4 c6 0-1", {"A", "B", "C", "D", "E", "F"});
        QVERIFY(verdict().contains("none scores worse than this one: Caro-Kann"));
    }
};

CLASSMATE_SUITE(ExploringTest)

} // namespace classmate::test

#include "exploring_test.moc"
