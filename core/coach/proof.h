#pragma once

#include "core/engine/report.h"
#include "core/tactics/tactic.h"

namespace classmate {

/// The least that a score must move for each pawn's worth that a sentence says is won or lost.
inline constexpr int leastCentipawnsPerPoint = 40;

/// From here down, no move saves the game.
inline constexpr Score lostScore = Score::centipawns(-800);

/// The shortest start of the engine's line that shows what the line comes to: a mate, a draw, or material
/// that is won or lost and stays so. Nothing if the line is level, or does not show what its score says.
std::optional<LineOutcome> proofOf(const Position& start, const Line& line);

/// The first gain in the line for the side that starts it, or with `sign` -1 the first loss, of which at
/// least half stays. It is less than the whole story, so it is for where `proofOf` has nothing that can be
/// shown.
std::optional<LineOutcome> firstSwingOf(const Position& start, const Line& line, int sign);

/// How far the lines of a mistake are searched afresh, if their first moves prove nothing.
inline constexpr std::size_t followedPlies = 16;

/// As `firstSwingOf`, for a line that has been followed that far.
std::optional<LineOutcome> farSwingOf(const Position& start, const Line& line, int sign);

/// Whether the score has moved the way that the material has. If not, the other side has play for it, or gets
/// it back beyond the end of the line.
bool scoreBearsOut(const LineOutcome& proof, Score score);

/// Whether to claim what the proof wins or loses. Where the score does not bear it out with room to spare,
/// only checks and captures will do.
bool isSure(const LineOutcome& proof, Score score);

/// Where the score does not bear a proof out, whether its gain at least lasts to the far end of the line.
bool lasts(const LineOutcome& proof, const Line& line);

/// Whether the score bears out a claim of material with so little to spare that another search might not.
bool isNarrow(const LineOutcome& proof, Score score);

/// Whether the proof of a line with that score wins something, and is to be believed.
bool isGain(const LineOutcome& proof, Score score);

/// Whether to praise the line's first move for that gain. A pawn is easily taken and often poisoned, so the
/// score must show most of it.
bool deservesPraise(const LineOutcome& proof, const Line& line);

/// The proof of a line that is played after the other side has passed, if the pass costs as much as it says.
std::optional<LineOutcome> threatIn(const Position& passed, const Line& line, int costOfPassing);

/// The pieces with which `side` checks in the line's first moves, each on the square that it checks from.
std::vector<PlacedPiece> checksIn(Position position, const Line& line, Color side);

/// Whether the side to move checks at each of its first moves of the line, of which there are at least two.
bool isPerpetualCheck(Position position, std::span<const Move> moves);

/// Where the biggest piece falls, or the mated king stands.
Square pivotOf(const LineOutcome& proof);

/// The half-move that captures the biggest piece of those that are won in all.
std::optional<std::size_t> plyOfPrize(const LineOutcome& proof);

/// Where the piece that is on that square after so many half-moves stood at the start.
Square originOf(const History& line, std::size_t ply, Square square);

/// Whether the biggest piece of a loss could be won where it stands, were `other` played instead.
bool fallsAfter(Move other, const LineOutcome& loss);

/// Whether a learner can see how the first move brings the gain about: the less is won, the shorter and more
/// forcing the line must be. A pawn that falls some moves after a quiet one is a fact, but no explanation.
bool isPlainToSee(const LineOutcome& proof);
/// The same, but a motif in the first move shows the way too.
bool isPlainToSee(const Tactic& tactic);

/// How the winner of a proof does it. It starts after the first move if that is the loser's.
std::optional<Tactic> tacticIn(const LineOutcome& proof);
/// Whether there is such a tactic, and it is plain to see.
bool isShown(const LineOutcome& proof);

/// Whether the move captures, checks, threatens to capture or mate, or runs with a passed pawn.
bool isForcing(const Position& before, Move move);

/// Whether the winner's first move is.
bool startsByForce(const LineOutcome& proof);

/// The move and the captures after it, if it simply leaves a piece to be taken for two pawns' worth too
/// little.
std::optional<LineOutcome> giveawayOf(const Position& before, Move move);

/// Whether a proof from this position recaptures, and wins no more than has just been lost.
bool onlyTakesBack(const History& history, const LineOutcome& proof);

} // namespace classmate
