#include "tests/homework/homework_rig.h"

#include "core/course/built_in.h"
#include "core/homework/lesson_tasks.h"
#include "core/session/guidance.h"

namespace classmate::test {

QStringList HomeworkRig::enrol(const QStringList& names) const {
    std::vector<NewProfile> newcomers;
    QStringList ids;
    for (const QString& name : names) {
        ids << newcomers.emplace_back(NewProfile{name}).id;
    }
    return profiles().addAll(newcomers) ? ids : QStringList();
}

HomeworkDraft::Task HomeworkRig::ownLesson() const {
    const QString file = writeFile("lessons/club.lessons", R"(unit: club
title: Club
lesson: mine
title: <b>Back ranks</b>
# Ben always misses this one.
exercise: 1
say: Mate in one.
goal: mate 1
fen: 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1
exercise: 2
say: And again.
goal: mate 1
fen: 6k1/5ppp/8/8/8/8/8/1Q2K3 w - - 0 1
lesson: later
title: Next week
exercise: 1
say: Give check.
goal: check
fen: 6k1/8/8/8/8/8/8/R3K3 w - - 0 1
)");
    return {{.kind = HomeworkTask::Kind::ownLesson, .lesson = "mine", .title = "Back ranks"}, file};
}

Homework HomeworkRig::set(const std::vector<HomeworkDraft::Task>& tasks, const QStringList& learners) const {
    teacher().begin();
    teacher().draft()->tasks = tasks;
    teacher().draft()->isForAll = learners.isEmpty();
    teacher().draft()->learners = {learners.begin(), learners.end()};
    teacher().set();
    require([this] { return !teacher().isSetting(); });
    if (teacher().message().isError) {
        qFatal("%s", qPrintable(teacher().message().text));
    }
    return teacher().shown().value();
}

QString HomeworkRig::saveFile(const QString& name) const {
    teacher().saveFile(desk(name));
    return desk(name + ".classmate-homework");
}

ResultCollector::Report HomeworkRig::collect(const QStringList& paths) const {
    for (const QString& file : paths) {
        session().go(ToFile{file});
    }
    require([this] { return !teacher().collector().isBusy(); });
    return teacher().collector().report();
}

void HomeworkRig::openAs(const QString& path, const QString& pupil) const {
    session().go(ToFile{path});
    pick(pupil);
}

void HomeworkRig::pick(const QString& pupil) const {
    const std::vector<Pupil> pupils = mine().inbox().pupils();
    const auto found = std::ranges::find(pupils, pupil, &Pupil::id);
    if (found == pupils.end() || mine().inbox().question() == HomeworkInbox::Question::none) {
        qFatal("That name is not on offer. %s", qPrintable(mine().inbox().message().text));
    }
    mine().inbox().pick(*found);
}

Notice HomeworkRig::finishItem() const {
    if (session().page() == Page::learn) {
        waitForExercise();
        exercise().returnToExercise();
        waitForExercise();
        solveExercise();
        return guided(session(), learn().notice().value());
    }
    if (session().page() == Page::puzzles) {
        if (!solvePuzzle()) {
            qFatal("The puzzle could not be solved.");
        }
        return guided(session(), puzzles().notice());
    }
    type("e4");
    require([this] { return play().record().history().moves().size() == 2; });
    play().resign(Color::white);
    return guided(session(), {});
}

void HomeworkRig::work(int items) const {
    session().go(ToHomework{mine().shown().value().homework.id, progress().nextTask().value()});
    for (int item = 0; item < items; ++item) {
        if (const Notice card = finishItem(); !accept(card, "continue") && !accept(card, "nextPuzzle")) {
            qFatal("The card does not lead on: %s", qPrintable(card.explanation.text()));
        }
    }
}

QString HomeworkRig::handIn(const QString& folder) const {
    QDir().mkpath(folder);
    mine().handIn(folder);
    return mine().shown().value().place.value().handedIn;
}

QStringList HomeworkRig::recordOf(const QString& learner) const {
    QStringList lines;
    for (const ProgressRow& row : session().data().progress().rowsOf(learner)) {
        lines << QString::number(indexOf(row.table)) + QVariant(row.values).toStringList().join('|');
    }
    lines.sort();
    return lines;
}

HomeworkDraft::Task lessonTask(const QString& id) {
    return {taskOfBuiltIn(*builtInCourse().find(id))};
}

HomeworkDraft::Task puzzlesTask(int count) {
    return {{.kind = HomeworkTask::Kind::puzzles, .theme = PuzzleTheme::mateIn1, .puzzles = count}};
}

HomeworkDraft::Task gameTask(int level) {
    return {{.kind = HomeworkTask::Kind::game, .level = level}};
}

} // namespace classmate::test
