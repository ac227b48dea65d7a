#include "core/activities/authoring/lesson_editor.h"
#include "core/activities/homework/homework_desk.h"
#include "core/activities/homework/my_homework.h"
#include "core/activities/roster/roster_activity.h"
#include "core/course/built_in.h"
#include "core/homework/lesson_tasks.h"
#include "core/session/profile_keeper.h"
#include "tests/window/faults/pastimes.h"

namespace classmate::test {
namespace {

/// The other end of the homework.
class OtherComputer {
public:
    explicit OtherComputer(const EndlessUser& user)
        : folder_(user.path("../other-XXXXXX")),
          session_(folder_.path(), {.pauses = false, .reviewsUnasked = false}) {}

    [[nodiscard]] Session& session() { return session_; }

private:
    QTemporaryDir folder_;
    Session session_;
};

/// For a new learner alone.
Homework setTask(Session& school, const HomeworkTask& task) {
    const NewProfile pupil{"Pupil"};
    school.profiles().addAll({pupil});
    HomeworkDesk& desk = school.homeworkDesk();
    desk.begin();
    desk.draft()->tasks = {{task}};
    desk.draft()->isForAll = false;
    desk.draft()->learners = {pupil.id};
    desk.set();
    waitFor([&desk] { return !desk.isSetting(); });
    return desk.shown().value();
}

void handOut(Session& school, Session& home, const QString& file) {
    school.homeworkDesk().saveFile(file);
    home.go(ToFile{file});
    home.myHomework().inbox().pick(home.myHomework().inbox().pupils().at(0));
}

/// Gives the result's path.
QString handIn(Session& home) {
    home.myHomework().handIn();
    return home.myHomework().shown().value().place.value().handedIn;
}

} // namespace

void doHomework(EndlessUser& user) {
    for (Session& home = user.session();;) {
        OtherComputer school(user);
        const Homework homework = setTask(school.session(), taskOfBuiltIn(*builtInCourse().find("rook")));
        handOut(school.session(), home, user.path("../week.classmate-homework"));
        claim({"received", homework.id, "0"});
        for (int exercise = 0; exercise < 2; ++exercise) {
            home.go(ToHomework{homework.id});
            user.finishExercise();
            claim(
                {"received", homework.id, QString::number(home.myHomework().shown().value().progress.done)});
        }
        if (!handIn(home).isEmpty()) {
            claim({"handed", homework.classId});
        }
    }
}

void setHomework(EndlessUser& user) {
    HomeworkDesk& desk = user.session().homeworkDesk();
    for (user.session().go(ClassView::homework);;) {
        const Homework homework = setTask(user.session(), {.kind = HomeworkTask::Kind::game, .level = 1});
        claim({"set", homework.id, QString::number(homework.revision)});

        OtherComputer home(user);
        handOut(user.session(), home.session(), user.path("../game.classmate-homework"));
        home.session().go(ToHomework{homework.id});
        PlayActivity& game = home.session().play();
        game.setAway(false);
        game.input().tryTyped("e4");
        waitFor([&game] { return game.record().history().moves().size() == 2; });
        game.resign(Color::white);
        user.session().go(ToFile{handIn(home.session())});
        waitFor([&desk] { return !desk.collector().isBusy(); });
        claim({"collected", homework.id});

        desk.setWithdrawn(true);
        claim({"set", homework.id, QString::number(desk.shown().value().revision)});
    }
}

void keepRoster(EndlessUser& user) {
    RosterActivity& roster = user.session().roster();
    Profiles& profiles = user.session().profiles();
    ProfileKeeper& keeper = user.session().profileKeeper();
    for (user.session().go(ClassView::roster);;) {
        const QStringList names{user.newWord(), user.newWord(), user.newWord()};
        roster.previewText(names.join('\n'));
        roster.enrol();
        const std::vector<Profile> all = profiles.all();
        const Profile& stayer = all.at(all.size() - 2);
        const Profile& leaver = all.back();
        claim({"enrolled", names[0]});

        const QString name = user.newWord();
        profiles.rename(stayer.id, name);
        profiles.setPicture(stayer.id, pictureCount - 1);
        claim({"enrolled", name, QString::number(pictureCount - 1)});

        profiles.recordOf(leaver.id).recordStars("pin/1", 3);
        claim({"kept", leaver.id});
        keeper.remove(leaver);
        waitFor([&keeper] { return !keeper.isBusy(); });
    }
}

void writeLessons(EndlessUser& user) {
    LessonEditor& editor = user.session().lessonEditor();
    user.session().go(ClassView::lessons);
    for (editor.startNew();; editor.hasRoom() ? editor.addExercise() : editor.startNew()) {
        const QStringList subject{"written", user.session().data().folder().nameOf(editor.document().path()),
                                  editor.document().id(), user.newWord()};
        editor.setTask(subject.last());
        claim(subject);
        const QString move = user.anyMoveIn(editor.shownGame().value().current());
        editor.input().tryTyped(move);
        claim(subject + QStringList(move));
        QCoreApplication::processEvents();
    }
}

} // namespace classmate::test
