#include "core/storage/autosave.h"

#include "core/formats/move_log.h"
#include "core/formats/pgn.h"

namespace classmate {
namespace {

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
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

tl::expected<void, QString> Autosave::save(const Game& game, const QDateTime& now) {
    if (name_.isEmpty() || (QFileInfo(path()).isFile() && contentOf(path()) != content_)) {
        useName(unusedName(now));
    }
    const QByteArray pgn = QByteArray::fromStdString(toPgn(game));
    // Writing the same again would look to a review like someone else's change.
    const bool isNew = pgn != content_ || !QFileInfo(path()).isFile();
    if (auto written = isNew ? writeAtomically(path(), pgn) : tl::expected<void, QString>(); !written) {
        return written;
    }
    content_ = pgn;
    return writeAtomically(logBeside(path()), QByteArray::fromStdString(toMoveLog(game)));
}

QString Autosave::unusedName(const QDateTime& now) const {
    const QString stem = now.toString("yyyy-MM-dd_HH-mm-ss");
    QString name = stem + ".pgn";
    for (int copy = 2; folder_.exists(name) || folder_.exists(logBeside(name)); ++copy) {
        name = QString("%1_%2.pgn").arg(stem).arg(copy);
    }
    return name;
}

void Autosave::useName(const QString& name) {
    name_ = name;
    content_ = name.isEmpty() ? QByteArray() : contentOf(path());
    // Remembered before the file is written, so that no crash can come between a move and its being found.
    settings_.set(&Preferences::currentGame, name);
}

} // namespace classmate
