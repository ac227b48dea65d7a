#include "tests/window/rig/monkey.h"

#include "core/files/whole_file.h"
#include "core/storage/game_file.h"
#include "core/text/language.h"
#include "tests/support/samples.h"
#include "tests/window/rig/dropping.h"
#include "ui/access/commands.h"
#include "ui/panels/rail.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPointer>
#include <QScrollArea>
#include <QTest>
#include <QThread>
#include <QWindow>

namespace classmate::test {
namespace {

constexpr std::array phrases{
    "e4",
    "Nf3",
    "O-O",
    "e7e8q",
    "g1",
    "Qxf7#",
    "3",
    "<b>Ann & %1</b>",
    R"(=1+1 {a} "b" 'c' \)",
    "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1",
    "8/P6k/8/8/8/8/p6K/8 b - - 0 1",
    "1. f3 e5 2. g4 Qh4# 0-1",
};

/// Copies, of every kind of file that the window reads.
QStringList putSamplesOn(const QDir& desk) {
    QStringList samples;
    for (const QString name : {"pgn/as-typed/lichess-export.pgn", "pgn/as-typed/nested-variations.pgn",
                               "pgn/as-typed/illegal-move.pgn", "pgn/as-typed/games-without-moves.pgn",
                               "pgn/as-typed/binary-picture.pgn", "pgn/as-typed/promotion-no-equals.pgn",
                               "first-release/Anna.classmate", "../../resources/course/12-rules.lessons",
                               "../../resources/course/42-endings.lessons"}) {
        samples << desk.filePath(QFileInfo(name).fileName());
        writeAtomically(samples.last(), contentOfFile(samplePath(name)));
    }
    samples << desk.filePath("week.classmate-homework");
    writeAtomically(samples.last(), contentOfFile(samplePath("fuzz/homework/four-kinds")));
    samples << desk.filePath("Anna.classmate-result");
    writeAtomically(samples.last(), contentOfFile(samplePath("fuzz/result/a-lost-game")));
    samples << desk.filePath("names.txt");
    writeAtomically(samples.last(), "Ida\nOtto\n");
    samples << desk.filePath("problems.epd") << desk.filePath("puzzles.csv");
    writeAtomically(desk.filePath("problems.epd"), "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - dm 1;\n"
                                                   "kbK5/pp6/1P6/8/8/8/8/R7 w - - dm 2;\n");
    writeAtomically(desk.filePath("puzzles.csv"), "mine,6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b,a2b2 d1d8,600\n");
    return samples;
}

template <typename Widget>
QList<Widget*> usableIn(const QWidget& window) {
    QList<Widget*> found = window.findChildren<Widget*>();
    found.removeIf([&window](const QWidget* each) {
        return !each->isVisible() || !each->isEnabled() || each->window() != &window;
    });
    return found;
}

/// The whole screen of a machine with no display is smaller than the window's least size.
QPoint inside(const QWidget& window, QPoint point) {
    const QSize size = window.size().boundedTo(window.windowHandle()->size());
    // To Qt Test, the corner itself means the middle.
    return {std::clamp(point.x(), 1, size.width() - 1), std::clamp(point.y(), 1, size.height() - 1)};
}

} // namespace

Monkey::Monkey(QString dataFolder, const QString& desk, std::uint64_t seed)
    : dataFolder_(std::move(dataFolder)), desk_(desk), samples_(putSamplesOn(desk)), dice_(seed) {
    // A name typed as an engine's must find no program, and a printout must open in none.
    qputenv("PATH", "/nowhere");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Some of Qt's own menus, such as a scroll bar's, do not return until they are closed.
    QObject::connect(&nestedLoopWatch_, &QTimer::timeout, [this] {
        QWidget* popup = QApplication::activePopupWidget();
        if (popup != nullptr && QThread::currentThread()->loopLevel() > 0) {
            usePopup(*popup);
        }
    });
    nestedLoopWatch_.start(10);
    start();
}

Monkey::~Monkey() {
    keeper_.reset();
    session_.reset();
    qputenv("PATH", searchPath_);
    useLanguage("en");
}

void Monkey::start() {
    keeper_.reset();
    session_.reset();
    session_ = std::make_unique<Session>(
        dataFolder_, Environment{.now = [this] { return now_; }, .seed = dice_.next(), .pauses = oneIn(3)});
    session_->sitting().begin();
    session_->go(ToLastPlace{});
    keeper_.emplace(*session_);
    const auto silence = [this] { window().narrator().useEngines({}); };
    QObject::connect(&*keeper_, &WindowKeeper::replaced, silence);
    silence();
    window().show();
}

bool Monkey::leave() {
    const bool saved = session().saveAll();
    keeper_.reset();
    session_.reset();
    return saved;
}

void Monkey::act() {
    now_ += std::chrono::milliseconds(oneIn(200) ? 200'000 : 200);
    if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
        useFileDialog(*dialog);
    } else if (QWidget* popup = QApplication::activePopupWidget()) {
        usePopup(*popup);
    } else {
        useWindow();
    }
    // Now and then the next gesture comes before the window has caught up.
    if (!oneIn(4)) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Monkey::useWindow() {
    if (!window().isVisible()) {
        keeper_.reset();
        start();
    }
    if (!window().isActiveWindow()) {
        window().activateWindow();
        QCoreApplication::processEvents();
    }
    // How many gestures in a thousand are of each kind.
    constexpr std::array<std::pair<int, void (Monkey::*)()>, 14> gestures{{
        {250, &Monkey::clickControl},
        {100, &Monkey::clickAnywhere},
        {70, &Monkey::dragAnywhere},
        {20, &Monkey::turnWheel},
        {250, &Monkey::movePiece},
        {200, &Monkey::pressCommand},
        {50, &Monkey::pressAnyKey},
        {15, &Monkey::typePhrase},
        {10, &Monkey::turnPage},
        {4, &Monkey::bringText},
        {2, &Monkey::dropFile},
        {2, &Monkey::resize},
        {26, &Monkey::wait},
        {1, &Monkey::restart},
    }};
    for (int roll = below(1'000); const auto& [share, gesture] : gestures) {
        if (roll -= share; roll < 0) {
            std::invoke(gesture, *this);
            return;
        }
    }
}

void Monkey::usePopup(QWidget& popup) {
    if (oneIn(2)) {
        const QPoint point = anyPointOn(popup);
        const QPointer handle = popup.windowHandle();
        QTest::mouseMove(handle, point);
        if (!handle.isNull()) {
            QTest::mouseClick(handle, Qt::LeftButton, {}, point);
        }
    } else {
        press(dice_.pick(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Return, Qt::Key_Escape}));
    }
}

/// Random clicks in this one could rename or delete the files of whoever runs the test.
void Monkey::useFileDialog(QFileDialog& dialog) {
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    if (name == nullptr || !name->text().isEmpty() == (dialog.acceptMode() == QFileDialog::AcceptOpen) ||
        oneIn(4)) {
        dialog.reject();
        return;
    }
    QString path = desk_.filePath(QString::number(dice_.next()));
    if (dialog.acceptMode() == QFileDialog::AcceptOpen) {
        path = dice_.pick(samples_);
        // Mostly a file of the kind that is asked for.
        for (int tries = 0; tries < 40 && !dialog.selectedNameFilter().contains(QFileInfo(path).suffix());
             ++tries) {
            path = dice_.pick(samples_);
        }
    }
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

void Monkey::clickControl() {
    const Rail& rail = *window().findChild<Rail*>();
    QList<QWidget*> controls = usableIn<QWidget>(window());
    controls.removeIf([&rail](const QWidget* each) {
        return each->focusPolicy() == Qt::NoFocus || rail.isAncestorOf(each);
    });
    QWidget& control = controls.isEmpty() ? window() : *dice_.pick(controls);
    // A person scrolls to a control first.
    for (QWidget* outer = &control; outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer); area && area->widget()->isAncestorOf(&control)) {
            area->ensureWidgetVisible(&control);
        }
    }
    const QPoint point = anyPointOn(control);
    oneIn(10) ? QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, point)
              : QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, point);
}

