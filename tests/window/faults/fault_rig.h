#pragma once

#include "core/library/game_store.h"
#include "core/storage/spare_folder.h"
#include "tests/window/rig/window_rig.h"
#include "ui/pages/games/comment_box.h"
#include "ui/pages/games/games_page.h"

#include <QLabel>
#include <QTest>

#include <filesystem>

namespace classmate::test {

/// The window, over a data folder that the test will ill-treat.
class FaultRig : public WindowRig {
public:
    using WindowRig::WindowRig;
    Q_DISABLE_COPY_MOVE(FaultRig)
    ~FaultRig() {
        abandon();
        QDir(spareFolderOf(path({}))).removeRecursively();
    }

    [[nodiscard]] Progress& progress() const { return window().progress(); }
    [[nodiscard]] GamesPage& games() const { return *window().findChild<GamesPage*>(); }

    /// What the strip above the pages says.
    [[nodiscard]] QString trouble() const {
        QCoreApplication::processEvents();
        return search<QLabel>("trouble") ? find<QLabel>("trouble").text() : QString();
    }

    [[nodiscard]] bool waitForTrouble(const QString& part) const {
        return QTest::qWaitFor(
            [&] { return part.isEmpty() ? trouble().isEmpty() : trouble().contains(part); });
    }

    [[nodiscard]] bool waitForList(std::size_t count) const {
        const LibraryActivity& list = games().library();
        return QTest::qWaitFor([&] { return list.isUpToDate() && list.games().size() == count; });
    }

    /// Imports a game, which then opens.
    [[nodiscard]] bool review(const QString& pgn) {
        window().showPage(MainWindow::Page::games);
        games().library().importText(pgn);
        return QTest::qWaitFor([this] { return search<CommentBox>() != nullptr; });
    }

    void writeComment(const QString& text) {
        QCoreApplication::processEvents();
        clickAt(find<CommentBox>(), {20, 12});
        typeText(text);
    }

    /// How many games of the data folder, played or imported, have these words before their first move.
    [[nodiscard]] int gamesWithComment(const std::string& words) const {
        Library library({path("classmate.sqlite"), path("games")});
        return static_cast<int>(std::ranges::count_if(findGames(library, {}).value(), [&](GameId id) {
            return loadGame(library, id).value().game.notes(NodeId::start).comment == words;
        }));
    }
};

inline std::size_t pliesInFile(const QString& path) {
    return readGame(path).value().mainLine().size();
}

/// Writes over part of a file where it lies, as a failing disk does.
inline bool overwrite(const QString& path, qint64 place, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::ReadWrite) && file.seek(place) && file.write(bytes) == bytes.size();
}

inline bool copyFolder(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::copy(from.toStdU16String(), to.toStdU16String(),
                          std::filesystem::copy_options::recursive, error);
    return !error;
}

} // namespace classmate::test
