#include "core/activities/openings/drill_notices.h"

#include "core/activities/openings/opening_notices.h"
#include "core/text/move_names.h"
#include "core/wording/comments.h"
#include "core/wording/events.h"

namespace classmate {

namespace {

/// "3. Bc4. It aims at f7."
Explanation explainLastAnswer(const OpeningDrill& drill) {
    const Game& tree = drill.repertoire().tree();
    const NodeId node = *drill.lastAnswer();
    return {numberedNameOfMove(tree.position(*tree.parent(node)), tree.move(node)),
            shortNoteAt(drill.repertoire(), node)};
}

QString adviceToReplace() {
    return Words::tr("You can replace the move under “My lines”.");
}

/// Praise for the move that was just made, unless it is unsound.
Notice answeredNotice(const OpeningDrill& drill) {
    const History& line = drill.line();
    if (const Comment* objection = drill.objection(*line.lastMove())) {
        Notice notice = objectionNotice(*objection);
        notice.aside = Words::tr("That is what your repertoire plays.") + ' ' + adviceToReplace();
        return notice;
    }
    Notice notice{Notice::Kind::right, explainLastAnswer(drill)};
    if (notice.explanation.sentence.isEmpty()) {
        notice.explanation.sentence = Words::tr("That is what your repertoire plays.");
    }
    return notice;
}

Notice lineOverNotice(OpeningDrill& drill) {
    Notice notice = answeredNotice(drill);
    notice.offers.push_back(
        {"nextLine", drill.isExhausted() ? Words::tr("Finish the practice") : Words::tr("Next position"),
         [&drill] { drill.nextLine(); }, true});
    return notice;
}

Notice questionNotice(const OpeningDrill& drill) {
    const History& line = drill.line();
    Notice notice{Notice::Kind::yourTurn, {Words::tr("What is your first move?")}};
    if (const auto reply = line.lastMove()) {
        notice.explanation = {Words::tr("What is your answer to %1?").arg(nameOfLastMove(line)),
                              describeMove(line.positions()[line.moves().size() - 1], *reply)};
    }
    if (drill.isRepeating()) {
        notice.heading = Words::tr("Once more");
    }
    if (drill.lastAnswer()) {
        const Explanation last = explainLastAnswer(drill);
        notice.aside = (Words::tr("%1 was right.").arg(last.title) + ' ' + last.sentence).trimmed();
    }
    return notice;
}

/// The coach's warning, the learner's note, or else the coach's reason, if it has one in the move's favour.
QString reasonForAnswer(const OpeningDrill& drill) {
    const Position& position = drill.line().current();
    if (const Comment* objection = drill.objection(drill.answer())) {
        return Words::tr("I think that %1 is a mistake.").arg(nameOfMove(position, drill.answer())) + ' ' +
               explainComment(*objection, Voice::tried).body();
    }
    if (QString note = shortNoteAt(drill.repertoire(), *drill.repertoire().nodeOf(position, drill.answer()));
        !note.isEmpty()) {
        return note;
    }
    const auto& comment = drill.miss().onAnswer;
    return comment && comment->kind != Comment::Kind::fault ? explainComment(*comment, Voice::tried).body()
                                                            : describeMove(position, drill.answer());
}

/// Empty while the coach is still looking.
QString remarkOnTry(const OpeningDrill& drill) {
    // In points of winning chances. A move that gives away more is not praised, even if it is no fault.
    constexpr double soundWithin = 2.5;
    const Position& position = drill.line().current();
    const OpeningDrill::Miss& miss = drill.miss();
    const QString tried = nameOfMove(position, *miss.tried);
    if (const auto warning = drill.repertoire().nodeOf(position, *miss.tried)) {
        return Words::tr("Your repertoire warns of %1.").arg(tried) + ' ' +
               shortNoteAt(drill.repertoire(), *warning);
    }
    if (!miss.onTried || !miss.onAnswer) {
        return {};
    }
    const Assessment& assessment = miss.onTried->assessment;
    if (assessment.drop() <= soundWithin) {
        return drill.objection(drill.answer())
                   ? Words::tr("Your move %1 is better.").arg(tried)
                   : Words::tr("%1 is a sound move too, but it is not the one that you have chosen.")
                         .arg(tried);
    }
    if (isFault(assessment.grade) && assessment.played.score < miss.onAnswer->assessment.played.score) {
        return Words::tr("%1 is weaker.").arg(tried) + ' ' +
               explainComment(*miss.onTried, Voice::tried).body();
    }
    return Words::tr("%1 is not the move that you have chosen.").arg(tried);
}

Notice missNotice(const OpeningDrill& drill) {
    const Position& position = drill.line().current();
    const OpeningDrill::Miss& miss = drill.miss();
    const Move answer = drill.answer();
    const bool isAnswerUnsound = drill.objection(answer) != nullptr;
    Notice notice{miss.tried ? Notice::Kind::wrong : Notice::Kind::hint,
                  {Words::tr("Your repertoire plays %1").arg(nameOfMove(position, answer)),
                   reasonForAnswer(drill) + ' ' + Words::tr("Make the move to go on."),
                   Marks().addArrows(answer.from(), answer.to(),
                                     isAnswerUnsound ? Mark::Tone::danger : Mark::Tone::help)}};
    if (miss.tried) {
        notice.aside = remarkOnTry(drill);
    }
    if (isAnswerUnsound) {
        notice.kind = Notice::Kind::coach;
        notice.aside = (notice.aside + ' ' + adviceToReplace()).trimmed();
    }
    return notice;
}

Notice drillOverNotice(OpeningDrill& drill) {
    const OpeningDrill::Tally& tally = drill.tally();
    Notice notice{2 * tally.found >= tally.all ? Notice::Kind::celebration : Notice::Kind::coach,
                  {Words::tr("Practice done"),
                   Words::tr("Moves that you knew at once: %1 of %2.").arg(tally.found).arg(tally.all)},
                  tally.found < tally.all
                      ? Words::tr("What you missed comes back tomorrow.")
                      : Words::tr("The better you know a move, the later it comes back.")};
    if (tally.stillDue > 0) {
        notice.offers.push_back({"anotherSet", Words::tr("Practise more"), [&drill] { drill.startAgain(); }});
    }
    notice.offers.push_back({"backToLines", Words::tr("Back to my lines"), [&drill] { drill.close(); }});
    notice.offers.front().isMain = true;
    return notice;
}

} // namespace

Notice drillNotice(OpeningDrill& drill) {
    using enum OpeningDrill::Phase;
    if (const auto remark = drill.input().remark()) {
        return *remark;
    }
    switch (drill.phase()) {
    case asking: return questionNotice(drill);
    case showing: return missNotice(drill);
    case over: return drillOverNotice(drill);
    case lineOver: return lineOverNotice(drill);
    case closed:
    case waiting: break;
    }
    return drill.lastAnswer() ? answeredNotice(drill)
                              : Notice{Notice::Kind::coach, {Words::tr("One moment…")}};
}

} // namespace classmate
