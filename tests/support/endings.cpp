#include "tests/support/endings.h"

#include "core/endings/tables.h"
#include "core/rules/legal_moves.h"

namespace classmate::test {

Position randomEnding(const QString& name, Random& random) {
    while (true) {
        Setup setup{.sideToMove = bothColors[random.below(2)]};
        Color side = bothColors[random.below(2)];
        for (const QChar letter : name) {
            const Square square = Square::fromIndex(static_cast<int>(random.below(64)));
            if (letter == 'v') {
                side = opposite(side);
            } else if (!setup.board.at(square)) {
                setup.board.put(square, {side, allPieceTypes[QString("PNBRQK").indexOf(letter)]});
            }
        }
        const auto position = Position::from(setup);
        if (position && setup.board.occupied().count() == name.size() - 1) {
            return *position;
        }
    }
}

Score scoreByBestMove(const Position& position) {
    const MoveList moves = legalMoves(position);
    Score best = moves.empty() && !position.inCheck() ? Score() : Score::matedInPlies(0);
    for (const Move move : moves) {
        best = std::max(best, tableScoreOf(position, move).value());
    }
    return best;
}

} // namespace classmate::test
