#include "core/activities/presenting/slide.h"

#include "core/activities/puzzles/puzzle_words.h"
#include "core/course/drill.h"
#include "core/course/kingless.h"
#include "core/rules/legal_moves.h"
#include "core/text/move_names.h"
#include "core/wording/events.h"

namespace classmate {

Still Still::of(const History& game) {
    Still still{.view = course::viewOf(game), .title = toMoveText(game.current().sideToMove()), .game = game};
    if (const auto move = game.lastMove()) {
        still.title = numberedNameOfMove(game.positions()[game.moves().size() - 1], *move);
        still.view.lastMove = move->isNull() ? Bitboard() : still.view.lastMove;
    }
    return still;
}

Still Still::after(Move move) const {
    Still next;
    if (game) {
        History longer = *game;
        longer.play(move);
        next = of(longer);
    } else {
        next.kingless = Kingless{course::afterKinglessMove(kingless->setup, move), kingless->takesTurns};
        const Color mover = kingless->setup.sideToMove;
        next.kingless->setup.sideToMove = kingless->takesTurns ? opposite(mover) : mover;
        next.view = {.board = next.kingless->setup.board,
                     .lastMove = move.from() | move.to(),
                     .stars = view.stars & ~Bitboard(move.to())};
    }
    next.caption = caption;
    next.text = describeMove(view.board, move);
    return next;
}

std::vector<Move> Still::moves() const {
    if (game) {
        const MoveList legal = legalMoves(game->current());
        return {legal.begin(), legal.end()};
    }
    return kingless ? course::kinglessMoves(kingless->setup) : std::vector<Move>();
}

Still& Still::say(const Explanation& explanation) {
    title = explanation.title;
    text = explanation.body();
    view.marks = explanation.marks;
    return *this;
}

} // namespace classmate