void Monkey::clickAnywhere() {
    const auto button =
        dice_.pick(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    const Qt::KeyboardModifiers modifiers = oneIn(8) ? Qt::ShiftModifier : Qt::NoModifier;
    QTest::mouseClick(window().windowHandle(), button, modifiers, anyPointOn(window()));
}

void Monkey::dragAnywhere() {
    const QPoint from = anyPointOn(window());
    const QPoint to = anyPointOn(window());
    drag(from, to, oneIn(3) ? Qt::RightButton : Qt::LeftButton);
}

void Monkey::turnWheel() {
    const QPoint point = anyPointOn(window());
    QWheelEvent wheel(point, window().mapToGlobal(point), {}, {0, oneIn(2) ? 120 : -120}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window().windowHandle(), &wheel);
}

void Monkey::movePiece() {
    const QList<BoardWidget*> boards = usableIn<BoardWidget>(window());
    if (boards.isEmpty()) {
        clickControl();
        return;
    }
    const BoardWidget& board = *boards.last();
    const MoveOptions& options = board.scene().options;
    Square from = anyOf(options.movable);
    for (int tries = 0; tries < 4 && options.destinations[from].empty(); ++tries) {
        from = anyOf(options.movable);
    }
    const Square to = anyOf(oneIn(6) ? Bitboard() : options.destinations[from]);
    const QPoint start = board.mapTo(&window(), board.squares().centerOf(from).toPoint());
    const QPoint end = board.mapTo(&window(), board.squares().centerOf(to).toPoint());
    if (oneIn(2)) {
        drag(start, end, Qt::LeftButton);
    } else {
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, inside(window(), start));
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, inside(window(), end));
    }
}

