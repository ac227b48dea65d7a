#include "core/activities/authoring/lesson_editor.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/window/rig/window_rig.h"
#include "ui/editor/spare_piece.h"
#include "ui/pages/authoring/words_box.h"

#include <QLineEdit>

namespace classmate::test {

namespace {

class TeacherRig : public WindowRig {
public:
    [[nodiscard]] LessonEditor& editor() const { return session().lessonEditor(); }

    /// With two clicks each, as in "e2e4 e7e5".
    void move(const QString& moves) {
        for (const QString& each : moves.split(' ')) {
            settle();
            click(*Square::parse(each.left(2).toStdString()));
            click(*Square::parse(each.right(2).toStdString()));
        }
    }

    void write(const QString& box, const QString& words) {
        settle();
        clickAt(*find<QPlainTextEdit>(box).viewport(), {8, 8});
        key(Qt::Key_A, Qt::ControlModifier);
        typeText(words);
        key(Qt::Key_Return);
    }

    void put(Piece piece, Bitboard squares) {
        for (SparePiece* spare : window().findChildren<SparePiece*>()) {
            if (spare->isVisible() && spare->piece() == piece) {
                clickAt(*spare, spare->rect().center());
            }
        }
        for (const Square square : squares) {
            click(square);
        }
    }

    [[nodiscard]] bool cardSays(const QString& words) const {
        return QTest::qWaitFor(
            [&] {
                const auto* shown = search<NoticeCard>();
                return shown != nullptr && (shown->title() + ' ' + shown->sentence()).contains(words);
            },
            30'000);
    }

    [[nodiscard]] static bool isAsking(LearnActivity& learn) {
        return QTest::qWaitFor(
            [&] { return learn.lesson() && learn.round().phase() == ExerciseRound::Phase::asking; }, 30'000);
    }

    [[nodiscard]] bool showsFileText() const {
        const auto fields = window().findChildren<QLineEdit*>();
        return std::ranges::any_of(
            fields, [](const QLineEdit* each) { return each->isVisible() && each->text().contains('/'); });
    }
};

void makeMateOnAnEmptyBoard(TeacherRig& rig) {
    using enum PieceType;
    rig.press("setUpExercise");
    QVERIFY(!rig.showsFileText());
    rig.press("clearBoard");
    rig.put({Color::white, king}, "g1"_sq);
    rig.put({Color::white, rook}, "a1"_sq);
    rig.put({Color::black, king}, "g8"_sq);
    rig.put({Color::black, pawn}, "f7"_sq | "g7"_sq | "h7"_sq);
    rig.press("usePosition");
    rig.write("exerciseTask", "Mate # in one | now");
    rig.write("moveWords", "Look at the back row.");
    rig.drag("g8"_sq, "g8"_sq, Qt::RightButton);
    rig.choose("exerciseGoal", "Any checkmate in 1");
    QVERIFY(rig.cardSays("This exercise is ready"));
}

void makeOpeningWithBranches(TeacherRig& rig) {
    rig.press("addExercise");
    rig.move("e2e4 e7e5 g1f3");
    rig.write("exerciseTask", "Open as we did in class.");
    rig.press("back");
    rig.move("d1h5");
    rig.press("moveIsWrong");
    rig.typeText("Too early for the queen.");
    rig.press("back");
    rig.move("f1c4");
    rig.press("moveIsRightToo");
    QVERIFY(rig.cardSays("This exercise is ready"));
}

void takePositionFromAnalyse(TeacherRig& rig) {
    rig.session().go(Page::analyse);
    rig.move("e2e4 e7e5 g1f3 d8g5 f3g5");
    rig.press("back");
    rig.press("positionTab");
    rig.press("exerciseFromPosition");
    rig.write("exerciseTask", "Take what is free.");
    QVERIFY(rig.cardSays("This exercise is ready"));
    rig.press("backToGame");
    QVERIFY(rig.session().page() == Page::analyse && rig.shows("e4 e5 Nf3 Qg5"));
}

void finishLesson(TeacherRig& rig, const QString& path) {
    LearnActivity& learn = rig.session().learn();
    rig.session().go(Page::learn);
    rig.press("allLessons");
    rig.press("openLessonFile");
    rig.chooseFile(path);
    QVERIFY(QTest::qWaitFor([&] { return !learn.file().isEmpty(); }, 30'000));
    rig.press("continueCourse");
    QVERIFY(rig.isAsking(learn));
    QCOMPARE(rig.find<QLabel>("task").text(), "Mate # in one | now");
    QVERIFY(!rig.board().scene().marks.empty());
    rig.press("lessonHint");
    QVERIFY(rig.cardSays("Look at the back row."));
    rig.move("a1a8");
    QVERIFY(rig.cardSays("heckmate"));
    rig.press("goOn");

    QVERIFY(rig.isAsking(learn));
    rig.move("d2d4");
    QVERIFY(rig.cardSays("That is not a bad move"));
    rig.press("tryAgain");
    rig.move("e2e4");
    QVERIFY(rig.isAsking(learn));
    rig.move("d1h5");
    QVERIFY(rig.cardSays("Too early for the queen."));
    rig.press("tryAgain");
    rig.move("f1c4");
    QVERIFY(rig.cardSays("That is right"));
    rig.press("goOn");

    QVERIFY(rig.isAsking(learn));
    rig.move("f3g5");
    QVERIFY(rig.cardSays("complete!"));
    QList<int> stars;
    for (const Exercise& exercise : learn.lesson()->exercises()) {
        stars << learn.starsOf()(exercise.id);
    }
    QCOMPARE(stars, (QList{3, 1, 3}));
}

} // namespace

class LessonEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aTeacherMakesALessonOnTheBoardAndALearnerFinishesIt() {
        const QTemporaryDir stick;
        {
            TeacherRig teacher;
            teacher.session().go(ClassView::lessons);
            teacher.press("newLesson");
            makeMateOnAnEmptyBoard(teacher);
            makeOpeningWithBranches(teacher);
            takePositionFromAnalyse(teacher);
            teacher.restart();
            teacher.session().go(ClassView::lessons);
            teacher.press("lessonMenu");
            teacher.chooseFromMenu("renameLesson");
            teacher.typeText("Week one");
            teacher.press("closeLesson");
            teacher.press("lessonMenu");
            teacher.chooseFromMenu("saveLessonCopy");
            teacher.chooseFile(stick.filePath("week.lessons"));
        }
        TeacherRig learner;
        finishLesson(learner, stick.filePath("week.lessons"));
        QCOMPARE(learner.session().learn().course().lessons().at(0)->title, "Week one");
    }

    void aStudyIsImportedTriedOutAndPrinted() {
        TeacherRig rig;
        QVERIFY(QFile::copy(samplePath("fuzz/study/club"), rig.path("club.pgn")));
        rig.session().go(ClassView::lessons);
        rig.press("importLesson");
        rig.chooseFile(rig.path("club.pgn"));
        QVERIFY(rig.cardSays("Play the solution"));
        rig.key(Qt::Key_PageDown);
        rig.press("previewLesson");
        QVERIFY(rig.isAsking(*rig.editor().preview()));
        rig.move("d5b6");
        QVERIFY(rig.cardSays("Only the rook is attacked"));
        rig.press("allLessons");
        rig.press("closeLesson");
        rig.press("lessonWorksheet");
        rig.chooseFile(rig.path("sheet.pdf"));
        QTRY_VERIFY(rig.search<QPushButton>("openWorksheet"));
        QCOMPARE(contentOfFile(rig.path("sheet.pdf")).count("/Type /Page\n"), 2);

        rig.press("lessonMenu");
        rig.chooseFromMenu("deleteLesson");
        QVERIFY(!rig.search<QPushButton>("editLesson"));
        rig.press("undoDeleteLesson");
        rig.press("editLesson");
        QCOMPARE(rig.editor().document().title(), "Tuesday club");
    }

    void movesAreTypedAndUndoneByKeyboard() {
        TeacherRig rig;
        rig.session().go(ClassView::lessons);
        TeacherRig::settle();
        rig.key(Qt::Key_N, Qt::ControlModifier);
        rig.type("e4 e5 Ke3");
        QCOMPARE(rig.card().badge(), "Not legal");
        rig.key(Qt::Key_Delete);
        QVERIFY(rig.shows("e4"));
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        rig.key(Qt::Key_Right);
        QVERIFY(rig.shows("e4 e5"));
    }
};

CLASSMATE_SUITE(LessonEditorTest)

} // namespace classmate::test

#include "lesson_editor_test.moc"
