// How a move follows from the last ones: people answer what has just happened, and carry on with a plan.

#include "core/human/scene.h"
#include "core/rules/legal_moves.h"

namespace classmate::human {
namespace {

struct PastMove {
    const Position& before;
    Move move;
};

std::optional<PastMove> pastMove(const History& history, std::size_t pliesAgo) {
    const std::size_t plies = history.moves().size();
    if (plies < pliesAgo) {
        return std::nullopt;
    }
    return PastMove{history.positions()[plies - pliesAgo], history.moves()[plies - pliesAgo]};
}

void addResponse(Cues& cues, const Scene& scene, const PastMove& last) {
    const Board& board = scene.before.board();
    const Square arrived = last.move.to();
    const Bitboard itsReach = board.attacksFrom(arrived);
    cues.push_back(cue::nearLastMove(flag(last.before.capturedBy(last.move).has_value()),
                                     flag(scene.victim.has_value()), distance(scene.move.to(), arrived)));
    cues.push_back(cue::response(scene.type, flag(itsReach.contains(scene.move.from())),
                                 flag(scene.reach.contains(arrived)),
                                 flag(scene.move.to() == last.move.from())));
}

void addOwnMoves(Cues& cues, const Scene& scene, const History& history) {
    for (const int turns : {1, 2}) {
        const auto own = pastMove(history, std::size_t{2} * turns);
        if (own && own->move.to() == scene.move.from()) {
            cues.push_back(cue::sequel(turns - 1, scene.type, flag(own->move.from() == scene.move.to())));
        }
    }
    if (const auto own = pastMove(history, 2)) {
        cues.push_back(cue::nearOwnMove(distance(own->move.from(), scene.move.to()),
                                        distance(own->move.to(), scene.move.to())));
        // A move that was passed over last time is likely to be passed over again.
        const bool wasThere =
            isLegal(own->before, scene.move) && own->before.capturedBy(scene.move) == scene.victim;
        cues.push_back(cue::followUp(flag(!wasThere), flag(scene.victim.has_value())));
    }
}

} // namespace

void addLastMoveCue(Cues& cues, const History& history) {
    const PastMove last = *pastMove(history, 1);
    cues.push_back(cue::lastMove(indexOf(last.before.board().typeOn(last.move.from())),
                                 kindIndex(last.before.capturedBy(last.move))));
}

void addMemoryCues(Cues& cues, const Scene& scene, const History& history) {
    addResponse(cues, scene, *pastMove(history, 1));
    addOwnMoves(cues, scene, history);
    const auto recent = history.positions().last(
        std::min<std::size_t>(scene.after.halfmoveClock(), history.positions().size()));
    cues.push_back(
        cue::repetition(static_cast<int>(std::ranges::count(recent, scene.after.hash(), &Position::hash))));
}

} // namespace classmate::human
