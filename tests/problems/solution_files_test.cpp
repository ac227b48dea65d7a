#include "core/formats/game_reader.h"
#include "core/problems/solution_files.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

#include <QBuffer>

namespace classmate::test {

class SolutionFilesTest : public QObject {
    Q_OBJECT

    static SolutionBook twoKeys() {
        const Task task{positionOf("7k/8/5K2/8/8/8/8/R7 w"), {}, 2, "<b>%2 & \"co\""};
        solver::Solver prover(task.job);
        const solver::Answer answer = prover.solve(task.position, 2);
        return {task, answer, growTree(prover, task.position, 2, answer.keys),
                failedTries(prover, task.position, 2, answer.keys)};
    }

private slots:
    void thePgnReadsBackWithEveryFirstMove() {
        const SolutionBook book = twoKeys();
        QByteArray pgn = solutionAsPgn(book);
        QBuffer buffer(&pgn);
        buffer.open(QIODevice::ReadOnly);
        const Game game = GameReader(buffer).next()->value();
        QCOMPARE(game.tags().find("Event"), book.task().title.toStdString());
        QVERIFY(isReached(solver::Job::Goal::mate, game.position(game.last())));
        for (const Move move : legalMoves(book.task().position)) {
            QVERIFY(game.child(NodeId::start, move));
        }
        QCOMPARE(game.notes(*game.alternative(*game.next(NodeId::start))).comment, "Second solution");
    }

    void theHtmlKeepsATitleAsText() {
        const QByteArray html = solutionAsHtml(twoKeys(), "png");
        QVERIFY(html.contains("<h1>&lt;b&gt;%2 &amp; &quot;co&quot;</h1>"));
        QVERIFY(html.contains("<b>2. Rh1#</b>") && html.contains("base64,cG5n"));
    }
};

CLASSMATE_SUITE(SolutionFilesTest)

} // namespace classmate::test

#include "solution_files_test.moc"
