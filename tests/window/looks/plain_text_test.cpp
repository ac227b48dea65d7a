#include "core/activities/games/review_activity.h"
#include "core/files/whole_file.h"
#include "core/formats/comments.h"
#include "core/players/game_setup.h"
#include "core/progress/imported_puzzles.h"
#include "core/storage/data_folder.h"
#include "core/storage/game_file.h"
#include "core/text/printable.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/window/looks/readings.h"
#include "tests/window/rig/window_rig.h"
#include "ui/pages/games/game_rows.h"
#include "ui/pages/games/games_page.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

namespace classmate::test {

/// Sends odd words in by each way that there is, and finds them unchanged wherever they come out.
/// They follow a mark, which shows where they should be.
class PlainTextTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowRig> rig_;
    /// After "Qz", as they are typed and as they are stored.
    QString words_;
    QString stored_;
    /// After "Fz", as far as the name of a file can hold them.
    QString fileWords_;

    static QString squeezed(const QString& text) {
        return printableLine(text).remove(' ').remove(QChar::ReplacementCharacter);
    }

    /// The readings in which the mark is not followed by those words, or by their start and "…".
    static QStringList garbledIn(const QStringList& readings, const QString& words) {
        const QString mark = words.left(2);
        const QString whole = squeezed(words);
        QStringList garbled;
        for (const QString& reading : readings) {
            for (const QString& rest : squeezed(reading).split(mark).mid(1)) {
                const QString shown = mark + rest;
                // A view that scrolls may have room for the first line only.
                if (!shown.startsWith(whole) && shown != squeezed(words.section('\n', 0, 0)) &&
                    !(shown.contains(u'…') && whole.startsWith(shown.section(u'…', 0, 0)))) {
                    garbled << reading;
                }
            }
        }
        return garbled;
    }

