#include "core/activities/games/review_notices.h"

#include "core/activities/games/move_notices.h"
#include "core/activities/games/review_activity.h"
#include "core/coach/key_moments.h"
#include "core/text/move_names.h"
#include "core/wording/answers.h"
#include "core/wording/comments.h"
#include "core/wording/endings.h"
#include "core/wording/events.h"
#include "core/wording/topics.h"

namespace classmate {
namespace {

using Step = Retry::Step;

Notice::Offer retryOffer(ReviewActivity& review, std::size_t ply, const char* name, const QString& label) {
    return {name, label, [&review, ply] { review.retries().start(ply); }, true};
}

/// The unsolved key moments, the costliest first.
std::vector<std::size_t> momentsLeft(ReviewActivity& review) {
    std::vector<std::size_t> moments = review.keyMoments();
    std::erase_if(moments, [&review](std::size_t ply) { return review.retries().isSolved(ply); });
    std::ranges::sort(moments, {}, [&review](std::size_t ply) {
        return std::pair(-review.analysis().moves()[ply].drop(), ply);
    });
    return moments;
}

QString praiseOf(const Comment& comment) {
    const Explanation praise = explainComment(comment);
    //: %2 is a heading and a sentence about that move.
    return Words::tr("Done well, at move %1: %2")
        .arg(QString::number(comment.assessment.before.moveNumber()),
             Explanation{praise.title, praise.sentence.isEmpty() ? praise.steps.value(0) : praise.sentence}
                 .text());
}

/// Only what went wrong: the better move is for the learner to find.
QString lessonOf(const Comment& fault, bool isSolved) {
    //: %2 is a heading with no full stop, such as "You missed a fork".
    const QString pattern =
        isSolved ? Words::tr("Put right, at move %1: %2.") : Words::tr("To learn, at move %1: %2.");
    return pattern.arg(QString::number(fault.assessment.before.moveNumber()), explainComment(fault).title);
}

QString summaryTitle(const ReviewActivity& review) {
    if (review.keyMoments().empty()) {
        return review.isOwn() ? Words::tr("You made no big mistakes")
                              : forColor(review.side(), Words::tr("No big mistakes by White"),
                                         Words::tr("No big mistakes by Black"));
    }
    return review.bestMoment() ? Words::tr("One thing done well, and one to learn")
                               : Words::tr("One thing to learn");
}

Notice summaryNotice(ReviewActivity& review) {
    const auto moves = review.analysis().moves();
    const std::vector<std::size_t> left = momentsLeft(review);
    Notice notice{Notice::Kind::coach, {summaryTitle(review)}};
    QStringList points;
    if (const auto ply = review.bestMoment()) {
        points << praiseOf(review.analysis().commentFor(moves[*ply]));
        notice.offers.push_back(
            {"bestMoment", Words::tr("See the good move"), [&review, ply] { review.goToPly(*ply); }});
    }
    if (review.keyMoments().empty()) {
        notice.aside = Words::tr("Step through the game to hear about each move.");
    } else {
        const std::size_t ply = left.empty() ? review.keyMoments().front() : left.front();
        points << lessonOf(review.analysis().commentFor(moves[ply]), left.empty());
        notice.offers.push_back(
            {"worstMoment", Words::tr("See the mistake"), [&review, ply] { review.goToPly(ply); }});
        notice.offers.insert(notice.offers.begin(),
                             retryOffer(review, ply, "practise", Words::tr("Try again")));
    }
    if (const auto more = static_cast<int>(left.size()) - 1; more > 0) {
        notice.aside = Words::tr("After that, the game has %n more moment(s) to learn from.", nullptr, more);
    }
    points.size() > 1 ? void(notice.explanation.steps = points)
                      : void(notice.explanation.sentence = points.value(0));
    if (!review.isOwn()) {
        notice.heading = forColor(review.side(), Words::tr("For White"), Words::tr("For Black"));
        notice.offers.push_back(
            {"otherSide", forColor(review.side(), Words::tr("Review Black"), Words::tr("Review White")),
             [&review] { review.setSide(opposite(review.side())); }});
    }
    return notice;
}

Notice startNotice(ReviewActivity& review) {
    if (!review.game().next(NodeId::start)) {
        const Color mover = review.game().position(NodeId::start).sideToMove();
        return {
            Notice::Kind::coach,
            {forColor(mover, Words::tr("White to move"), Words::tr("Black to move")),
             Words::tr(
                 "Move a piece to see what the coach thinks, or play on from here against the computer.")}};
    }
    if (review.analysis().state() == GameAnalysis::State::done) {
        return summaryNotice(review);
    }
    return {
        Notice::Kind::coach,
        {Words::tr("The start of the game"), Words::tr("Step through it with the buttons under the board, or "
                                                       "the arrow keys. Move a piece to try another line.")}};
}

Notice plainMoveNotice(const Position& before, Move move) {
    const QString name = numberedNameOfMove(before, move);
    if (move.isNull()) {
        return {
            Notice::Kind::coach,
            {name, forColor(before.sideToMove(),
                            Words::tr("No move is given for White here. In a real game, nobody may pass."),
                            Words::tr("No move is given for Black here. In a real game, nobody may pass."))}};
    }
    if (const auto event = explainEvent(before, move)) {
        return {Notice::Kind::rule, *event};
    }
    return {Notice::Kind::coach, {name, describeMove(before, move)}};
}

Notice diagramNotice() {
    return {Notice::Kind::rule,
            {Words::tr("A diagram"),
             Words::tr(
                 "A king is missing, so this board is only for looking at. No moves can be played on it.")}};
}

Notice correctionNotice(ReviewActivity& review) {
    GameCorrection& correction = review.correction();
    const NodeId place = correction.partial().at();
    if (review.interjection()) {
        Notice notice = *review.interjection();
        notice.offers.push_back(correction.keepOffer());
        return notice;
    }
    if (review.node() == place) {
        return correction.notice();
    }
    return {.kind = Notice::Kind::problem,
            .explanation = {Words::tr("This game has a move that cannot be played"),
                            Words::tr("It is added to your games once you have corrected it.")},
            .offers = {
                {"badMove", Words::tr("Go to that move"), [&review, place] { review.goTo(place); }, true}}};
}

Notice placeNotice(ReviewActivity& review) {
    const Game& game = review.game();
    const NodeId node = review.node();
    const auto outcome = node == game.last() ? outcomeOf(game) : automaticOutcome(game.historyAt(node));
    const Assessment* assessment = review.assessmentOf(node);
    if (outcome && !(assessment && assessment->reason)) {
        return {Notice::Kind::gameOver, explainOutcome(game.position(node), *outcome)};
    }
    if (node == NodeId::start) {
        return startNotice(review);
    }
    if (!assessment || assessment->isPass()) {
        return plainMoveNotice(game.position(*game.parent(node)), game.move(node));
    }
    Notice notice =
        moveNotice(review.analysis().commentFor(*assessment), review.side(), review.demonstration());
    if (const auto ply = review.plyOf(node); ply && *ply < review.analysis().moves().size() &&
                                             assessment->reason &&
                                             assessment->before.sideToMove() == review.side()) {
        notice.offers.insert(notice.offers.begin(),
                             retryOffer(review, *ply, "tryAgain", Words::tr("Try again")));
    }
    if (assessment->reason) {
        notice.topic = topicOf(*assessment);
    }
    if (outcome) {
        notice.aside = explainOutcome(game.position(node), *outcome).text();
    }
    return notice;
}

Notice withOutlook(Notice notice, const Outlook& outlook, const ReviewActivity& review) {
    const Game& game = review.game();
    const bool isBarePosition =
        !game.next(NodeId::start) && game.position(NodeId::start) != Position::initial();
    if (outlook.prefersPlan || (isBarePosition && outlook.plan)) {
        notice = {Notice::Kind::coach,
                  outlook.plan.value_or(
                      Explanation{Words::tr("The plan"), Words::tr("The coach is looking for a plan…")})};
        if (notice.explanation.marks.empty()) {
            notice.explanation.marks = outlook.arrows;
        }
        return notice;
    }
    // The words for a fault or a combination point to arrows of their own.
    const Assessment* move = review.assessmentOf(review.node());
    if (notice.explanation.steps.empty() && !(move && move->reason)) {
        notice.explanation.marks = outlook.arrows;
    } else if (review.node() == NodeId::start) {
        notice.explanation.marks.add(outlook.arrows);
    }
    return notice;
}

Notice answerNotice(ReviewActivity& review, const Retry& retry) {
    const Assessment& fault = review.analysis().moves()[retry.ply];
    Notice notice = moveNotice(review.analysis().commentFor(*retry.verdict), fault.before.sideToMove(),
                               review.demonstration());
    const QString best = nameOfMove(fault.before, fault.bestMove());
    if (retry.step == Step::right) {
        notice.kind = Notice::Kind::right;
    }
    notice.aside.clear();
    if (retry.move != fault.bestMove() && putsRight(fault, *retry.verdict)) {
        notice.aside = Words::tr("It is about as good as the coach’s own choice, %1.").arg(best);
    } else if (retry.move != fault.bestMove()) {
        notice.explanation = explainAvoidedLoss(fault, *retry.verdict);
        notice.offers.clear();
    }
    std::vector<std::size_t> left = momentsLeft(review);
    std::erase(left, retry.ply);
    notice.offers.insert(notice.offers.begin(),
                         !left.empty()
                             ? retryOffer(review, left.front(), "nextMoment", Words::tr("Next moment"))
                             : Notice::Offer{"summary", Words::tr("Back to the summary"),
                                             [&review] { review.goTo(NodeId::start); }, true});
    return notice;
}

Notice retryNotice(ReviewActivity& review, const Retry& retry) {
    const Assessment& fault = review.analysis().moves()[retry.ply];
    const Notice::Offer reveal{"showAnswer", Words::tr("Show the answer"),
                               [&review] { review.retries().revealAnswer(); }};
    if (retry.step == Step::right || retry.step == Step::revealed) {
        return answerNotice(review, retry);
    }
    if (retry.step == Step::wrong) {
        Notice notice = refutationNotice(*retry.verdict, review.demonstration());
        notice.aside = retry.move == fault.move() ? Words::tr("That is the move from the game.") : QString();
        notice.offers.insert(notice.offers.begin(),
                             retryOffer(review, retry.ply, "tryAgain", Words::tr("Try again")));
        notice.offers.push_back(reveal);
        return notice;
    }
    Notice notice{
        Notice::Kind::yourTurn,
        {forColor(fault.before.sideToMove(), Words::tr("Find a better move for White"),
                  Words::tr("Find a better move for Black")),
         Words::tr("The game went on with %1, the hollow blue arrow. Any move that is about as good as "
                   "the best one counts.")
             .arg(nameOfMove(fault.before, fault.move()))}};
    if (retry.step == Step::checking) {
        notice.explanation.sentence = Words::tr("The coach is looking at your move…");
        return notice;
    }
    notice.explanation.marks.addArrows(fault.move().from(), fault.move().to(), Mark::Tone::own);
    notice.offers = {reveal, {"endRetry", Words::tr("Back to the game"), [&review] { review.stepOut(); }}};
    return notice;
}

} // namespace

Notice reviewNotice(ReviewActivity& review, const std::optional<Outlook>& outlook) {
    if (review.correction().isActive()) {
        return correctionNotice(review);
    }
    if (review.demonstration().frame()) {
        return review.demonstration().notice();
    }
    if (review.interjection()) {
        return *review.interjection();
    }
    if (review.retry()) {
        return retryNotice(review, *review.retry());
    }
    if (review.game().diagram()) {
        return diagramNotice();
    }
    return outlook ? withOutlook(placeNotice(review), *outlook, review) : placeNotice(review);
}

Notice copyNotice() {
    return {Notice::Kind::rule,
            {Words::tr("This is now a copy"),
             Words::tr("The game that you opened stays as it is. Your changes go into this copy, which the "
                       "list of games has under “Copies”.")}};
}

} // namespace classmate
