#pragma once

#include "core/engine/input_family.h"

#include <array>

/// Everything that the model of a person can notice. Squares are as the mover sees them. "Piece" is the
/// kind that moves, a "kind" may be none, and amounts are in points. Any change here needs a new fit.
namespace classmate::human {

using CueIndex = std::uint16_t;

template <int... Sizes>
using Cue = engine::InputFamily<Sizes...>;

/// What the engine's glances say of a move, as amounts from -2 to 2 in steps. They count as cues of danger.
using Measures = std::array<std::int8_t, 28>;
inline constexpr float measureSteps = 63;

namespace cue {

// The position.
inline constexpr Cue<2, 6, 64> placement{0};      ///< Side, kind, square.
inline constexpr Cue<2, 16> age{placement.end()}; ///< Colour, stage of the game.
inline constexpr Cue<2, 9> army{age.end()};       ///< Side, strength without pawns.
inline constexpr Cue<15> lead{army.end()};
inline constexpr Cue<2, 4> calm{lead.end()}; ///< In check, half-move clock.
inline constexpr Cue<2, 2> castlingRights{calm.end()};
inline constexpr Cue<8> choice{castlingRights.end()}; ///< How many moves there are.

// The move itself.
inline constexpr Cue<6, 64> arrival{choice.end()};              ///< Piece, square.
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
inline constexpr Cue<6, 8, 2, 3> neighbour{
    fileState.end()};                                     ///< Piece, direction, side, pawn or king or other.
inline constexpr Cue<2, 6, 6, 2> attack{neighbour.end()}; ///< Is old, piece, target, is guarded.
inline constexpr Cue<6, 2> discovery{attack.end()};       ///< Target, is guarded.
inline constexpr Cue<3, 6, 6> lineUp{discovery.end()};    ///< Slider, front and back targets.
inline constexpr Cue<4> unblocking{lineUp.end()};         ///< Squares that other pieces gain.

// The pawns.
inline constexpr Cue<2, 2, 2, 2, 3> formation{unblocking.end()}; ///< Takes, abreast, alone, guarded, ahead.
inline constexpr Cue<2, 2, 2> barring{formation.end()};          ///< A knight, a bishop, is advanced.
inline constexpr Cue<2, 8> passedPawn{barring.end()};            ///< Moved or taken, rank.
inline constexpr Cue<2, 6, 3, 4, 2> nearPassedPawn{
    passedPawn.end()}; ///< Side, piece, change, distance, is ending.
inline constexpr Cue<4, 2, 2, 2> stopping{
    nearPassedPawn.end()};                               ///< Rank, held before and after, on its file.
inline constexpr Cue<2, 3, 4> kingsWalk{stopping.end()}; ///< Side of the pawns, change, distance.

// What it does for a plan.
inline constexpr Cue<4, 6, 64> station{kingsWalk.end()};     ///< Colour or later stage, piece, square.
inline constexpr Cue<6, 2, 4, 2> development{station.end()}; ///< Piece, from home, minors there, can castle.
inline constexpr Cue<6, 2, 2> rightsLost{development.end()}; ///< Piece, each wing.
inline constexpr Cue<6, 2, 3, 2> rivals{rightsLost.end()};   ///< Piece, is capture, others can, is least.
inline constexpr Cue<6, 5, 9> kingApproach{rivals.end()};    ///< Piece, files and ranks from their king.
inline constexpr Cue<6, 6> flights{kingApproach.end()};      ///< Piece, squares left to their king.
inline constexpr Cue<6, 3> crossfire{flights.end()};         ///< Piece, squares there hit twice.
inline constexpr Cue<6, 4, 6> kingLeaving{crossfire.end()};  ///< Piece, files and ranks from own king.
inline constexpr Cue<6, 3> kingCover{kingLeaving.end()};     ///< Piece, change in squares held there.
inline constexpr Cue<6, 3, 3, 2> pressure{kingCover.end()};  ///< Target, attackers, guards, is pinned.
inline constexpr Cue<6, 4> newTargets{pressure.end()};       ///< Piece, how many.
inline constexpr Cue<3, 2, 3, 2> xRay{newTargets.end()};     ///< Slider, at king, pieces between, any own.
inline constexpr Cue<3, 3, 2> battery{xRay.end()};           ///< Front and back sliders, has a target.
inline constexpr Cue<2, 4> blocking{battery.end()};          ///< Is pawn, squares that others lose.
inline constexpr Cue<6> shielding{blocking.end()};           ///< Kind behind it.

// What takes a look at the other side's answers. A careless glance misses all of it.
inline constexpr Cue<6, 6, 2> tension{shielding.end()};      ///< Best gain of each side, mate threatened.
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
inline constexpr Cue<6, 2, 6> safeWays{pins.end()};          ///< Piece, is attacked, its safe moves.
inline constexpr Cue<6, 6> unveiling{safeWays.end()};        ///< Piece, kind that it stood before.
inline constexpr Cue<6, 3> unpinning{unveiling.end()};       ///< Piece, slider that aimed at it.
inline constexpr Cue<6, 6> freedom{unpinning.end()};         ///< Piece, safe squares from there.
inline constexpr Cue<6, 3> nextFork{freedom.end()};          ///< Piece, most targets from one of them.
inline constexpr Cue<6> soundMoves{nextFork.end()};          ///< In the whole position.
inline constexpr Cue<2, 5> soundWays{soundMoves.end()};      ///< Is sound, sound moves of this piece.
inline constexpr Cue<6, 6> losses{soundWays.end()};          ///< At the first glance and the last.
inline constexpr Cue<4, 2, 6> answer{losses.end()};          ///< Its kind, is check, loss.
inline constexpr Cue<2, 2, 2, 2, 2> nextMove{
    answer.end()}; ///< Same piece, takes, checks, was taken, is good.

// What the last moves were. A position that was set up has none of it.
inline constexpr Cue<2, 6, 64> lastArrival{nextMove.end()};   ///< Side, kind, square.
inline constexpr Cue<6, 2, 2> ownLastMove{lastArrival.end()}; ///< Kind that moved, took, checked.
inline constexpr Cue<6, 7> lastMove{ownLastMove.end()};       ///< Kind that moved, kind taken.
inline constexpr Cue<2, 2, 8> nearLastMove{lastMove.end()};   ///< Each move is a capture, distance.
inline constexpr Cue<6, 2, 2, 2> response{
    nearLastMove.end()}; ///< Piece, was attacked by it, attacks it, fills its place.
inline constexpr Cue<2, 6, 2> sequel{response.end()};         ///< Turns ago, same piece, goes back.
inline constexpr Cue<8, 8> nearOwnMove{sequel.end()};         ///< Distances from where it left and arrived.
inline constexpr Cue<2, 2> followUp{nearOwnMove.end()};       ///< Was just made possible, is capture.
inline constexpr Cue<6, 5, 2> passedOver{followUp.end()};     ///< Piece, turns, is capture.
inline constexpr Cue<3, 3, 2> ripening{passedOver.end()};     ///< Exchange then and now, is capture.
inline constexpr Cue<2, 6, 7> rest{ripening.end()};           ///< Moved or taken, kind, how long it stood.
inline constexpr Cue<2, 2, 2, 2> reaction{rest.end()};        ///< New attack on each square, guards, copies.
inline constexpr Cue<8, 3> towardsLastMove{reaction.end()};   ///< Distance, its change.
inline constexpr Cue<6, 6> succession{towardsLastMove.end()}; ///< Piece, own kind that moved last.
inline constexpr Cue<2, 2, 2, 2, 2> teamwork{succession.end()};  ///< Five ways to build on the own last move.
inline constexpr Cue<2, 2, 2, 2> changedSquares{teamwork.end()}; ///< Attack on each square, then and now.
inline constexpr Cue<3> repetition{changedSquares.end()};

inline constexpr int firstOfDanger = tension.first;
inline constexpr int firstOfMemory = lastArrival.first;
inline constexpr int count = repetition.end();

} // namespace cue
} // namespace classmate::human
