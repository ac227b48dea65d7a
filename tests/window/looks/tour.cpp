#include "tests/window/looks/tour.h"

#include "core/activities/analysis/analysis_board.h"
#include "core/activities/authoring/lesson_editor.h"
#include "core/activities/classroom/class_activity.h"
#include "core/activities/games/background_review.h"
#include "core/activities/homework/homework_desk.h"
#include "core/activities/homework/my_homework.h"
#include "core/activities/learn/learn_activity.h"
#include "core/activities/openings/openings_activity.h"
#include "core/activities/presenting/presenter.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/activities/roster/reception.h"
#include "core/activities/roster/roster_activity.h"
#include "core/files/whole_file.h"
#include "core/homework/homework_file.h"
#include "core/progress/imported_puzzles.h"
#include "core/storage/data_folder.h"
#include "core/storage/game_file.h"
#include "core/text/language.h"
#include "tests/session/rig/long_record.h"
#include "tests/session/rig/made_class.h"
#include "tests/support/chess.h"
#include "ui/pages/games/game_rows.h"
#include "ui/pages/games/games_page.h"
#include "ui/pages/keys_sheet.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/puzzles/puzzles_page.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTextEdit>

namespace classmate::test {
namespace {

void waitUntil(const char* what, const std::function<bool()>& isSo) {
    if (!QTest::qWaitFor(isSo, 60'000)) {
        qFatal("The tour waited in vain for %s.", what);
    }
}

} // namespace

Tour::Tour(const QString& language, const Appearance& appearance, QSize size) {
    exit();
    Settings(DataFolder(path({})).settingsOf({})).change([&](Preferences& preferences) {
        preferences.language = language;
        preferences.appearance = appearance;
        preferences.coachesTwoPeople = true;
        preferences.engines.insert("Other 2.1", {"/opt/other"});
        // So that no picture catches a piece on its way.
        preferences.appearance.reducedMotion = true;
    });
    useLanguage(language);
    open(size);
}

void Tour::open(QSize size) {
    restart();
    window().resize(size);
    waitUntil("the window's size", [&] { return window().size() == size; });
}

Tour::~Tour() {
    exit();
    useLanguage("en");
}

void Tour::run(const Visit& visit) {
    visit_ = visit;
    learn();
    play();
    games();
    analyse();
    ownLessons();
    puzzles();
    openings();
    solve();
    present();
    rest();
    roster();
    classroom();
    homework();
    trouble();
}

void Tour::runThroughCourse(const Visit& visit) {
    visit_ = visit;
    session().go(Page::learn);
    LearnActivity& activity = session().learn();
    for (const Lesson* lesson : activity.course().lessons()) {
        activity.open(*lesson);
        stop(lesson->id + "-demo");
        for (std::size_t index = 0; index < lesson->exercises().size(); ++index) {
            activity.goToExercise(index);
            stop(QString(lesson->exercises()[index].id).replace('/', '-'));
        }
    }
}

void Tour::stop(const QString& name, QWidget* cover) {
    settle();
    QWidget& shown = cover ? *cover : window();
    const QAbstractScrollArea* area = search<QTextEdit>();
    area = area ? area : search<QScrollArea>();
    QScrollBar* bar = area ? area->verticalScrollBar() : nullptr;
    if (bar) {
        bar->setValue(0);
    }
    visit_(name, shown);
    for (int screen = 2; bar && bar->value() < bar->maximum(); ++screen) {
        bar->setValue(bar->value() + (bar->pageStep() * 9 / 10));
        settle();
        visit_(name + '-' + QString::number(screen), shown);
    }
}

void Tour::waitForCoach() const {
    waitUntil("the coach", [this] { return !session().coach().isThinking(); });
}

void Tour::learn() {
    session().go(ToLastPlace{});
    stop("today");
    press("continue");
    stop("lesson-demo");
    press("continue");
    stop("lesson");
    LearnActivity& activity = session().learn();
    for (const Lesson* lesson : activity.course().lessons()) {
        const auto question = std::ranges::find_if(lesson->exercises(), [](const Exercise& each) {
            return course::isOneOf<course::Answer>(each.goal);
        });
        if (question != lesson->exercises().end()) {
            activity.open(*lesson);
            activity.goToExercise(question - lesson->exercises().begin());
        }
    }
    press("answer0");
    stop("lesson-answered");
    press("allLessons");
    stop("path");
    press("takeTest");
    stop("stage-test");
    while (activity.milestone() != LearnActivity::Milestone::test) {
        activity.goOn();
    }
    stop("stage-test-result");

    const LearnerRecord learner = session().profiles().record();
    for (const Lesson& lesson : activity.course().stages.front().lessons) {
        for (const Exercise& exercise : lesson.exercises()) {
            if (exercise.id != "rook/1") {
                learner.recordStars(exercise.id, mostStars);
            }
        }
    }
    activity.openBuiltIn("rook");
    activity.round().returnToExercise();
    waitUntil("the exercise", [&] { return activity.round().phase() == ExerciseRound::Phase::asking; });
    activity.round().take(course::Typed{"Rd7"});
    stop("stage-complete");

    learner.recordStars(testIdOf(activity.course().stages.front()), 2);
    for (int stars = 0;
         const char* lesson : {"free-pieces", "rescue", "defending", "hungry-knight", "trades"}) {
        ++stars;
        for (const Exercise& exercise : activity.course().find(lesson)->exercises()) {
            learner.recordStars(exercise.id, 1 + (stars % mostStars));
        }
    }
    activity.showPath();
    activity.showStage(activity.course().stages[1]);
    stop("path-under-way");
}

void Tour::play() {
    press("playPage");
    press("newGame");
    find<QComboBox>("clockChoice").setCurrentIndex(8);
    stop("new-game");
    find<QComboBox>("startChoice").setCurrentIndex(2);
    stop("new-game-repertoire");
    find<QComboBox>("startChoice").setCurrentIndex(1);
    stop("new-game-opening");
    press("setUpPosition");
    stop("editor");
    press("cancelPosition");
    press("cancelGame");

    startGame({.timeControl = TimeControl::parse("600+5")});
    stop("play");
    startGame({.start = historyOf("e4 e5 Nf3 Nc6 Bc4 Bc5").current()});
    press("ask");
    stop("questions");
    press("plan");
    waitForCoach();
    stop("plan");
    key(Qt::Key_W, Qt::ControlModifier);
    type("c4f7");
    waitForCoach();
    stop("tried");
    press("endTrying");
    type("f3h4");
    waitForCoach();
    stop("are-you-sure");
    startForTwo();
    type("e2e4 e7e6 d2d4 f8b4 b1c3 g8f6");
    drag("c3"_sq, "d5"_sq);
    stop("refusal");
    press("safety");
    press("info");
    type("d1g4");
    waitForCoach();
    waitUntil("the scores", [this] { return session().play().scores().report().depth >= 4; });
    key(Qt::Key_Space);
    stop("coach");
    click("f6"_sq);
    stop("scores");
    key(Qt::Key_Space);
    press("safety");
    press("info");
    press("info");

    startGame({.start = positionOf("6k1/5ppp/8/8/8/8/8/R3K3 w")});
    type("a1a8");
    waitForCoach();
    stop("won");

    startGame({.players = {{std::nullopt, OpponentSpec::level(11)}}, .start = historyOf("f3 e5").current()});
    type("g2g4");
    waitUntil("the mate", [this] { return record().outcome().has_value(); });
    waitForCoach();
    stop("game-over");
}

void Tour::games() {
    press("gamesPage");
    waitUntil("the library",
              [&] { return session().library().isUpToDate() && session().library().games().size() == 4; });
    find<GameRows>().setCurrentIndex(find<GameRows>().model()->index(1, 0));
    key(Qt::Key_Delete);
    waitUntil("the deletion", [&] { return session().library().games().size() == 3; });
    stop("library");
    clickAt(*find<GameRows>().viewport(), find<GameRows>().rectOfRow(0).center());
    waitUntil("the review", [&] {
        return search<BoardWidget>() && session().review().analysis().state() == GameAnalysis::State::done;
    });
    stop("review");
    press("nextMistake");
    stop("review-mistake");
    if (!writeAtomically(path("club.pgn"),
                         "[White \"Ann Lee\"]\n[Black \"Bo Berg\"]\n\n1. e4 e5 2. Bc4 Nc6 (2... Nf6 3. d3) "
                         "3. Qh5 {Look at f7.} Nf6 4. Qxf7# 1-0")) {
        qFatal("The tour's game could not be written.");
    }
    session().go(ToFile{path("club.pgn")});
    waitUntil("the second review", [&] { return session().review().analysis().moves().size() == 7; });
    press("otherSide");
    stop("review-summary");
    press("otherSide");
    press("last");
    press("back");
    press("figures");
    stop("review-imported");
    press("continue");
    stop("review-opponent");
    session().backgroundReview().start();
    session().backgroundReview().setPaused(true);
    session().go(ToText{
        "[White \"Ann Lee\"][Black \"Cy\"] 1. d4 1-0\n\n[White \"Di\"][Black \"Ann Lee\"] 1. c4 c5 1-0"});
    waitUntil("the question",
              [&] { return search<QLabel>("nameQuestion") && session().library().isUpToDate(); });
    stop("library-question");
    press("itsMe");
    press("getMyGames");
    waitUntil("the reviews",
              [&] { return search<QLabel>("reviewsDone") && session().library().isUpToDate(); });
    stop("library-names");
    press("takeBackName");
    press("getMyGames");
}

void Tour::analyse() {
    AnalysisBoard& board = session().analysis();
    board.lines().setLimits({.depth = 8});
    const auto stopAtRest = [&](const QString& name) {
        waitUntil("the lines", [&] { return !board.isThinking(); });
        stop(name);
    };
    session().go(Page::analyse);
    stopAtRest("analyse");
    type("e2e4 e7e5 f1c4 b8c6 d1h5");
    press("showPlan");
    stopAtRest("analyse-trap");
    press("lineOptions");
    choose("linesEngine", "Other");
    press("positionTab");
    stopAtRest("analyse-options");
    session().settings().set(&Preferences::analysisEngine, {});
    press("lineOptions");
    press("detailsTab");
    clickAt(find<QLineEdit>("gameDate"), {20, 12});
    type("2026-02-30");
    stopAtRest("analyse-details");
    press("movesTab");
    press("scoresheet");
    type("2.d2d4");
    stopAtRest("analyse-scoresheet");
    press("scoresheet");
}

void Tour::ownLessons() {
    const LessonEditor& editor = session().lessonEditor();
    const auto stopWhenChecked = [&](const QString& name) {
        waitUntil("the checks",
                  [&] { return editor.checkupOf(editor.exercise()).kind != Checkup::Kind::checking; });
        stop(name);
    };
    press("back");
    press("export");
    chooseFromMenu("makeExercise");
    stopWhenChecked("lesson-editor");
    type("a2a3");
    stop("lesson-editor-question");
    press("moveIsWrong");
    typeText("That is too slow.");
    stopWhenChecked("lesson-editor-wrong-move");
    press("previewLesson");
    waitUntil("the preview",
              [&] { return editor.preview()->round().phase() == ExerciseRound::Phase::asking; });
    stop("lesson-preview");
    press("allLessons");
    press("addExercise");
    stop("lesson-editor-blank");
    press("setUpExercise");
    stop("lesson-editor-position");
    press("cancelPosition");
    press("closeLesson");
    stop("own-lessons");
}

void Tour::puzzles() {
    if (!writeAtomically(path("one.csv"), "mine,6k1/1q3ppp/8/3N4/8/8/5PPP/6K1 b,b7c8 d5e7 g8f8 e7c8,3000") ||
        !ImportedPuzzles(path({})).importFile(path("one.csv"))) {
        qFatal("The tour's puzzle could not be set up.");
    }
    session().profiles().record().recordPlacement(3000);
    press("puzzlesPage");
    const auto waitForPhase = [this](PuzzleRound::Phase phase) {
        waitUntil("the puzzle", [&] { return session().puzzles().round().phase() == phase; });
    };
    waitForPhase(PuzzleRound::Phase::solving);
    stop("puzzle");
    drag("d5"_sq, "e7"_sq);
    waitForPhase(PuzzleRound::Phase::solving);
    drag("e7"_sq, "c8"_sq);
    waitForPhase(PuzzleRound::Phase::finished);
    auto& themes = find<QListView>();
    themes.scrollToBottom();
    stop("puzzle-solved");
    press("printWorksheet");
    stop("worksheet");
    press("closeCard");
    press("morePuzzles");
    stop("more-puzzles");
    press("closeCard");
    PuzzleActivity& puzzles = session().puzzles();
    puzzles.choose({.training = Training::timedRun});
    waitForPhase(PuzzleRound::Phase::solving);
    stop("puzzle-run");
    for (int miss = 0; miss < 3; ++miss) {
        waitForPhase(PuzzleRound::Phase::solving);
        press("skipPuzzle");
    }
    stop("puzzle-run-over");
    emit puzzles.roundsWanted();
    stop("new-puzzle-set");
    press("makeSet");
    for (int count = 0; count < 10; ++count) {
        waitForPhase(PuzzleRound::Phase::solving);
        press("skipPuzzle");
    }
    waitForPhase(PuzzleRound::Phase::finished);
    stop("puzzle-round-over");
    press("allRounds");
    stop("puzzle-set");
    press("closeCard");
    puzzles.choose({.training = Training::inTheHead});
    waitForPhase(PuzzleRound::Phase::solving);
    const Move first = puzzles.round().task()->hints.front().move;
    puzzles.round().input().tryMove({first.from(), first.to(), first.promotion()});
    waitForPhase(PuzzleRound::Phase::solving);
    stop("puzzle-in-the-head");
}

void Tour::openings() {
    OpeningsActivity& activity = session().openings();
    key(Qt::Key_8, Qt::ControlModifier);
    stop("openings-empty");
    const History line = historyOf("e4 e5 Qh5 Nc6 Qxf7+");
    activity.editor().add(Color::white, Game(line));
    activity.editor().goTo(line);
    waitUntil("the repertoire's check",
              [&] { return activity.check().isDone() && activity.check().verdict(); });
    stop("openings-unsound");
    press("gapsTab");
    stop("openings-gaps");
    press("myGamesTab");
    stop("openings-my-games");
    press("myGamesList1");
    stop("openings-last-games");
    press("explorerTab");
    stop("openings-explorer");
    press("practise");
    OpeningDrill& drill = activity.drill();
    waitUntil("the drill", [&] { return drill.takesMoves(); });
    type("d4");
    waitUntil("the coach", [&] { return drill.miss().onTried.has_value(); });
    stop("openings-miss");
    type("e4");
    waitUntil("the reply", [&] { return drill.takesMoves(); });
    stop("openings-drill");
    press("closeDrill");
}

void Tour::solve() {
    key(Qt::Key_5, Qt::ControlModifier);
    stop("solve");
    press("source1");
    stop("solve-file");
    press("solve");
    waitUntil("the solution", [this] {
        return search<QAbstractButton>("exportPgn") && find<QAbstractButton>("exportPgn").isEnabled();
    });
    stop("solution");
    press("tryIt");
    stop("trial");
}

void Tour::present() {
    const QSize size = window().size();
    const auto stopAtRest = [&](const QString& name) {
        waitUntil("the presenter", [this] { return !session().presenter().isThinking(); });
        stop(name);
    };
    session().go(ToLesson{"fork"});
    key(Qt::Key_F11);
    // The window stands in for a screen of its own size.
    window().showNormal();
    waitUntil("the window's size", [&] { return window().size() == size; });
    stop("present-demo");
    key(Qt::Key_End);
    key(Qt::Key_PageDown);
    stop("present-exercise");
    press("reveal");
    stopAtRest("present-answer");

    Game game(historyOf("e4 e5"));
    game.add(*game.next(NodeId::start), moveOf(historyOf("e4").current(), "c5"));
    game.notes(game.last()).comment =
        QString("Each side has a pawn in the centre, and wants to bring out a knight. ")
            .repeated(20)
            .toStdString();
    session().presenter().present(slidesOf(game, game.last()));
    stop("present-long-comment");
    press("reveal");
    stopAtRest("present-best-move");
    press("leave");
}

void Tour::rest() {
    press("progressPage");
    press("addProfile");
    stop("progress");
    session().go(ToFile{path("Wilhelmina Maximiliane von Hohenzollern-Sigmaringen.classmate")});
    waitUntil("the question", [this] { return search<QLineEdit>("profileName") == nullptr; });
    stop("opened-backup");
    press("cancelProfile");
    session().go(Page::help);
    recordLongPractice(session().profiles().record());
    press("progressPage");
    stop("long-progress");
    press("settingsPage");
    stop("settings");
    press("showKeys");
    stop("keys", &find<KeysSheet>());
    press("closeKeys");
    press("helpPage");
    stop("help");
    session().go(ClassView::table);
    stop("class-empty");
}

void Tour::roster() {
    session().go(ClassView::roster);
    stop("roster");
    session().roster().previewText("Fernández Rodríguez\tMaría del Carmen\nLee\tBen\nLee\tBen");
    stop("roster-unclear");
    press("reading1");
    stop("roster-preview");
    press("enrol");
    press("removeLearner");
    stop("roster-removal");
    press("cancelLearner");
    press("changePicture");
    stop("roster-pictures");
    press("cancelLearner");
    session().reception().ask();
    stop("reception");
    session().reception().admit("");
    press("playPage");
    press("newGame");
    find<QComboBox>("whitePlayer").setCurrentIndex(0);
    find<QComboBox>("blackPlayer").setCurrentIndex(0);
    find<QComboBox>("blackLearner").setCurrentIndex(1);
    stop("new-game-for-two");
    press("cancelGame");
}

void Tour::classroom() {
    session().go(ClassView::table);
    addPractisedClass(session().profiles(), 8, 60);
    setForkHomework(session().data().progress(), session().profiles(), {4, 10, 10, 10, 0, 7, 10, 10});
    ClassActivity& activity = session().classroom();
    const Profile learner = activity.wholeTable().rows.back().learner;
    stop("class");
    press("seeTheirMistakes");
    stop("class-mistakes");
    press("backToClass");
    if (search<QAbstractButton>("turnTable") != nullptr) {
        press("turnTable");
        stop("class-skills");
    }
    session().go(ToGamesOf{learner.id});
    waitUntil("the learner's games", [&] { return activity.visit().isListed(); });
    stop("class-learner");
}

void Tour::homework() {
    HomeworkDesk& desk = session().homeworkDesk();
    session().go(ClassView::homework);
    stop("homework-results");
    press("newHomework");
    press("addGame");
    stop("homework-form");
    press("confirmHomework");
    waitUntil("the homework", [&] { return desk.draft() == nullptr; });
    stop("homework-set");

    // As if from another teacher.
    Homework foreign = desk.shown().value();
    foreign.id = foreign.classId = newProfileId();
    for (Pupil& pupil : foreign.pupils) {
        pupil.id = newProfileId();
    }
    if (!writeAtomically(path("week.classmate-homework"), toHomeworkFile(foreign))) {
        qFatal("The tour's homework could not be saved.");
    }
    session().go(ToFile{path("week.classmate-homework")});
    stop("homework-who");
    session().myHomework().inbox().pick(foreign.pupils.front());
    stop("homework-today");
    press("handIn");
    stop("homework-handed-in");
    press("notMe");
    stop("homework-not-me");
    press("leaveQuestion");
    press("todayWork1");
    stop("homework-plan");
    session().go(ToFile{path({})});
    waitUntil("the results", [&] { return !desk.collector().isBusy(); });
    stop("homework-collected");
}

void Tour::trouble() {
    const QSize size = window().size();
    exit();
    if (!writeAtomically(path("progress.sqlite"),
                         "Not a database, though long enough to be taken for one.")) {
        qFatal("The tour's database could not be damaged.");
    }
    open(size);
    waitUntil("the message", [this] { return search<QWidget>("trouble") != nullptr; });
    stop("trouble");
}

} // namespace classmate::test
