#include "core/activities/puzzles/puzzle_words.h"

#include "core/coach/proof.h"
#include "core/rules/legal_moves.h"
#include "core/rules/refusal.h"
#include "core/rules/status.h"
#include "core/text/move_names.h"
#include "core/wording/events.h"
#include "core/wording/faults.h"
#include "core/wording/gains.h"
#include "core/wording/ideas.h"
#include "core/wording/motifs.h"
#include "core/wording/move_words.h"

#include <QLocale>

namespace classmate {
namespace {

QString titleOfMiss(const PuzzleTask& task, const Assessment& assessment) {
    // Past this, a slower mate may lie beyond what the engine sees.
    constexpr int longestSureMate = 3;
    if (task.isDefence()) {
        return Words::tr("There is a better defence");
    }
    const int moves = assessment.best.score.mateMoves().value_or(0);
    if (!task.endsInMate() || moves < 1 || moves > longestSureMate) {
        return Words::tr("There is a stronger move");
    }
    if (moves > 1) {
        return Words::tr("That lets the king off");
    }
    return assessment.before.after(assessment.move()).inCheck()
               ? Words::tr("That is check, but not checkmate")
               : Words::tr("That is not check");
}

constexpr Score wellAhead = Score::centipawns(250);
constexpr Score slightlyAhead = Score::centipawns(100);

/// Empty for one that only tells the move again, or that rests on a gain which is not shown.
QString reasonIn(const Idea& idea) {
    const bool says = idea.kind > Idea::Kind::promotes && idea.kind != Idea::Kind::captures;
    return says ? describeIdea(idea, {}) : QString();
}

/// Why the other side's answer holds. What it does for the position is beside the point of a puzzle.
QString reasonForReply(const PuzzleTry& attempt, bool isAboutMate) {
    using enum Idea::Kind;
    for (const Idea& idea : attempt.ideasOfReply) {
        const bool isAboutPawn =
            idea.kind >= makesPassedPawn && idea.kind <= takesOpposition && idea.kind != activatesKing;
        if (const QString reason = reasonIn(idea);
            !reason.isEmpty() &&
            (idea.isNecessity() || (!isAboutMate && (idea.kind < trades || isAboutPawn)))) {
            return reason;
        }
    }
    return {};
}

QString costOfMiss(const Assessment& assessment) {
    const Score best = assessment.best.score;
    const Score played = assessment.played.score;
    if (played <= -wellAhead && best > -slightlyAhead) {
        return Words::tr("After that, you are in trouble.");
    }
    if (played >= wellAhead) {
        return Words::tr("You would still be ahead, but there is more to be had.");
    }
    return played < slightlyAhead && best >= wellAhead ? Words::tr("After that, your chance has gone.")
                                                       : QString();
}

QString questionOf(const PuzzleTask& task) {
    // In between, it is part of the puzzle to see that there is a mate.
    constexpr int longMate = 4;
    if (const auto moves = static_cast<int>(task.hints.size());
        task.endsInMate() && (moves == 1 || moves >= longMate)) {
        return moves == 1 ? Words::tr("Find checkmate in one move.")
                          : Words::tr("Find checkmate in %1 moves.").arg(moves);
    }
    if (task.isDefence() && task.start().inCheck()) {
        return Words::tr("You are in check. One way out is much better than the others. Can you find it?");
    }
    if (task.isDefence() && task.hints.front().kind == Hint::Kind::meetsThreat) {
        return Words::tr("The other side has a threat. Find the best defence.");
    }
    return task.puzzle()->has(PuzzleTheme::equality)
               ? Words::tr("Only one move keeps you in the game. Can you find it?")
               : Words::tr("One move is much better than all the others. Can you find it?");
}

/// Empty unless the learner takes less than a queen, and the board shows why.
QString whyNoQueen(const PuzzleTask& task) {
    for (std::size_t ply = task.firstPly; ply < task.line.moves().size(); ply += 2) {
        const Move move = task.line.moves()[ply];
        if (move.promotion().value_or(PieceType::queen) == PieceType::queen) {
            continue;
        }
        const Position& before = task.line.positions()[ply];
        const Position withQueen = before.after(*judge(before, {move.from(), move.to(), PieceType::queen}));
        if (isStalemate(withQueen)) {
            return Words::tr("With a queen on %1, it would have been stalemate.").arg(nameOf(move.to()));
        }
        if (before.after(move).inCheck() && !withQueen.inCheck()) {
            return Words::tr("A queen on %1 would not have given check.").arg(nameOf(move.to()));
        }
    }
    return {};
}

/// Empty unless the last move offers a piece that cannot be taken without stalemate.
QString describeStalemateTrick(const PuzzleTask& task) {
    const Position& end = task.line.current();
    const bool isTrick = std::ranges::any_of(noisyMoves(end), [&](Move capture) {
        return capture.to() == task.line.lastMove()->to() && isStalemate(end.after(capture));
    });
    return isTrick ? Words::tr("If that piece is captured, the game is a draw by stalemate.") : QString();
}

QString describeZugzwang(const PuzzleTask& task) {
    return task.zugzwang ? aboutMove(Words::tr("After {the %1} goes to %2, the other side must move, and "
                                               "every move hurts it. That is called zugzwang."),
                                     task.line.positions()[*task.zugzwang], task.line.moves()[*task.zugzwang])
                         : QString();
}

/// Where the solution leaves the learner, as far as the engine is sure of it.
QString verdictOn(const PuzzleTask& task) {
    if (!task.outlook) {
        return {};
    }
    const Score score = task.outlook->score;
    if (const auto proof = proofOf(task.start(), *task.outlook);
        proof && score == Score() && proof->end != LineOutcome::End::open) {
        return describeOutcome(*proof);
    }
    const Puzzle& puzzle = *task.puzzle();
    if (score >= wellAhead && !puzzle.has(PuzzleTheme::equality)) {
        return Words::tr("At the end of the line, you are well ahead.");
    }
    // A deeper search than ours has given the puzzle these.
    if (puzzle.has(PuzzleTheme::advantage) || puzzle.has(PuzzleTheme::crushing)) {
        return Words::tr("At the end of the line, you stand better.");
    }
    const bool holds = task.isDefence() || puzzle.has(PuzzleTheme::equality);
    return holds && score > -wellAhead ? Words::tr("That keeps you in the game.") : QString();
}

/// For a solution that shows no plain gain.
Explanation explainBestMove(const PuzzleTask& task) {
    const Hint& first = task.hints.front();
    QString reason = first.idea ? reasonIn(*first.idea) : QString();
    // It comes last, since "that" in the verdict would seem to mean the threat.
    QString stopped;
    if (task.zugzwang) {
        reason = describeZugzwang(task);
    } else if (first.kind == Hint::Kind::meetsThreat && task.isDefence()) {
        const LineOutcome& threat = first.tactic->outcome;
        reason.clear();
        stopped = (threat.end == LineOutcome::End::mates
                       ? Words::tr("The other side was threatening a move that leads to checkmate: %1.")
                       : Words::tr("The other side was threatening to win material: %1."))
                      .arg(nameInWords(threat.line.start(), threat.line.moves().front()));
    }
    return {task.isDefence() ? Words::tr("The best defence") : Words::tr("The best move"),
            joined({describeMove(task.start(), first.move), reason, whyNoQueen(task),
                    describeStalemateTrick(task), verdictOn(task), stopped})};
}

} // namespace

QString toMoveText(Color color) {
    return forColor(color, Words::tr("White to move"), Words::tr("Black to move"));
}

Explanation explainTask(const PuzzleTask& task) {
    const QString title = toMoveText(task.solver());
    if (const OwnMistake* mistake = task.mistake()) {
        const Move played = mistake->assessment.move();
        //: The format of the date in "In your game on %1".
        const QString date = QLocale().toString(mistake->date, Words::tr("d MMMM"));
        return {title,
                Words::tr("In your game on %1 you moved from %2 to %3 here. Find a better move.")
                    .arg(date, nameOf(played.from()), nameOf(played.to())),
                Marks().addArrows(played.from(), played.to(), Mark::Tone::own)};
    }
    return {title, questionOf(task)};
}

Explanation explainProgress(const History& played) {
    const Position& before = played.positions()[played.moves().size() - 1];
    //: %1 is a whole sentence about the opponent's move.
    return {Words::tr("Right so far"),
            Words::tr("%1 What comes next?").arg(describeMove(before, *played.lastMove()))};
}

Explanation explainTry(const PuzzleTask& task, const PuzzleTry& attempt) {
    const Assessment& assessment = attempt.assessment;
    const Position after = assessment.before.after(assessment.move());
    if (isStalemate(after)) {
        return {Words::tr("That is stalemate"),
                Words::tr("The king is not in check, and its side has no legal move. So the game is a draw."),
                Marks().add(Mark::Shape::ring, after.board().king(after.sideToMove()))};
    }
    if (attempt.isAsGood) {
        return {Words::tr("That is a strong move too"),
                assessment.played.score < assessment.best.score && assessment.played.score.isMating()
                    ? Words::tr("But there is a quicker checkmate. This try does not count against you.")
                    : Words::tr("But this puzzle has another in mind. This try does not count against you.")};
    }
    if (attempt.losesSomething()) {
        return explainFault(assessment);
    }
    const auto reply = attempt.reply();
    if (!reply) {
        return {titleOfMiss(task, assessment), Words::tr("After this one, the game is a draw.")};
    }
    if (attempt.gain && !task.endsInMate()) {
        return {titleOfMiss(task, assessment),
                joined({describeOutcome(*attempt.gain), Words::tr("But there is more to be had.")})};
    }
    const bool isMateInOne = task.endsInMate() && assessment.best.score.mateMoves() == 1;
    const bool needsCheck = isMateInOne && !after.inCheck();
    return {titleOfMiss(task, assessment),
            joined({needsCheck ? Words::tr("Checkmate needs a move that attacks the king.") : QString(),
                    forColor(after.sideToMove(), Words::tr("White has this answer: %1"),
                             Words::tr("Black has this answer: %1"))
                        .arg(describeMove(after, *reply)),
                    reasonForReply(attempt, task.endsInMate()),
                    isMateInOne ? QString() : costOfMiss(assessment)}),
            Marks().addArrows(reply->from(), reply->to())};
}

Explanation explainSolution(const PuzzleTask& task) {
    if (task.tactic() == nullptr) {
        return explainBestMove(task);
    }
    Explanation explanation = explainTactic(*task.tactic(), Mark::Tone::help);
    explanation.marks = {};
    if (task.zugzwang && !task.tactic()->mainFinding()) {
        explanation.title = wordsFor(PuzzleTheme::zugzwang).name;
    }
    explanation.append(joined({describeZugzwang(task), whyNoQueen(task)}));
    return explanation;
}

QString tellMovesInTheHead(const History& line, std::size_t firstPly) {
    QStringList moves;
    for (std::size_t ply = firstPly; ply < line.moves().size(); ++ply) {
        moves << describeMove(line.positions()[ply], line.moves()[ply]);
    }
    //: %1 is a whole sentence for each move.
    return moves.isEmpty() ? Words::tr("The pieces will not move. Make your moves as usual, and keep the "
                                       "position in your head.")
                           : Words::tr("In your head so far: %1").arg(moves.join(' '));
}

QString minutesAndSeconds(std::chrono::seconds time) {
    return QString("%1:%2").arg(time.count() / 60).arg(time.count() % 60, 2, 10, QChar('0'));
}

QString recallMistake(const OwnMistake& mistake) {
    const Assessment& assessment = mistake.assessment;
    const QString played = nameOfMove(assessment.before, assessment.move());
    if (!assessment.reason) {
        return Words::tr("In the game you played %1.").arg(played);
    }
    //: %2 is a heading with no full stop, such as "You missed a fork".
    return Words::tr("In the game you played %1. %2.").arg(played, explainFault(assessment).title);
}

Explanation explainNoneDue(const MistakesWaiting& waiting, QDate today) {
    if (waiting.all == 0) {
        return {
            Words::tr("No mistakes to practise yet"),
            Words::tr("Play a game, and then review it. Its key moments will come back here as puzzles.")};
    }
    const auto days = static_cast<int>(today.daysTo(waiting.next));
    return {
        Words::tr("That is all for today"),
        days <= 1
            ? Words::tr("Each comes back later and later as you solve it. The next one comes tomorrow.")
            : Words::tr("Each comes back later and later as you solve it. The next one comes in %n day(s).",
                        nullptr, days)};
}

} // namespace classmate
