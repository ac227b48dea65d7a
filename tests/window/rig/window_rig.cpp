#include "tests/window/rig/window_rig.h"

#include "tests/support/chess.h"
#include "ui/pages/games/game_rows.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QTest>
#include <QWindow>

namespace classmate::test {

WindowRig::WindowRig() : ownFolder_(std::in_place), folder_(ownFolder_->path()) {
    restart();
}

WindowRig::WindowRig(const QString& dataFolder) : folder_(dataFolder) {
    restart();
}

WindowRig::~WindowRig() {
    abandon();
    QDir(DataFolder(folder_.path()).spare()).removeRecursively();
}

void WindowRig::exit() {
    key(Qt::Key_Q, Qt::ControlModifier);
    if (window_->isVisible()) {
        qFatal("Ctrl+Q did not close the window.");
    }
    abandon();
}

void WindowRig::abandon() {
    window_.reset();
    session_.reset();
}

void WindowRig::restart() {
    if (window_) {
        exit();
    }
    const Environment environment{
        .now = [this] { return now_; },
        .date = [this] { return QDateTime::currentDateTime().addMSecs(now_.time_since_epoch().count()); },
        .seed = 1,
        .pauses = false,
        .reviewsUnasked = false};
    session_ = std::make_unique<Session>(folder_.path(), environment);
    session_->sitting().begin();
    window_ = std::make_unique<MainWindow>(*session_);
    window_->narrator().useEngines({});
    window_->resize(1280, 800);
    window_->show();
    if (!QTest::qWaitForWindowActive(window_.get())) {
        qFatal("The window did not open.");
    }
}

void WindowRig::startGame(const GameSetup& setup) {
    session_->play().game().start(setup);
}

void WindowRig::startForTwo(const QString& fen) {
    startGame({.players = {}, .start = fen.isEmpty() ? Position::initial() : positionOf(fen)});
}

QPoint WindowRig::pointOf(Square square) const {
    return board().mapTo(window_.get(), board().squares().centerOf(square).toPoint());
}

void WindowRig::click(Square square, Qt::MouseButton button) {
    QTest::mouseClick(window_->windowHandle(), button, {}, pointOf(square));
}

void WindowRig::drag(Square from, Square to, Qt::MouseButton button) {
    QWindow* handle = window_->windowHandle();
    QTest::mousePress(handle, button, {}, pointOf(from));
    QTest::mouseMove(handle, (pointOf(from) + pointOf(to)) / 2);
    QTest::mouseMove(handle, pointOf(to));
    QTest::mouseRelease(handle, button, {}, pointOf(to));
}

void WindowRig::clickAt(QWidget& widget, QPoint point) {
    for (QWidget* outer = widget.parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer); area && area->widget()->isAncestorOf(&widget)) {
            const QPoint inside = widget.mapTo(area->widget(), point);
            area->ensureVisible(inside.x(), inside.y(), 0, 4);
        }
    }
    QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {}, widget.mapTo(window_.get(), point));
}

void WindowRig::pointAt(QWidget& widget, QPoint point) {
    QTest::mouseMove(window_->windowHandle(), widget.mapTo(window_.get(), point));
}

void WindowRig::settle() {
    // A change to one layout may call for a change to the one around it.
    for (int round = 0; round < 6; ++round) {
        QCoreApplication::processEvents();
    }
}

void WindowRig::press(const QString& button) {
    settle();
    auto& widget = find<QAbstractButton>(button);
    clickAt(widget, widget.rect().center());
}

void WindowRig::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window_->windowHandle(), key, modifiers);
}

void WindowRig::typeText(const QString& text) {
    for (const char character : text.toLatin1()) {
        QTest::keyClick(window_->windowHandle(), character);
    }
}

void WindowRig::type(const QString& moves) {
    for (const QString& move : moves.split(' ')) {
        typeText(move);
        key(Qt::Key_Return);
    }
}

void WindowRig::choose(const QString& list, const QString& entry) {
    QCoreApplication::processEvents();
    auto& box = find<QComboBox>(list);
    const QModelIndex index = box.model()->index(box.findText(entry, Qt::MatchStartsWith), 0);
    if (!index.isValid()) {
        qFatal("%s has no entry \"%s\".", qPrintable(list), qPrintable(entry));
    }
    clickAt(box, box.rect().center());
    box.view()->setCurrentIndex(index);
    QTest::keyClick(box.view(), Qt::Key_Return);
}

void WindowRig::chooseFromMenu(const QString& entry) const {
    auto& menu = find<QMenu>();
    QTest::mouseClick(&menu, Qt::LeftButton, {},
                      menu.actionGeometry(menu.findChild<QAction*>(entry)).center());
}

void WindowRig::chooseFile(const QString& path) {
    auto& name = *find<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
    name.setText(path);
    QTest::keyClick(&name, Qt::Key_Return);
    window_->activateWindow();
    if (search<QFileDialog>() != nullptr || !QTest::qWaitForWindowActive(window_.get())) {
        qFatal("The file dialog did not take %s.", qPrintable(path));
    }
}

bool WindowRig::waitForPersonsTurn() {
    PlayActivity& play = session_->play();
    return QTest::qWaitFor(
        [&] {
            if (play.phase() == PlayActivity::Phase::askingIfSure) {
                play.playOn();
            }
            return play.isPersonsTurn() || record().outcome();
        },
        30'000);
}

bool WindowRig::openSavedGame(int row) {
    press("gamesPage");
    auto& rows = find<GameRows>();
    if (!QTest::qWaitFor([&] { return rows.rowCount() == savedFiles().size(); })) {
        return false;
    }
    clickAt(*rows.viewport(), rows.rectOfRow(row).center());
    return QTest::qWaitFor([this] { return search<BoardWidget>() != nullptr; });
}

bool WindowRig::shows(const QString& moves) const {
    return board().scene().board == historyOf(moves).current().board();
}

QStringList WindowRig::savedFiles() const {
    QStringList paths;
    for (const QFileInfo& file : QDir(path("games")).entryInfoList({"*.pgn"}, QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

} // namespace classmate::test