void Monkey::pressCommand() {
    const auto command = static_cast<Command>(below(indexOf(lastCommand) + 1));
    const bool leaves =
        command == Command::exit || command == Command::turnToPage || command == Command::manual;
    press(dice_.pick(keysOf(leaves && !oneIn(8) ? Command::goOn : command))[0]);
}

void Monkey::pressAnyKey() {
    press(oneIn(4) ? Qt::Key_Backspace
                   : static_cast<Qt::Key>(Qt::Key_Space + below(Qt::Key_Z - Qt::Key_Space)));
}

void Monkey::typePhrase() {
    for (const char character : std::string_view(dice_.pick(phrases))) {
        QTest::keyClick(window().windowHandle(), character);
    }
    press(Qt::Key_Return);
}

void Monkey::turnPage() {
    // A presentation has no rail.
    if (session().isPresenting()) {
        press(keysOf(Command::present).first()[0]);
        return;
    }
    const auto pages = usableIn<QAbstractButton>(window()).mid(0, indexOf(Page::help) + 1);
    if (!pages.isEmpty()) {
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, anyPointOn(*dice_.pick(pages)));
    }
}

void Monkey::bringText() {
    const QString text =
        oneIn(2) ? dice_.pick(phrases) : QString::fromUtf8(contentOfFile(dice_.pick(samples_)).left(4'000));
    QGuiApplication::clipboard()->setText(text);
    press(keysOf(Command::paste).first()[0]);
}

void Monkey::dropFile() {
    dropFiles(window(), {dice_.pick(samples_)});
}

void Monkey::resize() {
    window().resize(
        dice_.pick(std::array{QSize(960, 540), QSize(1024, 600), QSize(1280, 800), QSize(1500, 600)}));
}

/// So that the computer, the coach and the timers get their turn.
void Monkey::wait() {
    QTest::qWait(oneIn(20) ? 400 : 20);
}

void Monkey::restart() {
    if (!leave()) {
        qWarning("Something could not be saved.");
    }
    start();
}

void Monkey::drag(QPoint from, QPoint to, Qt::MouseButton button) {
    // Asked for each time, because a change of language may replace the window at any step.
    QTest::mousePress(window().windowHandle(), button, {}, inside(window(), from));
    QTest::mouseMove(window().windowHandle(), inside(window(), (from + to) / 2));
    if (oneIn(12)) {
        pressCommand();
    }
    QTest::mouseMove(window().windowHandle(), inside(window(), to));
    QTest::mouseRelease(window().windowHandle(), button, {}, inside(window(), to));
}

void Monkey::press(QKeyCombination key) const {
    const char letter = QTest::keyToAscii(key.key());
    const QString text = letter == 0 ? QString() : QString(QChar::fromLatin1(letter));
    // Not keyClick, which goes on to release the modifiers in a window that the key may have replaced.
    for (const bool down : {true, false}) {
        QTest::simulateEvent(window().windowHandle(), down, key.key(), key.keyboardModifiers(), text, false);
    }
}

QPoint Monkey::anyPointOn(const QWidget& widget) {
    const int x = below(widget.width());
    return inside(*widget.window(), widget.mapTo(widget.window(), QPoint(x, below(widget.height()))));
}

/// Any square at all, if there are none.
Square Monkey::anyOf(Bitboard squares) {
    std::vector<Square> choices;
    for (const Square square : squares.empty() ? Bitboard::all() : squares) {
        choices.push_back(square);
    }
    return dice_.pick(choices);
}

} // namespace classmate::test
