#include "core/files/whole_file.h"
#include "core/notation/fen.h"
#include "core/storage/collections.h"
#include "core/storage/game_file.h"
#include "core/wording/comments.h"
#include "tests/support/chess.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/window/games_page/games_rig.h"

#include <QPainter>
#include <QSvgRenderer>

namespace classmate::test {

class ExportsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<GamesRig> rig_;

    QString exported(const QString& suffix) {
        const QString path = rig_->path("out." + suffix);
        QFile::remove(path);
        rig_->press("export");
        rig_->chooseFromMenu(suffix);
        rig_->chooseFile(path);
        return QTest::qWaitFor([&] { return rig_->card().sentence() == "out." + suffix + " is ready."; })
                   ? path
                   : QString();
    }

private slots:
    void initTestCase() {
        rig_ = std::make_unique<GamesRig>();
        rig_->paste(
            QString(scholarsMate).replace("Ann", "<i>Ann & Co").replace("Nf6", "Nf6 {My own <b>words.}"));
        QVERIFY(rig_->waitForReview());
        rig_->press("otherSide");
        rig_->press("next");
    }

    void cleanupTestCase() { rig_.reset(); }

    void eachTextFormatHoldsTheGame() {
        for (const char* suffix : {"txt", "pl", "pgn"}) {
            QCOMPARE(readGame(exported(suffix)).value().mainLine().size(), 7U);
        }
        QFile facts(rig_->path("out.pl"));
        QVERIFY(facts.open(QIODevice::ReadOnly) && facts.readAll().contains("finding('blunder'"));
        const Game game = readGame(rig_->path("out.pgn")).value();
        const Notes& blunder = game.notes(game.mainLine()[5]);
        QVERIFY(blunder.comment.starts_with("My own <b>words. That move allowed checkmate"));
        QCOMPARE(blunder.glyphs, std::vector<std::uint8_t>{4});
        QVERIFY(game.alternative(game.mainLine()[5]));
    }

    void thePositionGoesOutAsTextAndAsPictures() {
        const QString fen = QString::fromStdString(toFen(historyOf("e4").current()));
        QFile text(exported("fen"));
        QVERIFY(text.open(QIODevice::ReadOnly));
        QCOMPARE(text.readAll(), fen + '\n');
        rig_->press("export");
        rig_->chooseFromMenu("copyPosition");
        QCOMPARE(QApplication::clipboard()->text(), fen);

        QImage drawing(1280, 1280, QImage::Format_RGB32);
        QPainter painter(&drawing);
        QSvgRenderer(exported("svg")).render(&painter);
        painter.end();
        const BoardGeometry squares(drawing.size(), 1, Color::black);
        for (const QImage& picture : {QImage(exported("png")), drawing}) {
            const auto lightnessOn = [&](Square square) {
                return picture.pixelColor(squares.centerOf(square).toPoint() + QPoint(0, 25)).lightness();
            };
            QVERIFY(lightnessOn("e4"_sq) > 240 && lightnessOn("e7"_sq) < 90);
            QCOMPARE(lightnessOn("e5"_sq), BoardColors().darkSquare.lightness());
        }
    }

    void theReviewPrints() {
        const QString pdf = exported("pdf");
        const QString text = runProgram(peerProgram("pdftotext"), {pdf, "-"}).output.simplified();
        QVERIFY(QFileInfo(pdf).size() > 10'000);
        if (peerProgram("pdftotext").isEmpty()) {
            QSKIP("pdftotext is not installed");
        }
        for (const char* part :
             {"<i>Ann & Co: ", "Moments to learn from", "That move allowed checkmate", "My own <b>words."}) {
            QVERIFY2(text.contains(QString::fromUtf8(part)), part);
        }
    }

    void whatTheCoachWroteInTheGameIsNotPrintedTwice() {
        if (peerProgram("pdftotext").isEmpty()) {
            QSKIP("pdftotext is not installed");
        }
        const auto timesTold = [this] {
            return runProgram(peerProgram("pdftotext"), {exported("pdf"), "-"})
                .output.simplified()
                .count("That move allowed checkmate");
        };
        ReviewActivity& review = rig_->session().review();
        const NodeId place = review.node();
        const Assessment fault = review.analysis().moves()[5];
        review.goTo(review.game().mainLine()[5]);
        const qsizetype before = timesTold();
        QVERIFY(before > 0);
        const QString own = review.editor().comment();
        review.editor().setComment(explainComment(review.analysis().commentFor(fault)).text());
        review.goTo(review.node());
        QCOMPARE(timesTold(), before);
        review.editor().setComment(own);
        review.goTo(place);
    }

    void theListedGamesGoIntoOneFile() {
        rig_->paste("1. d4 1-0 1. c4 0-1");
        QVERIFY(rig_->waitForList(3));
        rig_->press("exportListed");
        rig_->chooseFile(rig_->path("list.pgn"));
        QTRY_COMPARE(rig_->find<QLabel>("gamesMessage").text(), "list.pgn now holds 3 games.");
        QCOMPARE(parseGame(splitIntoGames(contentOfFile(rig_->path("list.pgn"))).at(2)).value().result(),
                 Result::blackWins);
    }
};

CLASSMATE_SUITE(ExportsTest)

} // namespace classmate::test

#include "exports_test.moc"
