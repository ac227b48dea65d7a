#pragma once

#include "core/engine/input_family.h"

/// Everything that the model of a person can notice. Squares are as the mover sees them. "Piece" is the
/// kind that moves, a "kind" may be none, and amounts are in points. Any change here needs a new fit.
namespace classmate::human {

using CueIndex = std::uint16_t;

template <int... Sizes>
using Cue = engine::InputFamily<Sizes...>;

namespace cue {

// The position.
inline constexpr Cue<2, 6, 64> placement{0};      ///< Side, kind, square.
inline constexpr Cue<2, 16> age{placement.end()}; ///< Colour, stage of the game.
inline constexpr Cue<2, 9> army{age.end()};       ///< Side, strength without pawns.
inline constexpr Cue<15> lead{army.end()};
inline constexpr Cue<2, 4> calm{lead.end()}; ///< In check, half-move clock.
inline constexpr Cue<2, 2> castlingRights{calm.end()};

// The move itself.
inline constexpr Cue<6, 64> arrival{castlingRights.end()};      ///< Piece, square.
inline constexpr Cue<6, 64> departure{arrival.end()};           ///< Piece, square.
inline constexpr Cue<6, 8, 15> travel{departure.end()};         ///< Piece, files, ranks forward.
inline constexpr Cue<4, 7> manner{travel.end()};                ///< Kind of move, kind promoted to.
inline constexpr Cue<6, 7> capture{manner.end()};               ///< Piece, kind taken.
inline constexpr Cue<7, 15> leadAfter{capture.end()};           ///< Kind taken, lead.
inline constexpr Cue<6, 4> check{leadAfter.end()};              ///< Piece, direct and discovered.
inline constexpr Cue<2, 6> replies{check.end()};                ///< Is check, how many answers.
inline constexpr Cue<2, 6, 8, 3> kingDistance{replies.end()};   ///< Side, piece, distance, its change.
inline constexpr Cue<6, 4, 3> kingPressure{kingDistance.end()}; ///< Piece, squares hit, their change.
inline constexpr Cue<2, 6, 8> mobility{kingPressure.end()};     ///< Before or after, piece, squares.
inline constexpr Cue<2, 6, 3, 2> fileState{mobility.end()}; ///< Before or after, piece, each side's pawns.
inline constexpr Cue<2, 8> passedPawn{fileState.end()};     ///< Moved or taken, rank.
inline constexpr Cue<6, 8, 2, 3> neighbour{
    passedPawn.end()};                                    ///< Piece, direction, side, pawn or king or other.
inline constexpr Cue<2, 6, 6, 2> attack{neighbour.end()}; ///< Is old, piece, target, is guarded.
inline constexpr Cue<6, 2> discovery{attack.end()};       ///< Target, is guarded.
inline constexpr Cue<3, 6, 6> lineUp{discovery.end()};    ///< Slider, front and back targets.
inline constexpr Cue<4> unblocking{lineUp.end()};         ///< Squares that other pieces gain.

// What takes a look at the other side's answers. A careless glance misses all of it.
inline constexpr Cue<6, 6, 2> tension{unblocking.end()};     ///< Best gain of each side, mate threatened.
inline constexpr Cue<2, 13> exchange{tension.end()};         ///< Is capture, value.
inline constexpr Cue<13> outcome{exchange.end()};            ///< Gain once the captures are over.
inline constexpr Cue<2, 7> regret{outcome.end()};            ///< Is capture, less than the best outcome.
inline constexpr Cue<2, 7, 7> contest{regret.end()};         ///< Before or after, least attacker and guard.
inline constexpr Cue<2, 4, 4> numbers{contest.end()};        ///< Before or after, attackers and guards.
inline constexpr Cue<2, 6, 7> exposure{numbers.end()};       ///< Before or after, piece, least attacker.
inline constexpr Cue<6, 6> escape{exposure.end()};           ///< Piece, what it stood to lose.
inline constexpr Cue<6, 6, 2> risk{escape.end()};            ///< Loss before and after, of this piece.
inline constexpr Cue<6, 4, 3> punisher{risk.end()};          ///< Kind that wins it, distance, direction.
inline constexpr Cue<6, 6, 2> threat{punisher.end()};        ///< Best and second gain, is new.
inline constexpr Cue<2, 3> menace{threat.end()};             ///< Threatens mate, change in safe checks.
inline constexpr Cue<2, 2> mates{menace.end()};              ///< Theirs, before and after.
inline constexpr Cue<3, 3> safeChecks{mates.end()};          ///< Theirs, before and after.
inline constexpr Cue<2, 6, 2, 2> guarding{safeChecks.end()}; ///< Given or left, kind, is attacked, is alone.
inline constexpr Cue<6, 2> removal{guarding.end()};          ///< Kind taken, it was the threat.
inline constexpr Cue<6, 3> pawnReach{removal.end()};         ///< Piece, pawns can never or soon chase it.
inline constexpr Cue<3, 3> pins{pawnReach.end()};            ///< Own pinned pieces, before and after.

// What the last moves were. A position that was set up has none of it.
inline constexpr Cue<6, 7> lastMove{pins.end()};            ///< Kind that moved, kind taken.
inline constexpr Cue<2, 2, 8> nearLastMove{lastMove.end()}; ///< Each move is a capture, distance.
inline constexpr Cue<6, 2, 2, 2> response{
    nearLastMove.end()}; ///< Piece, was attacked by it, attacks it, fills its place.
inline constexpr Cue<2, 6, 2> sequel{response.end()};   ///< Turns ago, same piece, goes back.
inline constexpr Cue<8, 8> nearOwnMove{sequel.end()};   ///< Distances from where it left and arrived.
inline constexpr Cue<2, 2> followUp{nearOwnMove.end()}; ///< Was just made possible, is capture.
inline constexpr Cue<3> repetition{followUp.end()};

inline constexpr int firstOfDanger = tension.first;
inline constexpr int firstOfMemory = lastMove.first;
inline constexpr int count = repetition.end();

} // namespace cue
} // namespace classmate::human
