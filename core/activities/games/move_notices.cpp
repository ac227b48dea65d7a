#include "core/activities/games/move_notices.h"

#include "core/text/move_names.h"
#include "core/wording/comments.h"
#include "core/wording/events.h"
#include "core/wording/faults.h"
#include "core/wording/steps.h"

namespace classmate {
namespace {

bool isRefuted(const Assessment& move) {
    return move.reason && !isMiss(*move.reason) && move.reason != Reason::positional;
}

void addArrow(Marks& marks, Move move, Mark::Tone tone) {
    const Mark arrow{Mark::Shape::arrow, tone, move.from(), move.to()};
    if (std::ranges::find(marks, arrow) == marks.end()) {
        marks.add(arrow);
    }
}

Marks numberedAmong(const Marks& marks) {
    Marks numbered;
    for (const Mark& mark : marks) {
        if (mark.step > 0) {
            numbered.add(mark);
        }
    }
    return numbered;
}

bool hasProofToPlay(const Assessment& move) {
    return move.proof && !std::ranges::equal(move.proof->line.moves(), std::array{move.move()});
}

/// A fault with no proof gets the start of the better line.
std::vector<Notice::Offer> proofOffers(const Assessment& move, Color side, Demonstration& demonstration) {
    const std::span<const Move> shown = move.best.moves;
    std::vector<Frame> frames;
    if (hasProofToPlay(move)) {
        frames = framesOf(*move.proof, move.tactic, side);
    } else if (move.reason) {
        constexpr std::size_t shownPlies = 4;
        frames = framesOf(move.before, shown.first(std::min(shownPlies, shown.size())), side);
    } else {
        return {};
    }
    return {{"showMe", Words::tr("Show me"), [&demonstration, frames] { demonstration.start(frames); }}};
}

Explanation explainReviewed(const Assessment& move, const std::optional<Comment>& comment, Color side) {
    Explanation explanation =
        comment ? explainComment(*comment, move.before.sideToMove() == side ? Voice::played : Voice::opponent)
                : Explanation{Words::tr("It changes little"), describeMove(move.before, move.move())};
    //: %1 is a move, such as "5. Nxf7", and %2 is a heading about it.
    explanation.title = Words::tr("%1 · %2").arg(numberedMoveOf(move), explanation.title);
    // Two more arrows would be lost among the numbered ones.
    if (move.reason && explanation.steps.size() > 1) {
        explanation.marks = numberedAmong(explanation.marks);
    } else if (move.reason && explanation.steps.empty()) {
        addArrow(explanation.marks, move.move(), Mark::Tone::own);
        addArrow(explanation.marks, move.bestMove(), Mark::Tone::help);
    }
    return explanation;
}

} // namespace

QString numberedMoveOf(const Assessment& move) {
    return numberedNameOfMove(move.before, move.move());
}

Explanation explainWithoutBetterMove(const Assessment& move) {
    std::optional<Comment> comment = commentOn(move);
    const bool isMissed = move.reason && isMiss(*move.reason);
    if (comment && !isMissed) {
        comment->better.reset();
    }
    Explanation told = explainReviewed(move, comment, move.before.sideToMove());
    // All that there is to say of a miss is the better move.
    if (isMissed) {
        return {told.title};
    }
    for (const Mark& mark : std::exchange(told.marks, {})) {
        if (mark.tone != Mark::Tone::help) {
            told.marks.add(mark);
        }
    }
    return told;
}

Explanation explainReviewedMove(const Assessment& move, Color side) {
    return explainReviewed(move, commentOn(move), side);
}

Notice moveNotice(const Comment& comment, Color side, Demonstration& demonstration) {
    const Assessment& move = comment.assessment;
    using Kind = Notice::Kind;
    constexpr Table<Grade, Kind, 5> kinds{
        {Kind::coach, Kind::coach, Kind::inaccuracy, Kind::mistake, Kind::blunder}};
    Notice notice{kinds[move.grade], explainReviewed(move, comment, side), arrowLegendOf(move),
                  proofOffers(move, side, demonstration)};
    if (!notice.explanation.steps.empty()) {
        notice.aside.clear();
    }
    return notice;
}

QString arrowLegendOf(const Assessment& move) {
    const QString better = nameOfMove(move.before, move.bestMove());
    return move.reason
               ? Words::tr(
                     "The hollow blue arrow is the move that was played. The solid green one is better: %1.")
                     .arg(better)
               : QString();
}

Notice refutationNotice(const Assessment& retry, Demonstration& demonstration) {
    const Color mover = retry.before.sideToMove();
    if (isRefuted(retry)) {
        return {.kind = Notice::Kind::wrong,
                .explanation = explainFault(retry, Voice::tried),
                .offers = hasProofToPlay(retry) ? proofOffers(retry, mover, demonstration)
                                                : std::vector<Notice::Offer>()};
    }
    Explanation explanation{Words::tr("There is a stronger move"), describeMove(retry.before, retry.move())};
    if (retry.reason == Reason::missedMate) {
        explanation.title = Words::tr("That lets a checkmate slip");
    } else if (retry.reason == Reason::missedMaterial) {
        explanation.title = Words::tr("There is more to win");
    }
    if (retry.played.moves.size() > 1) {
        const Move reply = retry.played.moves[1];
        explanation.sentence = forColor(mover, Words::tr("Black would answer like this:"),
                                        Words::tr("White would answer like this:")) +
                               ' ' + describeMove(retry.before.after(retry.move()), reply);
        addArrow(explanation.marks, reply, Mark::Tone::danger);
    }
    return {Notice::Kind::wrong, explanation};
}

} // namespace classmate
