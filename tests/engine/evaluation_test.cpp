#include "core/engine/engine.h"
#include "core/engine/evaluation.h"
#include "tests/support/chess.h"
#include "tests/support/properties.h"
#include "tests/support/suite.h"

namespace classmate::test {

class EvaluationTest : public QObject {
    Q_OBJECT

    static Position withColorsSwapped(const Position& position) {
        Setup setup{.sideToMove = opposite(position.sideToMove())};
        for (const Square square : position.board().occupied()) {
            const Piece piece = position.board().pieceOn(square);
            setup.board.put(square.relativeTo(Color::black), {opposite(piece.color), piece.type});
        }
        return Position::from(setup).value();
    }

    static int worthOf(Square blackPiece) {
        Setup setup = Setup::initial();
        setup.board.remove(blackPiece, setup.board.pieceOn(blackPiece));
        return evaluate(Position::from(setup).value()) - evaluate(Position::initial());
    }

private slots:
    void updatesGiveWhatAFreshStartGives() {
        engine::Evaluator evaluator;
        QVERIFY(holdsForGames([&evaluator](const History& history) {
            const auto positions = history.positions();
            // Some plies are skipped, as a search does when it is in check.
            for (std::size_t length = 1; length <= positions.size(); length += 1 + (length % 3)) {
                RC_ASSERT(evaluator.evaluate(positions.first(length)) == evaluate(positions[length - 1]));
            }
        }));
    }

    void vectorInstructionsChangeNoScore() {
        for (const auto& kernels : engine::Kernels::available()) {
            engine::Evaluator evaluator(engine::Network::builtIn(), kernels);
            QVERIFY(holdsForPositions([&evaluator](const Position& position) {
                RC_ASSERT(evaluator.evaluate({&position, 1}) == evaluate(position));
            }));
        }
    }

    void theGreatestWeightsDoNotOverflow() {
        using engine::Network;
        const auto network = std::make_unique<Network>();
        network->outputWeights.back().fill(-Network::maxOutputWeight);
        Network::Row hidden{};
        hidden.fill(30'000);
        const int expected = -2 * int{Network::width} * Network::maxOutputWeight *
                             Network::centipawnsPerUnit / Network::outputOne;
        for (const auto& kernels : engine::Kernels::available()) {
            QCOMPARE(kernels.propagate(*network, Position::initial(), hidden, hidden), expected);
        }
    }

    void everyRelationHasItsWeights() {
        QVERIFY(holdsForPositions([](const Position& position) {
            const auto relations = engine::Relations::on(position.board());
            for (const engine::Relations& side : relations.values) {
                RC_ASSERT(std::ranges::max(side.inputs()) < engine::Relations::kinds);
            }
        }));
    }

    void bothColorsAreTreatedAlike() {
        QVERIFY(holdsForPositions([](const Position& position) {
            // Taking en passant may be the only way out of stalemate.
            RC_ASSERT(position.passedSquare() || evaluate(position) == evaluate(withColorsSwapped(position)));
        }));
    }

    void piecesHaveTheirUsualOrderOfWorth() {
        QVERIFY(std::abs(evaluate(Position::initial()).value()) < 60);
        QVERIFY(worthOf("d7"_sq) > 50 && worthOf("d7"_sq) < 200);
        QVERIFY(worthOf("b8"_sq) > 2 * worthOf("d7"_sq));
        QVERIFY(worthOf("d8"_sq) > worthOf("b8"_sq) + 200);
    }

    void aWeightsFileOfTheWrongSizeIsRefused() {
        for (const std::size_t size : {std::size_t{0}, std::size_t{1001}, 2 * sizeof(engine::Network)}) {
            const std::string bytes(size, '\0');
            const std::string_view piece = bytes;
            QVERIFY(!engine::Network::read({&piece, 1}));
        }
    }
};

CLASSMATE_SUITE(EvaluationTest)

} // namespace classmate::test

#include "evaluation_test.moc"
