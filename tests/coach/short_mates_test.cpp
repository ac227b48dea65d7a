#include "core/coach/short_mates.h"
#include "core/rules/status.h"
#include "tests/support/chess.h"
#include "tests/support/suite.h"

namespace classmate::test {

class ShortMatesTest : public QObject {
    Q_OBJECT

    /// What becomes of a line that starts with that move and sees no mate.
    static Line proved(const History& history, const QString& move) {
        return withShortMateProved(
            history, {.score = Score::centipawns(500), .moves = {moveOf(history.current(), move)}}, {});
    }

private slots:
    void aMissedMateIsFoundForEitherSide() {
        for (const auto& [fen, move, score] :
             {std::tuple("7k/8/5K2/8/8/8/8/R7 w", "Ra2", Score::mateInPlies(3)),
              std::tuple("7k/8/5K2/8/8/8/8/R7 b", "Kg8", Score::matedInPlies(4))}) {
            Position position = positionOf(fen);
            const Line line = proved(History(position), move);
            QVERIFY(line.score == score && std::ssize(line.moves) == score.matePlies());
            for (const Move each : line.moves) {
                position.make(each);
            }
            QVERIFY(isCheckmate(position));
        }
    }

    void whereADrawCouldComeFirstTheEngineDecides() {
        QVERIFY(!proved(History(positionOf("7k/8/5K2/8/8/8/8/R7 w - - 98 80")), "Ra2").score.isMate());
        QVERIFY(
            !proved(historyOf("Rb1 Kg8 Ra1 Kh8", positionOf("7k/8/5K2/8/8/8/8/R7 w")), "Ra2").score.isMate());
    }
};

CLASSMATE_SUITE(ShortMatesTest)

} // namespace classmate::test

#include "short_mates_test.moc"
