#include "core/activities/authoring/editor_notices.h"

#include "core/activities/authoring/lesson_editor.h"
#include "core/course/lesson_writer.h"
#include "core/text/move_names.h"

namespace classmate {

namespace {

Notice::Offer offerToGoTo(LessonEditor& editor, const QString& label, const std::vector<Move>& moves) {
    return {"showPlace", label, [&editor, moves] { editor.goTo(moves); }};
}

Notice questionAboutMove(LessonEditor& editor) {
    using enum LessonEditor::Verdict;
    const History game = *editor.shownGame();
    const QString move = nameOfMove(game.positions()[game.moves().size() - 1], *game.lastMove());
    const ExerciseDraft& exercise = editor.exercise();
    Notice notice{.kind = Notice::Kind::question};
    const auto offer = [&](const char* name, const QString& label, LessonEditor::Verdict verdict) {
        notice.offers.push_back({name, label, [&editor, verdict] { editor.decide(verdict); }});
    };
    if (editor.path().size() % 2 == 1 ||
        exercise.remarkAt(editor.path()) == ExerciseDraft::Remark::objection) {
        notice.explanation = {Words::tr("Go on with %1 instead?").arg(move),
                              Words::tr("The moves that followed here will be removed.")};
        offer("moveInstead", Words::tr("Yes, replace them"), instead);
    } else {
        notice.explanation = {Words::tr("What if a learner plays %1?").arg(move)};
        offer("moveIsWrong", Words::tr("It is wrong"), wrong);
        if (exercise.isExact()) {
            offer("moveIsRightToo", Words::tr("It is right too"), rightToo);
        }
        offer("moveInstead", Words::tr("It is the solution"), instead);
    }
    notice.offers.push_back({"dropMove", Words::tr("Cancel"), [&editor] { editor.back(); }});
    return notice;
}

Notice noticeOfCheckup(LessonEditor& editor) {
    using enum Checkup::Kind;
    const Checkup checkup = editor.checkupOf(editor.exercise());
    Notice notice{.kind = Notice::Kind::coach};
    switch (checkup.kind) {
    case lacksSolution:
        notice.explanation = {
            Words::tr("Play the solution on the board"),
            Words::tr("Set up the position first, if you need another. Play the other side’s replies too.")};
        break;
    case lacksTask:
        notice.explanation = {Words::tr("Write the task"),
                              Words::tr("Tell the learner what to do, in a sentence or two.")};
        break;
    case lacksWords:
        notice.explanation = {
            Words::tr("Say why the move is wrong"),
            Words::tr("A learner who plays %1 will read your words.")
                .arg(course::namesOfMoves(editor.exercise().start()->current(), checkup.moves))};
        break;
    case faulty:
        notice = {Notice::Kind::problem, {Words::tr("Learners cannot finish this yet"), checkup.cause}};
        break;
    case checking:
        notice.explanation = {Words::tr("One moment…"),
                              Words::tr("Classmate is playing the exercise through.")};
        break;
    case doubtful:
        notice = {Notice::Kind::coach, {Words::tr("It is ready, but have another look"), checkup.cause}};
        break;
    case ready:
        notice.explanation = {
            Words::tr("This exercise is ready"),
            editor.exercise().takesMoves()
                ? Words::tr("To add a wrong move or another right one, go back and play it.")
                : Words::tr("You can change its words and marks here.")};
        break;
    }
    if ((checkup.kind == lacksWords || checkup.kind == doubtful) && checkup.moves != editor.path()) {
        notice.offers.push_back(offerToGoTo(editor, Words::tr("Show me"), checkup.moves));
    }
    return notice;
}

} // namespace

Notice editorNotice(LessonEditor& editor) {
    if (const auto remark = editor.input().remark()) {
        return {remark->kind, remark->explanation};
    }
    if (editor.undecided()) {
        return questionAboutMove(editor);
    }
    if (!editor.saveError().isEmpty()) {
        return {
            Notice::Kind::problem,
            {Words::tr("The lesson is not saved"),
             Words::tr("Its file cannot be written (%1). Each change tries again.").arg(editor.saveError())}};
    }
    if (!editor.refusal().isEmpty()) {
        return {Notice::Kind::problem, {Words::tr("That did not work"), editor.refusal()}};
    }
    return noticeOfCheckup(editor);
}

QString promptFor(ExerciseDraft::Remark remark) {
    using enum ExerciseDraft::Remark;
    switch (remark) {
    case hint: return Words::tr("Your hint, if the learner asks for one");
    case clue: return Words::tr("Your hint for the next move");
    case note: return Words::tr("What you say after this right move");
    case praise:
    case acceptance: return Words::tr("What you say when it is solved this way");
    case objection: return Words::tr("Why this move is wrong");
    case none: break;
    }
    return {};
}

QString describeLine(const ExerciseDraft::Line& line, const Position& start) {
    const Table<ExerciseDraft::Line::Kind, QString, 3> labels{
        {Words::tr("Solution: %1"), Words::tr("Right too: %1"), Words::tr("Wrong: %1")}};
    QString label = labels[line.kind].arg(course::namesOfMoves(start, line.branch.moves));
    if (line.branch.sequel.empty()) {
        return label;
    }
    Position position = start;
    for (const Move move : line.branch.moves) {
        position.make(move);
    }
    return label + " (" + course::namesOfMoves(position, line.branch.sequel) + ')';
}

} // namespace classmate
