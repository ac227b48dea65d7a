#include "core/coach/comment.h"

#include "core/coach/people.h"
#include "core/coach/purpose.h"
#include "core/coach/sketch.h"
#include "core/tactics/exchange.h"

#include <algorithm>

namespace classmate {

namespace {

/// How many moves of a line that proves nothing are worth telling.
std::size_t movesToTell(const Assessment& fault) {
    return fault.grade >= Grade::mistake ? 4 : 2;
}

/// What the line's first two moves a side bring the side that starts it.
int earlyPointsOf(const Position& start, const Line& line) {
    return outcomeOf(start, std::span(line.moves).first(std::min<std::size_t>(line.moves.size(), 4))).points;
}

/// What the other side makes of a fault.
std::optional<Story> answerTo(const Assessment& fault, std::size_t mostMoves) {
    const std::vector<Move>& moves = fault.played.moves;
    if (moves.size() < 2) {
        return std::nullopt;
    }
    History after = fault.history();
    after.play(fault.move());
    const Line reply{-fault.scoreAfter(), fault.played.depth, {moves.begin() + 1, moves.end()}};
    const auto otherReplies = std::span(fault.best.moves).subspan(1);
    const bool isShared = !otherReplies.empty() && otherReplies.front() == moves[1];
    const int lostAnyway =
        std::max({0, -earlyPointsOf(fault.before, fault.best),
                  isShared ? pointsTakenBy(fault.before.after(fault.bestMove()), moves[1]) : 0});
    const Foil foil{otherReplies, pointsTakenBy(fault.before, fault.move()) + lostAnyway};
    Story story = sketchOf(after.current(), reply, ideasBehind(after, reply), foil, mostMoves);
    const bool showsPlan = story.line.moves().size() > 2;
    return story.force != Story::Force::none || showsPlan ? std::optional(std::move(story)) : std::nullopt;
}

Story betterThan(const Comment& fault, std::size_t mostMoves) {
    const Assessment& move = fault.assessment;
    const bool takesTheSame = move.move().to() == move.bestMove().to();
    const Foil foil{move.played.moves, takesTheSame ? pointsTakenBy(move.before, move.move())
                                                    : std::max(0, earlyPointsOf(move.before, move.played))};
    Story story = sketchOf(move.before, move.best, fault.bestIdeas, foil, mostMoves);
    if (story.force <= Story::Force::threat &&
        story.line.moves().size() > (story.force == Story::Force::none ? 2U : 3U)) {
        story = sketchOf(move.before, move.best, fault.bestIdeas, foil, 1);
    }

    return story;
}

/// Tells both lines of a fault that has no proof. One long story is enough, so the weaker is cut short.
void addSketches(Comment& fault) {
    constexpr std::size_t mostPlies = 8;
    const Assessment& move = fault.assessment;
    fault.answer = answerTo(move, movesToTell(move));
    fault.better = betterThan(fault, std::min<std::size_t>(3, movesToTell(move)));
    if (!fault.answer) {
        return;
    }
    const std::size_t answerPlies = fault.answer->line.moves().size();
    const std::size_t betterPlies = fault.better->line.moves().size();
    if (answerPlies + betterPlies > mostPlies && fault.better->force > fault.answer->force) {
        fault.answer = answerTo(move, betterPlies > 5 ? 1 : 2);
    } else if (answerPlies + betterPlies > mostPlies) {
        fault.better = betterThan(fault, answerPlies > 5 ? 1 : 2);
    }
    using enum Idea::Kind;
    if (!fault.answer || (answerPlies == 1 && fault.answer->force <= Story::Force::threat &&
                          std::ranges::count(fault.ideas, losesTime, &Idea::kind) > 0)) {
        std::erase_if(fault.ideas, [](const Idea& flaw) { return flaw.kind == allowsAttack; });
        fault.answer.reset();
        return;
    }
    // A gain on the board explains more than a flaw that may only come with it.
    const int least = fault.answer->force == Story::Force::gain ? 50 : 0;
    std::erase_if(fault.ideas, [least](const Idea& flaw) {
        return flaw.weight < least || flaw.kind == allowsAttack || flaw.kind == allowsPassedPawn ||
               flaw.kind == losesTime;
    });
}

/// Whether the moves that are told have shown it already. `taken` is what was captured before them.
bool isToldBy(const std::optional<Story>& story, const Upshot& upshot, int taken) {
    const auto hasPoint = [&story](Idea::Kind kind) {
        return std::ranges::any_of(story->points,
                                   [kind](const auto& point) { return point.second.kind == kind; });
    };
    if (!story) {
        return false;
    }
    switch (upshot.kind) {
    case Upshot::Kind::losesMaterial: return tallyOf(story->line.start(), story->line.moves()).points > taken;
    case Upshot::Kind::kingAttacked: return hasPoint(Idea::Kind::huntsKing);
    case Upshot::Kind::weakPawns: return hasPoint(Idea::Kind::weakensPawns);
    case Upshot::Kind::outpost: return hasPoint(Idea::Kind::takesOutpost);
    case Upshot::Kind::rookInvades: return hasPoint(Idea::Kind::takesSeventhRank);
    default: return false;
    }
}

void addUpshots(Comment& fault) {
    const Assessment& move = fault.assessment;
    fault.upshots = upshotsOf(move.before, move.played, move.best);
    auto& [harm, benefit] = fault.upshots;
    const int weight = std::max(harm ? harm->weight : 0, benefit ? benefit->weight : 0);
    std::erase_if(fault.ideas, [weight](const Idea& flaw) { return 2 * flaw.weight <= weight; });
    if (harm && isToldBy(fault.answer, *harm, pointsTakenBy(move.before, move.move()))) {
        harm.reset();
    }
    // It is told beside the board after the move.
    if (harm && harm->kind == Upshot::Kind::losesMaterial && harm->piece &&
        harm->piece->square == move.move().from()) {
        harm->piece->square = move.move().to();
    }
    if (benefit && isToldBy(fault.better, *benefit, 0)) {
        benefit.reset();
    }
}

/// What the move spoils, as far as that can account for what it costs.
std::vector<Idea> tellingFlawsOf(const Assessment& fault) {
    std::vector<Idea> flaws = flawsBeside(fault.before, fault.played, fault.best);
    const bool isUnexplained = fault.grade == Grade::blunder && !fault.proof;
    const int beyondProof = fault.best.score - fault.played.score - (fault.proof ? 100 : 0);
    std::erase_if(flaws, [&](const Idea& flaw) {
        // Lost castling is easy to see, and so has a high weight, but it seldom costs much.
        const int mostCost = flaw.kind == Idea::Kind::givesUpCastling ? 150 : 4 * flaw.weight;
        return flaw.kind != Idea::Kind::allowsAttack && flaw.kind != Idea::Kind::stalemates &&
               (isUnexplained || beyondProof > mostCost);
    });
    return flaws;
}

/// Whether the idea is to capture a piece that the played move, or the one after it, captures too.
bool isCapturedAnyway(const Idea& idea, const Assessment& fault) {
    const std::vector<Move>& moves = fault.played.moves;
    const Square square = idea.move.to();
    return (idea.kind == Idea::Kind::winsMaterial || idea.kind == Idea::Kind::captures) &&
           fault.before.capturedBy(idea.move) && idea.squares.contains(square) &&
           (moves[0].to() == square ||
            (moves.size() > 2 && moves[1].from() != square && moves[2].to() == square));
}

Comment commentOnFault(const Assessment& fault) {
    const History history = fault.history();
    Comment comment{
        .kind = Comment::Kind::fault, .assessment = fault, .bestIdeas = ideasBehind(history, fault.best)};
    if (fault.proof) {
        if (fault.tactic) {
            (isMiss(*fault.reason) ? comment.better : comment.answer) = storyOf(fault.tactic->outcome);
        }
        if (!comment.better) {
            comment.better = betterThan(comment, 1);
        }
        // Beside a single pawn that was missed, a plain breach of the rules of thumb is worth naming too.
        constexpr int plain = 60;
        const std::vector<Idea> flaws = tellingFlawsOf(fault);
        if (fault.reason == Reason::missedMaterial && fault.proof->points == 1 && !flaws.empty() &&
            flaws.front().weight >= plain) {
            comment.ideas = flaws;
        }
        return comment;
    }
    const std::vector<Idea> served = ideasBehind(history, fault.played);
    // What both moves do is not what makes one better.
    std::erase_if(comment.bestIdeas, [&](const Idea& idea) {
        return isCapturedAnyway(idea, fault) || std::ranges::any_of(served, [&idea](const Idea& other) {
                   const bool isPlace = idea.kind == Idea::Kind::capturesBack ||
                                        idea.kind == Idea::Kind::develops || idea.kind == Idea::Kind::escapes;
                   const bool isDegree = idea.kind == Idea::Kind::attacks ||
                                         (idea.kind == Idea::Kind::activatesKing &&
                                          remotenessOf(idea.move.to()) < remotenessOf(other.move.to()));
                   return !isDegree && codeOf(other.kind) == codeOf(idea.kind) &&
                          (isPlace || other.squares == idea.squares);
               });
    });
    comment.ideas = tellingFlawsOf(fault);
    addSketches(comment);
    addUpshots(comment);
    comment.ideas.insert(comment.ideas.end(), served.begin(), served.end());
    return comment;
}

Comment commentOnSoundMove(const Assessment& move) {
    Comment comment{Comment::Kind::sound, move, ideasBehind(move.history(), move.played)};
    // Where the game is decided, a poor move is no fault. It is still not good for any reason.
    constexpr int poor = 300;
    if (move.best.score - move.played.score >= poor && !move.played.score.isMating()) {
        std::erase_if(comment.ideas, [](const Idea& idea) { return !idea.isNecessity(); });
    }
    const std::vector<Idea> plain = ideasOf(move.before, move.move());
    const auto risk = std::ranges::find(plain, Idea::Kind::risksStalemate, &Idea::kind);
    const auto slow = std::ranges::find_if(plain, [](const Idea& idea) {
        return idea.kind == Idea::Kind::wastesPawnMove || idea.kind == Idea::Kind::givesUpCastling;
    });
    const auto lead = comment.ideas.empty() ? std::nullopt : std::optional(comment.ideas.front().kind);
    // In the first moves, a move that helps nothing costs too little to be a fault, but is worth a word.
    constexpr int slightLoss = 30;
    const bool isIdle = slow != plain.end() &&
                        undevelopedPieces(move.before.board(), move.before.sideToMove()).count() >= 3 &&
                        move.best.score - move.played.score >= slightLoss &&
                        (!lead || comment.ideas.front().weight < slow->weight);
    if (move.proof && (lead == Idea::Kind::checkmates || lead == Idea::Kind::forcesMate ||
                       lead == Idea::Kind::winsMaterial)) {
        comment.kind = Comment::Kind::gain;
    } else if (risk != plain.end() && !move.played.score.isMating()) {
        comment.kind = Comment::Kind::risksStalemate;
        comment.ideas.insert(comment.ideas.begin(), *risk);
    } else if (isIdle) {
        comment.kind = Comment::Kind::followsIdea;
        comment.ideas = {*slow};
    } else if (lead) {
        comment.kind = Comment::Kind::followsIdea;
    }
    return comment;
}

Comment::Rarity rarityOf(const Comment& comment, int rating) {
    using enum Comment::Rarity;
    constexpr double common = 0.25;
    constexpr double rare = 0.1;
    const Assessment& move = comment.assessment;
    if (move.grade >= Grade::mistake) {
        const People people(move.history(), rating);
        if (people.chanceOf(move.move()) >= common) {
            return commonMistake;
        }
        return isMiss(*move.reason) && people.chanceOf(move.bestMove()) < rare / 2 ? hardToFind : ordinary;
    }
    const bool isFind = comment.kind == Comment::Kind::gain && move.grade == Grade::best &&
                        move.proof->line.moves().size() > 2;
    return isFind && People(move.history(), rating).chanceOf(move.move()) < rare ? rareFind : ordinary;
}

} // namespace

bool Comment::hasCause() const {
    using enum Idea::Kind;
    constexpr std::array rulesOfThumb{earlyQueen, neglectsDevelopment, wastesPawnMove, tradesWhenBehind,
                                      retreatsKing};
    const auto isShownFlaw = [&rulesOfThumb](const Idea& idea) {
        return !idea.isServed() && std::ranges::count(rulesOfThumb, idea.kind) == 0;
    };
    return assessment.proof || upshots.harm || upshots.benefit ||
           (answer && answer->force > Story::Force::defence) ||
           (better && better->force != Story::Force::none) || std::ranges::any_of(ideas, isShownFlaw);
}

std::optional<Comment> commentOn(const Assessment& assessment, std::optional<int> rating) {
    if (assessment.isPass()) {
        return std::nullopt;
    }
    Comment comment = assessment.reason ? commentOnFault(assessment) : commentOnSoundMove(assessment);
    if (rating) {
        comment.rarity = rarityOf(comment, *rating);
    }
    return comment;
}

} // namespace classmate
