#include "core/storage/autosave.h"

#include "core/formats/move_log.h"
#include "core/formats/pgn.h"

namespace classmate {
namespace {

/// Writing the same again would look to a review like someone else's change, and could fail for nothing.
Stored writeIfDifferent(const QString& path, const QByteArray& content) {
    return contentOfFile(path) == content ? Stored() : writeAtomically(path, content);
}

bool holdsOneGame(const QString& path) {
    int games = 0;
    readGames(path, [&games](const LoadedGame& /*game*/) { return ++games < 2; });
    return games == 1;
}

} // namespace

std::optional<QString> Autosave::lastFile() const {
    const auto& remembered = settings_.get().currentGame;
    // The names start with the date, so without the settings the last one is the best guess.
    const QString name =
        remembered ? *remembered
                   : folder_.entryList({"*.pgn"}, QDir::Files, QDir::Name | QDir::Reversed).value(0);
    const QFileInfo file(folder_, name);
    return file.isFile() ? std::optional(file.absoluteFilePath()) : std::nullopt;
}

void Autosave::detach() {
    useName({});
}

void Autosave::attach(const QString& path) {
    const QFileInfo file(path);
    const bool ours = file.suffix() == "pgn" && file.dir() == QDir(folder()) && holdsOneGame(path);
    useName(ours ? file.fileName() : QString());
}

Autosave::FileState Autosave::state() const {
    if (!QFileInfo(path()).isFile()) {
        return content_.isEmpty() ? FileState::asLeft : FileState::gone;
    }
    return contentOfFile(path()) == content_ ? FileState::asLeft : FileState::changed;
}

bool Autosave::isInBin() const {
    const QDir bin(folder_.filePath(binFolder));
    return state() == FileState::gone &&
           std::ranges::any_of(bin.entryList({"*.pgn"}), [&](const QString& name) {
               return name.startsWith(name_.chopped(4)) && contentOfFile(bin.filePath(name)) == content_;
           });
}

Stored Autosave::save(const Game& game, const QDateTime& now) {
    if (name_.isEmpty() || state() == FileState::changed) {
        useName(unusedGameName(folder_, gameStemAt(now)));
    }
    const QByteArray pgn = QByteArray::fromStdString(toPgn(game));
    return writeIfDifferent(path(), pgn).and_then([&] {
        content_ = pgn;
        return writeIfDifferent(logBeside(path()), QByteArray::fromStdString(toMoveLog(game)));
    });
}

void Autosave::useName(const QString& name) {
    name_ = name;
    content_ = name.isEmpty() ? QByteArray() : contentOfFile(path());
    // Remembered before the file is written, so that no crash can come between a move and its being found.
    settings_.set(&Preferences::currentGame, name);
}

} // namespace classmate
