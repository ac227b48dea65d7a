#include "core/session/router.h"

#include "core/activities/adviser.h"
#include "core/activities/analysis/analysis_board.h"
#include "core/activities/authoring/lesson_editor.h"
#include "core/activities/classroom/class_activity.h"
#include "core/activities/games/library_activity.h"
#include "core/activities/games/review_activity.h"
#include "core/activities/homework/homework_desk.h"
#include "core/activities/homework/homework_guide.h"
#include "core/activities/learn/learn_activity.h"
#include "core/activities/openings/openings_activity.h"
#include "core/activities/play/play_activity.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/activities/today/today_activity.h"
#include "core/classroom/school_class.h"
#include "core/course/course_reader.h"
#include "core/homework/collecting.h"
#include "core/progress/practice_time.h"
#include "core/session/profile_keeper.h"
#include "core/session/session.h"

namespace classmate {

void Router::go(const Destination& destination) {
    std::visit([this](const auto& wanted) { open(wanted); }, destination);
}

void Router::turnTo(Page page) {
    page_ = page;
    emit turned();
    emit arrived();
}

void Router::open(ToLastPlace /*wanted*/) {
    const auto last = pageNamed(session_.settings().get().lastPage);
    const LearnerRecord learner = session_.profiles().record();
    // The Puzzles page would start with a mix, which may not be the homework.
    if (!last || !practiceMinutesOf(learner).contains(learner.today()) ||
        (last == Page::puzzles && session_.myHomework().isWaiting())) {
        open(Page::today);
    } else if (!session_.today().resumeOn(*last)) {
        open(*last);
    }
}

void Router::open(Page page) {
    if (page == Page::today) {
        session_.today().refresh();
    }
    if (page == Page::learn) {
        session_.learn().resume();
    }
    if (page == Page::analyse) {
        session_.analysis().enter();
    }
    // Only the views that hold unfinished work wait for the teacher to come back.
    if (page == Page::classroom &&
        (page_ == page || classView_ == ClassView::learner || classView_ == ClassView::mistakes)) {
        classView_ = ClassView::table;
    }
    // A teacher who takes exercises from a learner's game goes back and forth.
    const bool leavesEditor = page_ == Page::classroom && classView_ == ClassView::lessons &&
                              session_.lessonEditor().isOpen() &&
                              session_.lessonEditor().origin() == Page::games;
    // A review stays open during a visit to another page, as long as its game stays as it is.
    if (page == Page::games &&
        (page_ == Page::games || !session_.review().isOpen() || session_.review().isAnalysing() ||
         (session_.review().visited() && !leavesEditor) ||
         session_.review().editor().document()->isOutdated())) {
        session_.review().close();
    }
    turnTo(page);
}

void Router::open(const ToAnalysis& wanted) {
    History moves(wanted.start);
    for (const Move move : wanted.moves) {
        moves.play(move);
    }
    session_.analysis().free().start(moves);
    if (wanted.side) {
        session_.review().setSide(*wanted.side);
    }
    turnTo(Page::analyse);
}

void Router::open(const ToGamesOf& wanted) {
    const std::optional<Profile> learner = session_.profiles().find(wanted.profile);
    if (!learner) {
        open(ClassView::table);
        return;
    }
    if (wanted.game.isEmpty() || page_ != Page::classroom) {
        session_.classroom().visit().begin(*learner);
        open(ClassView::learner);
    }
    if (!wanted.game.isEmpty()) {
        session_.review().openOwn(wanted.game, static_cast<std::size_t>(wanted.ply), learner);
    }
}

void Router::open(const ToText& pasted) {
    if (page_ != Page::analyse || !session_.analysis().free().paste(pasted.text)) {
        session_.review().close();
        session_.library().importText(pasted.text);
        turnTo(Page::games);
    }
}

void Router::open(const ToFile& file) {
    const QString& path = file.path;
    if (QFileInfo(path).isDir() ? !resultFilesIn(path).isEmpty() : isNamedAs(resultFormat, path)) {
        session_.homeworkDesk().collect(path);
        open(ClassView::homework);
    } else if (isNamedAs(homeworkFormat, path)) {
        if (const auto own = session_.myHomework().open(path)) {
            session_.homeworkDesk().show(*own);
            open(ClassView::homework);
        } else {
            open(Page::today);
        }
    } else if (path.endsWith(backupSuffix, Qt::CaseInsensitive) && !QFileInfo(path).isDir()) {
        session_.profileKeeper().offer(path);
        turnTo(Page::progress);
    } else if (isLessonFile(path)) {
        session_.learn().openFile(path);
        turnTo(Page::learn);
    } else {
        session_.review().close();
        session_.library().openFile(path);
        turnTo(Page::games);
    }
}

void Router::open(const ToLesson& lesson) {
    session_.learn().openBuiltIn(lesson.id);
    turnTo(Page::learn);
}

void Router::open(ToPuzzles wanted) {
    session_.puzzles().choose({.theme = wanted.theme, .count = wanted.count});
    turnTo(Page::puzzles);
}

void Router::open(ToSkill wanted) {
    go(adviseTraining(session_.profiles().record(), wanted.skill));
}

void Router::open(ToPlacement /*wanted*/) {
    session_.puzzles().startPlacement();
    turnTo(Page::puzzles);
}

void Router::open(ToOwnMistakes wanted) {
    session_.puzzles().choose({.ownMistakes = true, .count = wanted.count});
    turnTo(Page::puzzles);
}

void Router::open(ToOpeningDrill wanted) {
    session_.openings().drill().start(std::nullopt, wanted.count);
    turnTo(Page::openings);
}

void Router::open(ToGameAtLevel game) {
    if (session_.play().record().isBlank() || session_.play().record().outcome()) {
        session_.play().game().startAndRemember(
            {.players = {{std::nullopt, OpponentSpec::level(game.level)}}});
    }
    turnTo(Page::play);
}

void Router::open(const ToGameFrom& game) {
    session_.play().game().start(session_.settings().get().setup.forPersonToMoveIn(game.position));
    turnTo(Page::play);
}

void Router::open(const ToSparring& game) {
    turnTo(Page::play);
    session_.play().proposeSparring(game.side, game.moves);
}

void Router::open(const ToOwnGame& game) {
    session_.review().close();
    session_.review().openOwn(game.key, game.ply);
    turnTo(Page::games);
}

void Router::open(ClassView view) {
    classView_ = view;
    turnTo(Page::classroom);
}

void Router::open(const ToHomework& wanted) {
    const Page page =
        session_.homeworkGuide().lead(wanted, session_.learn(), session_.puzzles(), session_.play().game());
    page == Page::today ? open(page) : turnTo(page);
}

void Router::open(const ToNewExercise& wanted) {
    if (!SchoolClass(session_.profiles()).hasCurrentLearner()) {
        session_.lessonEditor().addFromGame(wanted, page_);
    }
    open(ClassView::lessons);
}

} // namespace classmate
