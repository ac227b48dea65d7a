#include "app/cli/game_file.h"

#include "core/formats/game_reader.h"
#include "core/wording/words.h"

#include <QFile>

namespace classmate::cli {
namespace {

ExitCode readEachGame(const QString& path, const std::function<void(const Game&)>& body) {
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        //: %1 is a file's name, and %2 is the system's reason.
        return refuse(Words::tr("%1: cannot be opened: %2").arg(path, file.errorString()));
    }
    ExitCode code = ExitCode::success;
    GameReader reader(file);
    while (const auto game = reader.next()) {
        if (*game) {
            body(**game);
        } else {
            code = refuse(game->error().in(path));
        }
    }
    return code;
}

} // namespace

Action withEachGame(CLI::App& command, std::function<void(const Game&)> body) {
    const auto path = std::make_shared<std::string>();
    const QString help = Words::tr("PGN, a move log or Prolog facts. “-” is standard input.");
    command.add_option("FILE", *path, help.toStdString())->required();
    return [path, body = std::move(body)] { return readEachGame(QFile::decodeName(path->c_str()), body); };
}

} // namespace classmate::cli