    /// What is wrong with the window, once it shows `awaited`.
    [[nodiscard]] QString faultsWith(const QString& awaited) const {
        QStringList readings;
        if (!QTest::qWaitFor(
                [&] {
                    WindowRig::settle();
                    readings = readingsOf(rig_->window());
                    return squeezed(readings.join('|')).contains(squeezed(awaited));
                },
                30'000)) {
            return awaited + " is not among " + readings.join('|');
        }
        return (interpretersIn(rig_->window()) + garbledIn(readings, words_) +
                garbledIn(readings, fileWords_))
            .join('|');
    }

    [[nodiscard]] QString written(const QString& suffix, const QString& content) const {
        const QString path = rig_->path(fileWords_ + suffix);
        return writeAtomically(path, content.toUtf8()) ? path : QString();
    }

    /// As a line of a file can hold them.
    [[nodiscard]] QString inLine() const { return QString(words_).replace('\n', ' '); }

    void pasteInto(const QString& field, const QString& text) {
        WindowRig::settle();
        rig_->clickAt(rig_->find<QLineEdit>(field), {20, 10});
        QApplication::clipboard()->setText(text);
        rig_->key(Qt::Key_A, Qt::ControlModifier);
        rig_->key(Qt::Key_V, Qt::ControlModifier);
    }

    /// Answers the file dialog. Empty unless the name that it has offered is a plain one.
    QString saved(const QString& suffix) {
        const QString offered = rig_->find<QFileDialog>().findChild<QLineEdit*>("fileNameEdit")->text();
        const QString path = rig_->path("out." + suffix);
        rig_->chooseFile(path);
        const bool isPlain = offered.contains(QRegularExpression("^Qz[\\w ,-]*\\." + suffix + '$'));
        return isPlain && QTest::qWaitFor([&] { return QFile::exists(path); }, 30'000) ? path : QString();
    }

    QString exported(const QString& suffix) {
        rig_->press("export");
        rig_->chooseFromMenu(suffix);
        return saved(suffix);
    }

    /// Two games, of which the first has the words in its tags and in a comment, and a third with a fault.
    void importGames() {
        const QString value = inLine().replace('\\', "\\\\").replace('"', "\\\"");
        rig_->session().go(ToFile{
            written(".pgn", QString("[White \"%1\"]\n[Black \"%2\"]\n[Event \"%1\"]\n\n{%3} 1. e4 1-0\n\n"
                                    "[White \"Bo\"]\n\n1. d4 1-0\n\n[Variant \"%1\"]\n\n1. c4 1-0\n")
                                .arg(value, (value + ' ').repeated(12), words_))});
    }

    [[nodiscard]] bool lists(std::size_t games) const {
        const LibraryActivity& library = rig_->session().library();
        return QTest::qWaitFor([&] { return library.isUpToDate() && library.games().size() == games; });
    }

    [[nodiscard]] bool openFirstGame() {
        WindowRig::settle();
        auto& rows = rig_->find<GameRows>();
        rig_->clickAt(*rows.viewport(), rows.rectOfRow(0).center());
        rig_->session().review().setShowsFigures(true);
        return QTest::qWaitFor([this] { return rig_->search<QLabel>("whiteAccuracy") != nullptr; }, 30'000);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("markup") << "<b>A&B</b>&lt;";
        QTest::newRow("quotes") << "\"]'{\\\"”] (\\";
        QTest::newRow("path and formula") << "/../../x =1+1;@a";
        QTest::newRow("placeholders") << "%1 %2 %n %s %_";
        QTest::newRow("controls") << "a\nb\x1b[2J\u009bc\x7f.";
    }

    void init() {
        QFETCH_GLOBAL(const QString, words);
        words_ = "Qz" + words;
        stored_ = printableLine(words_);
        fileWords_ = "Fz" + QString(words).remove('/');
#ifdef Q_OS_WIN
        fileWords_.remove(QRegularExpression("[<>\"\\\\\\x00-\\x1f]"));
#endif
        rig_ = std::make_unique<WindowRig>();
    }

    void cleanup() { rig_.reset(); }

    void theCheckSeesWhatQtWouldInterpret() {
        QWidget window;
        const QString words = "Qz<b>A&B";
        (new QLabel(words, &window))->resize(300, 30);
        (new QPushButton(words, &window))->resize(300, 30);
        (new QWidget(&window))->setToolTip(words);
        window.show();
        QCOMPARE(interpretersIn(window).size(), 2);
        const QStringList garbled = garbledIn(readingsOf(window), words);
        QVERIFY2(garbled.contains("QzA&B") && garbled.contains("Qz<b>AB"), qPrintable(garbled.join('|')));
    }

    void aGameIsListedFoundAndReviewed() {
        importGames();
        QVERIFY(lists(2));
        QCOMPARE(faultsWith("2 games came in from “" + fileWords_), "");
        pasteInto("searchPlayer", "_");
        QVERIFY(lists(words_.contains('_') ? 1 : 0));
        pasteInto("searchPlayer", stored_);
        QVERIFY(lists(1) && openFirstGame());
        QCOMPARE(faultsWith(words_ + " – "), "");
    }

    void aGameComesBackFromEachExport() {
        importGames();
        QVERIFY(lists(2) && openFirstGame());
        for (const char* suffix : {"txt", "pl", "pgn"}) {
            const QString path = exported(suffix);
            QCOMPARE(tagOf(readGame(path).value(), "White").simplified(), stored_);
            QCOMPARE(forTerminal(contentOfFile(path).toStdString()), contentOfFile(path).toStdString());
        }
        QCOMPARE(QString::fromStdString(
                     partsOf(readGame(rig_->path("out.pgn"))->notes(NodeId::start).comment).words)
                     .simplified(),
                 stored_);
        QXmlStreamReader drawing(contentOfFile(exported("svg")));
        QVERIFY(drawing.readNextStartElement() &&
                !drawing.readElementText(QXmlStreamReader::IncludeChildElements).contains("Qz") &&
                !drawing.hasError());
        const QString pdf = exported("pdf");

        if (peerProgram("pgn-extract").isEmpty() || peerProgram("swipl").isEmpty() ||
            peerProgram("pdftotext").isEmpty()) {
            QSKIP("pgn-extract, swipl or pdftotext is not installed");
        }
        const ProgramRun pgn =
            runProgram(peerProgram("pgn-extract"), {"-s", "--quiet", rig_->path("out.pgn")});
        QCOMPARE(pgn.errors, "");
        QCOMPARE(tagOf(readGame(written(".again", pgn.output)).value(), "Event").simplified(), stored_);
        const ProgramRun facts = runProgram(
            peerProgram("swipl"), {"-q", "-f", "none", "-g", "set_stream(user_output, encoding(utf8))", "-g",
                                   "tag('White', Name, _), write(Name)", "-t", "halt", rig_->path("out.pl")});
        QCOMPARE(facts.errors + facts.output.simplified(), stored_);
        const QString printed = runProgram(peerProgram("pdftotext"), {"-raw", pdf, "-"}).output;
        // Each name in the heading and with its accuracy, the event, and the comment.
        QCOMPARE(squeezed(printed).count(squeezed(words_)), (2 * 13) + 2);
    }

    void aProfileKeepsItsNameThroughABackup() {
        rig_->press("progressPage");
        rig_->press("addProfile");
        pasteInto("profileName", words_);
        rig_->key(Qt::Key_Return);
        rig_->press("progressPage");
        rig_->press("removeProfile");
        QCOMPARE(faultsWith("Remove “" + words_), "");
        rig_->press("backUpProfile");
        const QString backup = saved("classmate");
        QCOMPARE(faultsWith(words_ + "” has been saved"), "");
        rig_->press("restoreProfile");
        rig_->chooseFile(backup);
        QCOMPARE(faultsWith(words_ + "” has been brought up to date"), "");
        QCOMPARE(rig_->session().profiles().current().name, stored_);
    }

    void aTeachersLessonSaysWhatItSays() {
        const QString lessons = "unit: u\ntitle: %1\nlesson: l\ntitle: %1\nsummary: %1\nexercise: 1\n"
                                "heading: %1\nsay: %1\ngoal: answer\nwrong: %1 | Not %1\nright: %1!\n";
        rig_->session().go(ToFile{written(".lessons", lessons.arg(inLine()))});
        QCOMPARE(faultsWith("Start “" + words_), "");
        rig_->press("continueCourse");
        QCOMPARE(faultsWith("‹ " + words_), "");
        rig_->press("answer0");
        QCOMPARE(faultsWith("Not " + words_), "");
        rig_->session().go(ToFile{written(".lessons", "unit: " + inLine() + "\ntitle: U\n")});
        QCOMPARE(faultsWith(fileWords_ + ".lessons:1: unusable name"), "");
    }

    void anOutsideEngineKeepsItsName() {
        rig_->exit();
        Settings(DataFolder(rig_->path({})).settingsOf({}))
            .set(&Preferences::engines, {{words_, {fileWords_}}});
        rig_->restart();
        QVERIFY(!rig_->search<QLabel>("trouble"));
        rig_->press("settingsPage");
        rig_->press("engineOptions");
        QCOMPARE(faultsWith(words_), "");
        rig_->press("playPage");
        rig_->press("newGame");
        rig_->choose("blackPlayer", words_);
        QCOMPARE(faultsWith(words_), "");
        rig_->press("startGame");
        rig_->type("e4");
        QCOMPARE(faultsWith(fileWords_), "");
        QCOMPARE(tagOf(readGame(rig_->savedFiles().at(0)).value(), "Black").simplified(), stored_);
    }

    void aProblemKeepsItsTitle() {
        rig_->key(Qt::Key_5, Qt::ControlModifier);
        rig_->press("source1");
        rig_->press("openProblems");
        QVERIFY(writeAtomically(rig_->path("jobs.txt"),
                                ("> " + inLine() + "\nF 7k/8/6K1/8/8/8/8/R7 w - -\nz1\n..\n").toUtf8()));
        rig_->chooseFile(rig_->path("jobs.txt"));
        QCOMPARE(faultsWith(words_), "");
        rig_->press("solve");
        QTRY_VERIFY(rig_->find<QPushButton>("exportPgn").isEnabled());
        QCOMPARE(faultsWith(words_), "");
        rig_->press("exportPgn");
        QCOMPARE(tagOf(readGame(saved("pgn")).value(), "Event"), stored_);
        rig_->press("exportHtml");
        const QString page = QString::fromUtf8(contentOfFile(saved("html")));
        QVERIFY(QTextDocumentFragment::fromHtml(page).toPlainText().startsWith(stored_));
    }

    void aPuzzleTakesNoOddIdOrTheme() {
        const QString cell = '"' + inLine().mid(2).replace('"', "\"\"") + '"';
        ImportedPuzzles puzzles(rig_->path({}));
        QVERIFY(puzzles.importFile(
            written(".csv", QString("PuzzleId,FEN,Moves,Rating,Themes\n"
                                    "%1,6k1/1q3ppp/8/3N4/8/8/5PPP/6K1 b,b7c8 d5e7 g8f8 e7c8,3000,%1\n")
                                .arg(cell))));
        Random dice(1);
        const Puzzle puzzle = puzzles.ratedNear(3000, {}, dice).at(0);
        QCOMPARE(puzzle.id, puzzleIdFor(puzzle.start()));
        for (const std::string& tag : puzzle.tags) {
            QVERIFY2(!QString::fromStdString(tag).contains(QRegularExpression(R"((*UCP)[^\w-])")),
                     tag.c_str());
        }
    }
};

CLASSMATE_SUITE(PlainTextTest)

} // namespace classmate::test

#include "plain_text_test.moc"
