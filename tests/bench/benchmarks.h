#pragma once

#include "tests/bench/measuring.h"

namespace classmate::bench {

/// Each prints its figures, and says whether they meet its target.
Verdict benchPerft(const Options& options);
Verdict benchStartUp(const Options& options);
Verdict benchDrag(const Options& options);
Verdict benchPauses(const Options& options);
Verdict benchAnswering(const Options& options);
Verdict benchCoach(const Options& options);
Verdict benchLines(const Options& options);
Verdict benchGrading(const Options& options);
Verdict benchCommenting(const Options& options);
Verdict benchIdeas(const Options& options);
Verdict benchStrategy(const Options& options);
Verdict benchBeginners(const Options& options);
Verdict benchClaims(const Options& options);
Verdict benchReview(const Options& options);
Verdict benchUsualFaults(const Options& options);
Verdict benchWeaknesses(const Options& options);
Verdict benchReplay(const Options& options);
Verdict benchLimits(const Options& options);
Verdict benchLibrary(const Options& options);
Verdict benchExplorer(const Options& options);
Verdict benchClass(const Options& options);
Verdict benchCourse(const Options& options);
Verdict benchRepertoires(const Options& options);
Verdict benchPlan(const Options& options);
Verdict benchPlacement(const Options& options);
Verdict benchMotifs(const Options& options);
Verdict benchPuzzles(const Options& options);
Verdict benchPuzzleThemes(const Options& options);
Verdict benchPuzzleRatings(const Options& options);
Verdict benchPuzzleImport(const Options& options);
Verdict benchLikeness(const Options& options);
Verdict benchBlunders(const Options& options);
Verdict benchLadder(const Options& options);
Verdict benchLoneKing(const Options& options);
Verdict benchEndings(const Options& options);
Verdict benchThinking(const Options& options);
Verdict benchProblems(const Options& options);
Verdict benchMatetrack(const Options& options);
Verdict benchPopeye(const Options& options);
Verdict benchSolverThreads(const Options& options);
Verdict benchNodes(const Options& options);
Verdict benchStrength(const Options& options);
Verdict benchEthereal(const Options& options);

} // namespace classmate::bench
