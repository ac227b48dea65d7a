#include "core/annotation/review_output.h"
#include "core/coach/accuracy.h"
#include "core/coach/comment.h"
#include "core/coach/key_moments.h"
#include "core/coach/review.h"
#include "core/formats/pgn.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace classmate::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static History trap() { return historyOf("e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4 Be2 Nf3"); }

    static std::vector<Assessment> reviewOf(const History& game) {
        return assessGame(game, analyseGame(game, {.nodes = 8'000}).value());
    }

private slots:
    void aSoundSacrificeKeepsItsScore() {
        const History before =
            historyOf("e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5");
        Engine engine(coachEngine);
        MoveAnalyser analyser({engine, ReviewOptions().nodes}, before);
        History game = before;
        for (const QString san : {"cxb5", "Bxb5", "Nbd7", "O-O-O", "Rd8"}) {
            const Move move = moveOf(game.current(), san);
            const Score score = analyser.next(move).played.score;
            QCOMPARE_GT((game.current().sideToMove() == Color::white ? score : -score).value(), 150);
            game.play(move);
        }
    }

    void accuracyFallsWithTheDrop() {
        QCOMPARE(qRound(accuracyOf(0)), 100);
        QCOMPARE(qRound(accuracyOf(10)), 65);
        QCOMPARE(accuracyOf(100), 0.0);
        QVERIFY(!accuracyOf(reviewOf(historyOf("e4")), Color::black));
    }

    void theResultDoesNotDependOnTheThreads() {
        QCOMPARE(analyseGame(trap(), {.nodes = 2'000, .threads = 2}), analyseGame(trap(), {.nodes = 2'000}));
    }

    void aMoveGetsTheSameAnalysisWhateverFollows() {
        const History before = historyOf("e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 d6 d3 Bg4");
        Engine engine(coachEngine);
        const MoveAnalysis alone = analyseMove({engine, 3'000}, before, moveOf(before.current(), "Nxe5"));
        for (const QString sequel : {"Nxe5", "Nxe5 Bxd1 Bxf7 Ke7 Nd5", "Nxe5 Nxe5 f3 Be6"}) {
            const History game = historyOf("e4 e5 Nf3 Nc6 Bc4 Bc5 Nc3 d6 d3 Bg4 " + sequel);
            QCOMPARE(analyseGame(game, {.nodes = 3'000})->at(10), alone);
        }
    }

    void aStoppedReviewGivesNothing() {
        const std::stop_source stop;
        const auto cancel = [source = stop](std::size_t /*plies*/) mutable { source.request_stop(); };
        QVERIFY(!analyseGame(trap(), {.nodes = 2'000, .onProgress = cancel}, stop.get_token()));
    }

    void jsonGivesEachFaultItsProof() {
        const QJsonObject root =
            QJsonDocument::fromJson(
                QByteArray::fromStdString(toReviewJson(reviewOf(historyOf("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")))))
                .object();
        QVERIFY(root["accuracy"]["white"].toDouble() > root["accuracy"]["black"].toDouble());
        const QJsonArray moves = root["moves"].toArray();
        QCOMPARE(moves.size(), 7);
        QCOMPARE(moves[5]["grade"], "blunder");
        QCOMPARE(moves[5]["reason"], "allows-mate");
        QCOMPARE(moves[5]["line"], (QJsonArray{"g8f6", "h5f7"}));
        QCOMPARE(moves[5]["motifs"], QJsonArray{"mateIn1"});
        QCOMPARE(moves[5]["cp"], 10'000);
        QCOMPARE(moves[5]["ideas"][0]["kind"], "allows-mate");
        QCOMPARE(moves[5]["bestIdeas"][0]["kind"], "prevents");
        QCOMPARE(moves[0]["ideas"][0], (QJsonObject{{"kind", "centre"}, {"squares", QJsonArray{"e4"}}}));
        QVERIFY(moves[0]["text"].toString().startsWith("Takes the centre."));
        QCOMPARE(moves[6]["grade"], "best");
        QVERIFY(moves[6]["reason"].isUndefined());
    }

    void aPassIsNotJudged() {
        History game = historyOf("e4 e5 Bc4 Nc6 Qh5");
        game.play(Move::null());
        game.play(moveOf(game.current(), "Qxf7"));
        const std::vector<Assessment> review = reviewOf(game);
        QVERIFY(review[5].isPass() && !review[5].reason && !commentOn(review[5]));
        QVERIFY(!review[4].played.score.isMate());
        QVERIFY(accuracyOf(review, Color::black) > 80);
        QVERIFY(keyMomentsOf(review, Color::black, Learner::rated(600)).empty());
        QVERIFY(toReviewJson(review).find(R"("grade":null)") != std::string::npos);
    }

    void annotatingKeepsWhatAPersonWrote() {
        const History history = historyOf("f3 e5 g4 Qh4");
        Game game(history);
        game.notes(game.mainLine()[2]) = {.comment = "My idea.", .glyphs = {5}};
        const std::vector<Assessment> review = reviewOf(history);
        const Game annotated = withReview(game, review);
        const NodeId fault = annotated.mainLine().at(2);
        QVERIFY(annotated.notes(fault).comment.starts_with("My idea. That move allowed checkmate"));
        QCOMPARE(annotated.notes(fault).glyphs, std::vector<std::uint8_t>{5});
        QCOMPARE(annotated.notes(fault).score.value().mateMoves(), -1);
        QVERIFY(annotated.alternative(fault));
        QCOMPARE(toPgn(withReview(annotated, review)), toPgn(annotated));
    }
};

CLASSMATE_SUITE(ReviewTest)

} // namespace classmate::test

#include "review_test.moc"
