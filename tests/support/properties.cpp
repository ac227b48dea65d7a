#include "tests/support/properties.h"

#include "core/notation/fen.h"
#include "core/notation/move_writing.h"
#include "core/rules/legal_moves.h"
#include "tests/support/chess.h"

#include <iostream>

namespace classmate::test {
namespace {

constexpr std::array startingFens{
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/pbppqpb1/1pn2np1/4p2p/4P2P/1PN2NP1/PBPPQPB1/R3K2R w KQkq - 0 10",
    "r3k2r/1P4P1/8/2p2p2/2P2P2/8/1p4p1/R3K2R b KQkq - 0 30",
    "8/2pp1p2/8/KP2P2r/1R2p1pk/8/3P1P1P/8 w - - 0 40",
};

Move chooseMove(const MoveList& moves, std::uint16_t choice) {
    const auto* rare =
        std::ranges::find_if(moves, [](Move move) { return move.kind() != Move::Kind::normal; });
    return rare != moves.end() && choice % 3 == 1 ? *rare : moves[(choice / 3) % moves.size()];
}

History generateGame() {
    History history(positionOf(*rc::gen::elementOf(startingFens)));
    const auto choices = *rc::gen::scale(1.5, rc::gen::container<std::vector<std::uint16_t>>(
                                                  rc::gen::resize(100, rc::gen::arbitrary<std::uint16_t>())));
    RC_LOG() << toFen(history.start());
    for (const std::uint16_t choice : choices) {
        const MoveList moves = legalMoves(history.current());
        if (moves.empty()) {
            break;
        }
        history.play(chooseMove(moves, choice));
        RC_LOG() << ' ' << toUci(*history.lastMove());
    }
    return history;
}

} // namespace

bool holdsForGames(const std::function<void(const History&)>& property, int games) {
    rc::detail::TestParams parameters;
    parameters.seed = 2026;
    parameters.maxSuccess = games;
    const auto result = rc::detail::checkTestable([&property] { property(generateGame()); },
                                                  rc::detail::TestMetadata(), parameters);
    const bool holds = result.is<rc::detail::SuccessResult>();
    if (!holds) {
        rc::detail::printResultMessage(result, std::cerr);
    }
    return holds;
}

bool holdsForPositions(const std::function<void(const Position&)>& property, int games) {
    return holdsForGames(
        [&property](const History& game) { std::ranges::for_each(game.positions(), property); }, games);
}

} // namespace classmate::test
