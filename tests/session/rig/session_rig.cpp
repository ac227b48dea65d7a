#include "tests/session/rig/session_rig.h"

#include "core/library/game_store.h"
#include "core/text/language.h"
#include "tests/support/chess.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QRegularExpression>

#include <filesystem>

namespace classmate::test {

SessionRig::SessionRig(const QString& original) {
    if (!original.isEmpty()) {
        copyFolder(original, path());
    }
    restart();
}

SessionRig::~SessionRig() {
    abandon();
    useLanguage("en_US");
    QDir(DataFolder(path()).spare()).removeRecursively();
}

void SessionRig::exit() {
    session_->saveAll();
    session_.reset();
}

void SessionRig::restart() {
    if (session_) {
        exit();
    }
    session_ = std::make_unique<Session>(
        path(),
        Environment{
            .now = [this] { return now_; },
            .date = [this] { return QDateTime::currentDateTime().addMSecs(now_.time_since_epoch().count()); },
            .seed = 1,
            .pauses = false,
            .reviewsUnasked = false});
    session_->sitting().begin();
    play().setAway(false);
}

QStringList SessionRig::savedFiles() const {
    return QDir(path("games"))
        .entryList({"*.pgn"}, QDir::Files, QDir::Name)
        .replaceInStrings(QRegularExpression("^"), path("games") + '/');
}

void SessionRig::startGame(const GameSetup& setup) const {
    session_->go(Page::play);
    play().game().start(setup);
}

void SessionRig::type(const QString& moves) const {
    for (const QString& move : moves.split(' ')) {
        play().input().tryTyped(move);
    }
}

bool SessionRig::shows(const QString& moves) const {
    return play().record().history().current() == historyOf(moves).current();
}

void SessionRig::import(const QString& pgn) const {
    session_->go(ToText{pgn});
    require([this] { return !session_->library().isBusy() && session_->library().isUpToDate(); });
}

void SessionRig::openPasted(const QString& pgn) const {
    import(pgn);
    require([this] { return review().isOpen(); });
}

std::vector<GameId> SessionRig::listed(GameFilter::Shelf shelf) const {
    LibraryActivity& library = session_->library();
    library.setFilter({.profile = profiles().current().id, .shelf = shelf});
    library.reindex();
    require([&] { return !library.isBusy() && library.isUpToDate(); });
    return library.games();
}

QByteArrayList SessionRig::texts(GameFilter::Shelf shelf) const {
    const std::vector<GameId> games = listed(shelf);
    Library library(session_->data().folder());
    QByteArrayList all;
    for (const GameId id : games) {
        const auto stored = loadGame(library, id);
        all << (stored ? pgnOf(stored->game) : stored.error().toUtf8());
    }
    std::ranges::sort(all);
    return all;
}

int SessionRig::gamesWith(const QByteArray& text) const {
    return static_cast<int>(
        std::ranges::count_if(texts(), [&text](const QByteArray& pgn) { return pgn.contains(text); }));
}

QString SessionRig::outcomeOf(const std::function<void(ProfileKeeper&)>& chore) const {
    ProfileKeeper& keeper = session_->profileKeeper();
    QString outcome;
    const QObject listener;
    QObject::connect(
        &keeper, &ProfileKeeper::reported, &listener,
        [&outcome](const QString& message, bool isError) { outcome = (isError ? "!" : "") + message; });
    chore(keeper);
    require([&keeper] { return !keeper.isBusy(); });
    return outcome;
}

QString SessionRig::backUp(const QString& path) const {
    return outcomeOf([&path](ProfileKeeper& keeper) { keeper.backUp(path); });
}

QString SessionRig::restore(const QString& path) const {
    return outcomeOf([&path](ProfileKeeper& keeper) { keeper.restore(path); });
}

QString SessionRig::removeProfile() const {
    return outcomeOf([](ProfileKeeper& keeper) { keeper.remove(); });
}

bool waitUntil(const std::function<bool()>& condition) {
    // QTest::qWaitFor sleeps between looks for longer than most answers take.
    const QDeadlineTimer deadline(30'000);
    QTimer wakeUp;
    wakeUp.start(100);
    while (!condition() && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return condition();
}

void require(const std::function<bool()>& isDone) {
    if (!waitUntil(isDone)) {
        qFatal("What the test waits for has not come.");
    }
}

void copyFolder(const QString& from, const QString& to) {
    std::filesystem::copy(from.toStdU16String(), to.toStdU16String(),
                          std::filesystem::copy_options::recursive);
}

void overwrite(const QString& path, qint64 place, const QByteArray& bytes) {
    if (QFile file(path);
        !file.open(QIODevice::ReadWrite) || !file.seek(place) || file.write(bytes) != bytes.size()) {
        qFatal("%s cannot be written.", qPrintable(path));
    }
}

} // namespace classmate::test
