#include "core/activities/play/coach_notices.h"

#include "core/activities/play/play_notices.h"
#include "core/openings/openings.h"
#include "core/rules/legal_moves.h"
#include "core/text/move_names.h"
#include "core/wording/answers.h"
#include "core/wording/comments.h"
#include "core/wording/topics.h"

namespace classmate {
namespace {

Notice::Offer showMe(Demonstration& demonstration, const LineOutcome& proof,
                     const std::optional<Tactic>& tactic, Color learner) {
    return {"showMe", Words::tr("Show me"), [&demonstration, proof, tactic, learner] {
                demonstration.start(framesOf(proof, tactic, learner));
            }};
}

Notice::Kind kindOf(const Comment& comment) {
    if (comment.kind != Comment::Kind::fault) {
        return Notice::Kind::coach;
    }
    switch (comment.assessment.grade) {
    case Grade::blunder: return Notice::Kind::blunder;
    case Grade::mistake: return Notice::Kind::mistake;
    case Grade::inaccuracy: return Notice::Kind::inaccuracy;
    default: return Notice::Kind::coach;
    }
}

bool isMissed(const Comment& comment) {
    return comment.assessment.reason && isMiss(*comment.assessment.reason);
}

/// With "Show me" if it has a proof worth playing. The heading names the move, since it may not be the last.
Notice noticeOf(const Comment& comment, const Explanation& explanation, Demonstration& demonstration) {
    const Assessment& assessment = comment.assessment;
    Notice notice{kindOf(comment), explanation};
    //: %1 is a move, such as "5. Nxf7", and %2 is a heading about it.
    notice.explanation.title = Words::tr("%1 · %2").arg(
        numberedNameOfMove(assessment.before, assessment.move()), notice.explanation.title);
    const bool isFaultOrGain = comment.kind == Comment::Kind::fault || comment.kind == Comment::Kind::gain;
    notice.topic = topicOf(comment);
    // A proof that is only the move just played would show nothing new.
    if (isFaultOrGain && assessment.proof &&
        !std::ranges::equal(assessment.proof->line.moves(), std::array{assessment.move()})) {
        notice.offers.push_back(
            showMe(demonstration, *assessment.proof, assessment.tactic, assessment.before.sideToMove()));
    }
    return notice;
}

Notice::Offer takeBack(PlayActivity& play, NodeId node) {
    return {"takeBack", Words::tr("Take it back"),
            [&play, node] { play.goTo(*play.record().game().parent(node)); }};
}

void addAside(Notice& notice, const QString& text) {
    notice.aside += (notice.aside.isEmpty() || text.isEmpty() ? "" : "\n") + text;
}

/// Keeps what the game itself had to say: a check, Greedy's rule, a draw to claim.
Notice over(const Notice& base, Notice notice) {
    if (base.kind == Notice::Kind::rule) {
        addAside(notice, base.explanation.text());
        notice.explanation.marks.add(base.explanation.marks);
    }
    addAside(notice, base.aside);
    notice.offers.insert(notice.offers.end(), base.offers.begin(), base.offers.end());
    return notice;
}

bool touches(Move move, const Marks& marks) {
    return std::ranges::any_of(marks, [move](const Mark& mark) {
        return (move.from() | move.to()).intersects(between(mark.from, mark.to) | mark.from | mark.to);
    });
}

/// The arrows of a danger stay while the reply has touched none of their squares, and the danger is still
/// there.
bool outlastsReply(const Comment& comment, const Marks& marks, const History& history) {
    const Assessment& assessment = comment.assessment;
    const Position& now = history.current();
    if (!assessment.reason || isMiss(*assessment.reason) || !assessment.tactic || now.inCheck()) {
        return false;
    }
    return isLegal(now.after(Move::null()), assessment.tactic->outcome.line.moves().front()) &&
           !touches(*history.lastMove(), marks);
}

Notice lastCommentNotice(PlayCoach& coach) {
    const NodeId node = coach.comment()->node;
    const Comment& comment = coach.comment()->comment;
    PlayActivity& play = coach.play();
    const auto punishment = node == play.record().present()
                                ? std::nullopt
                                : explainPunishment(comment, *play.record().history().lastMove());
    Notice notice =
        noticeOf(comment, punishment ? *punishment : explainComment(comment), play.demonstration());
    Marks& marks = notice.explanation.marks;
    // The marks of a miss are for the board before the move.
    const bool fit = node == play.record().present()
                         ? !isMissed(comment) || !touches(comment.assessment.move(), marks)
                         : outlastsReply(comment, marks, play.record().history());
    if (!fit) {
        marks = {};
    }
    if (comment.kind == Comment::Kind::fault) {
        notice.offers.push_back(takeBack(play, node));
    }
    return notice;
}

/// Praise is in the present tense, so it goes once the reply may have made it false.
bool isStillTrue(const PlayCoach::Commented& praise, const PlayRecord& record) {
    if (praise.node == record.present()) {
        return true;
    }
    const Move reply = record.game().move(record.present());
    if (praise.comment.kind == Comment::Kind::gain) {
        const auto foreseen = praise.comment.assessment.proof->line.moves();
        return foreseen.size() == 1 || foreseen[1] == reply;
    }
    return !record.game().position(praise.node).capturedBy(reply) &&
           !touches(reply, explainComment(praise.comment).marks);
}

Notice firstNotice(const PlayCoach::Commented& praise, const PlayRecord& record) {
    Notice notice{Notice::Kind::celebration, Firsts::praiseOf(*praise.first, praise.comment.assessment)};
    if (praise.node == record.present()) {
        notice.explanation.marks = explainComment(praise.comment).marks;
    }
    return notice;
}

/// Once, on the turn after the opening has got a name with new aims.
std::optional<Notice> openingNotice(const PlayRecord& record) {
    History earlier = record.history();
    if (earlier.moves().empty() || record.sideToMove() != record.setup().learner().value_or(Color::white)) {
        return std::nullopt;
    }
    const QString aims = aimsOfOpening(openingKeyOf(earlier));
    for (int ply = 0; ply < 2 && !earlier.moves().empty(); ++ply) {
        earlier.takeBack();
    }
    if (aims.isEmpty() || aims == aimsOfOpening(openingKeyOf(earlier))) {
        return std::nullopt;
    }
    return Notice{Notice::Kind::coach, {openingOf(record.history()), aims}};
}

Notice pauseNotice(const Assessment& blunder, PlayActivity& play) {
    Notice::Offer back = takeBack(play, play.record().present());
    back.isMain = true;
    return {
        .kind = Notice::Kind::question,
        .explanation = explainPause(blunder),
        .offers = {back,
                   showMe(play.demonstration(), *blunder.proof, blunder.tactic, blunder.before.sideToMove()),
                   {"playOn", Words::tr("Play on"), [&play] { play.playOn(); }}}};
}

Notice tryingNotice(PlayCoach& coach) {
    PlayActivity& play = coach.play();
    Notice notice{
        .explanation = {Words::tr("Why not this move?"),
                        play.triedMove()
                            ? Words::tr("The coach is looking at your move…")
                            : Words::tr("Try any move on the board, or type it. It will not be played.")}};
    if (const Comment* verdict = coach.questions().verdict()) {
        notice = noticeOf(*verdict, explainComment(*verdict, Voice::tried), play.demonstration());
        notice.topic.reset();
        notice.aside = describeVerdict(verdict->assessment);
        notice.offers.push_back({"tryAnother", Words::tr("Try another"), [&play] { play.startTrying(); }});
        if (verdict->kind != Comment::Kind::fault) {
            notice.offers.push_back({"playTried", Words::tr("Play it"), [&play] { play.playTriedMove(); }});
        }
    }
    notice.kind = Notice::Kind::demonstration;
    notice.offers.push_back({"endTrying", Words::tr("Back to the game"), [&play] { play.playOn(); }});
    return notice;
}

/// What the coach says unasked in a game that goes on.
std::optional<Notice> remarkOf(PlayCoach& coach, const Notice& base) {
    const PlayRecord& record = coach.play().record();
    const auto& commented = coach.comment();
    const bool isFault = commented && commented->comment.kind == Comment::Kind::fault;
    if (const Tactic* threat = coach.threat();
        threat && (!isFault || isMoreUrgent(*threat, commented->comment))) {
        Notice notice = threatNotice(*threat, coach.play());
        if (commented && commented->first) {
            notice.aside = firstNotice(*commented, record).explanation.title;
        }
        return notice;
    }
    if (commented && commented->first) {
        return firstNotice(*commented, record);
    }
    const bool isPraise = commented && !isFault && isStillTrue(*commented, record);
    if (isFault || (isPraise && commented->comment.kind == Comment::Kind::gain)) {
        return lastCommentNotice(coach);
    }
    if (base.kind == Notice::Kind::rule) {
        return std::nullopt;
    }
    const auto opening = coach.mode() == CoachMode::everyMove ? openingNotice(record) : std::nullopt;
    return !opening && isPraise ? lastCommentNotice(coach) : opening;
}

} // namespace

Notice threatNotice(const Tactic& threat, PlayActivity& play) {
    return {.kind = Notice::Kind::warning,
            .explanation = explainThreat(threat),
            .offers = {showMe(play.demonstration(), threat.outcome, threat, play.record().sideToMove())},
            .topic = topicOf(threat)};
}

std::optional<Move> shownTry(PlayCoach& coach) {
    // What a move misses can be drawn only on the board before it.
    const Comment* verdict = coach.questions().verdict();
    return verdict && isMissed(*verdict) ? std::nullopt : coach.play().triedMove();
}

Notice coachedNotice(PlayCoach& coach) {
    PlayActivity& play = coach.play();
    if (play.demonstration().frame()) {
        return play.demonstration().notice();
    }
    Notice base = currentNotice(play);
    if (play.interjection() || play.isLookingBack() || play.computer().isLoading()) {
        return base;
    }
    if (play.phase() == PlayActivity::Phase::askingIfSure) {
        return pauseNotice(coach.blunder(), play);
    }
    if (play.phase() == PlayActivity::Phase::trying) {
        return tryingNotice(coach);
    }
    if (!play.record().outcome()) {
        const auto remark = remarkOf(coach, base);
        return remark ? over(base, *remark) : base;
    }
    const auto& last = coach.comment();
    if (last && last->first && base.kind == Notice::Kind::celebration) {
        base.heading = firstNotice(*last, play.record()).explanation.title;
    } else if (last && last->comment.kind == Comment::Kind::fault && base.aside.isEmpty()) {
        base.offers.push_back(takeBack(play, last->node));
    }
    return base;
}

} // namespace classmate
