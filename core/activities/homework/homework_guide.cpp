#include "core/activities/homework/homework_guide.h"

#include "core/activities/learn/learn_activity.h"
#include "core/activities/play/played_game.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/homework/lesson_tasks.h"

namespace classmate {

namespace {

bool isGameOf(const HomeworkTask& task, const GameSetup& setup) {
    return task.kind == HomeworkTask::Kind::game && setup.isWholeGame() && setup.learner() &&
           setup.opponent() == OpponentSpec::level(task.level);
}

bool isSourceOf(const HomeworkTask& task, PuzzleSource source) {
    source.count = 0;
    return task.kind == HomeworkTask::Kind::puzzles && source == PuzzleSource{.theme = task.theme};
}

} // namespace

HomeworkGuide::HomeworkGuide(MyHomework& homework, Profiles& profiles, DataFolder folder)
    : homework_(homework), profiles_(profiles), folder_(std::move(folder)) {
    connect(&profiles_, &Profiles::switched, this, [this] {
        task_ = {};
        page_.reset();
    });
}

void HomeworkGuide::watch(LearnActivity& learn) {
    connect(this, &HomeworkGuide::taskLeft, &learn, [this, &learn] {
        if (learn.file().startsWith(folder_.path(homeworkFolder) + '/')) {
            learn.closeFile();
        }
    });
    connect(&learn.round(), &ExerciseRound::ended, this, [this, &learn] {
        const QString id = learn.round().exercise().id;
        const int stars = learn.round().stars();
        const auto fits = [&](const HomeworkTask& task) {
            return stars > 0 && isOpenIn(task, learn) && task.exercises.contains(id);
        };
        tick(Page::learn, fits, id, stars);
    });
}

void HomeworkGuide::watch(PuzzleActivity& puzzles) {
    connect(&puzzles.round(), &PuzzleRound::decided, this, [this, &puzzles](PuzzleResult result) {
        const Puzzle* puzzle = puzzles.round().task()->puzzle();
        const auto fits = [&](const HomeworkTask& task) {
            return puzzle != nullptr && !puzzles.isPlacing() && isSourceOf(task, puzzles.source());
        };
        // An imported puzzle's id may be any text.
        tick(Page::puzzles, fits, checksumOf(puzzle ? QByteArray::fromStdString(puzzle->id) : QByteArray()),
             result == PuzzleResult::solved ? Tick::solvedAtOnce : 0);
    });
}

void HomeworkGuide::watch(PlayedGame& game) {
    connect(&game, &PlayedGame::started, this,
            [this] { page_ = page_ == Page::play ? std::nullopt : page_; });
    connect(&game, &PlayedGame::counted, this, [this, &game] {
        const GameSetup& setup = game.record().setup();
        const Result result = game.record().outcome()->result;
        using enum LevelResult::Kind;
        const LevelResult::Kind notWon = result == Result::draw ? drawn : lost;
        tick(
            Page::play, [&setup](const HomeworkTask& task) { return isGameOf(task, setup); },
            QFileInfo(game.document()->source().path).fileName(),
            indexOf(setup.learner() && result == winFor(*setup.learner()) ? won : notWon));
    });
}

void HomeworkGuide::tick(Page page, const Fits& fits, QString item, int result) {
    std::optional<std::pair<ToHomework, TaskProgress>> chosen;
    for (const auto& [homework, progress, place] : homework_.assignments()) {
        for (int index = 0; index < std::ssize(homework.tasks); ++index) {
            const TaskProgress& done = progress.tasks[index];
            const bool isLedTo = task_.id == homework.id && task_.task == index;
            // An exercise can be done again for more stars.
            const bool hasRoom = page == Page::learn ? isLedTo || !done.has(item) : !done.isDone();
            if ((!chosen || isLedTo) && hasRoom && fits(homework.tasks[index])) {
                chosen = {{homework.id, index}, done};
            }
        }
    }
    page_.reset();
    if (!chosen) {
        return;
    }
    // A rare theme has so few puzzles that one may come again.
    while (page == Page::puzzles && chosen->second.has(item)) {
        item = checksumOf(item.toUtf8());
    }
    task_ = chosen->first;
    page_ = page;
    const LearnerRecord learner = profiles_.record();
    learner.add({rowOfTick(learner, task_.id, task_.task, {item, result, learner.now()})});
}

Page HomeworkGuide::lead(const ToHomework& wanted, LearnActivity& learn, PuzzleActivity& puzzles,
                         PlayedGame& game) {
    homework_.show(wanted.id);
    const auto assignment = homework_.shown();
    if (!assignment || assignment->homework.id != wanted.id || wanted.task < 0 ||
        wanted.task >= std::ssize(assignment->homework.tasks)) {
        return Page::today;
    }
    task_ = wanted;
    page_.reset();
    const HomeworkTask& task = assignment->homework.tasks[wanted.task];
    const TaskProgress& progress = assignment->progress.tasks[wanted.task];
    if (task.isLesson()) {
        return openLesson(task, progress, learn) ? Page::learn : Page::today;
    }
    if (task.kind == HomeworkTask::Kind::puzzles) {
        puzzles.choose({.theme = task.theme, .count = progress.total - progress.done()});
        return Page::puzzles;
    }
    if (game.record().wasFinished() || !isGameOf(task, game.record().setup())) {
        game.start({.players = {{std::nullopt, OpponentSpec::level(task.level)}}});
    }
    return Page::play;
}

bool HomeworkGuide::isOpenIn(const HomeworkTask& task, const LearnActivity& learn) const {
    const bool isOwn = task.kind == HomeworkTask::Kind::ownLesson;
    return task.isLesson() && learn.lesson() != nullptr && learn.test() == nullptr &&
           learn.lesson()->id == task.lesson &&
           learn.file() == (isOwn ? lessonFileOf(task, folder_) : QString());
}

bool HomeworkGuide::openLesson(const HomeworkTask& task, const TaskProgress& progress, LearnActivity& learn) {
    const auto left =
        std::ranges::find_if_not(task.exercises, [&progress](const QString& id) { return progress.has(id); });
    const QString exercise = left == task.exercises.end() ? task.exercises.front() : *left;
    if (task.kind == HomeworkTask::Kind::lesson && !isOpenIn(task, learn)) {
        learn.openBuiltIn(task.lesson);
    }
    if (isOpenIn(task, learn)) {
        // The lesson goes by its stars, which may be from before the homework.
        const auto& all = learn.lesson()->exercises();
        learn.goToExercise(std::ranges::find(all, exercise, &Exercise::id) - all.begin());
        if (progress.ticks.empty()) {
            learn.showDemo();
        }
        return true;
    }
    const QString path = lessonFileOf(task, folder_);
    if (const Stored written = writeAtomically(path, task.text.toUtf8()); !written) {
        homework_.inbox().tell({tr("The lesson cannot be opened: %1.").arg(written.error()), true});
        return false;
    }
    learn.openFile(path, progress.ticks.empty() ? task.lesson : exercise);
    return true;
}

std::optional<Notice> HomeworkGuide::guided(Notice notice, Page page) {
    if (page_ != page) {
        return std::nullopt;
    }
    std::erase_if(notice.offers, [](const Notice::Offer& offer) {
        return QByteArrayList{"goOn", "anotherSet", "lessonPuzzles"}.contains(offer.name);
    });
    for (Notice::Offer& offer : notice.offers) {
        offer.isMain = false;
    }
    notice.offers.insert(notice.offers.begin(), {"continue", tr("Continue"), [this] { goOn(); }, true});
    return notice;
}

void HomeworkGuide::goOn() {
    homework_.show(task_.id);
    const auto assignment = homework_.shown();
    const bool isThere = assignment && assignment->homework.id == task_.id;
    const auto next = isThere ? assignment->progress.nextTask() : std::nullopt;
    if (next && !assignment->progress.tasks[task_.task].isDone()) {
        emit wanted(ToHomework(task_));
        return;
    }
    emit taskLeft();
    next ? emit wanted(ToHomework{task_.id, *next}) : emit wanted(Page::today);
}

} // namespace classmate
