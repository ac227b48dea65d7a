#include "core/opponents/odds.h"

namespace classmate {

Position oddsPosition(Color giver, Odds odds) {
    Setup setup = Setup::initial();
    if (odds != Odds::none) {
        constexpr Table<Odds, File, 4> files{{File::a, File::b, File::a, File::d}};
        const Square square(files[odds], relativeRank(giver, Rank::first));
        setup.board.remove(square, setup.board.pieceOn(square));
    }
    return *Position::from(setup);
}

} // namespace classmate
