#include "app/cli/game_file.h"

#include "app/console/encoding_option.h"
#include "core/formats/game_reader.h"
#include "core/text/words.h"

namespace classmate::cli {

Action withGameFile(CLI::App& command, std::function<ExitCode(QIODevice&, const QString& path)> body) {
    const auto argument = std::make_shared<std::string>();
    const QString help = Words::tr("PGN, a move log or Prolog facts. “-” is standard input.");
    command.add_option("FILE", *argument, help.toStdString())->required();
    return [argument, body = std::move(body)] {
        const QString path = QFile::decodeName(argument->c_str());
        QFile file(path);
        const auto opened = openInput(file);
        return opened ? body(file, path) : refuse(opened.error());
    };
}

ExitCode readEachGame(QIODevice& file, const QString& path, const QByteArray& encoding,
                      const std::function<void(const Game&)>& body, const std::function<void()>& onBadGame) {
    ExitCode code = ExitCode::success;
    GameReader reader(file, encoding);
    while (const auto game = reader.next()) {
        if (*game) {
            body(**game);
        } else {
            code = refuse(game->error().in(path));
            if (onBadGame) {
                onBadGame();
            }
        }
    }
    mentionAssumedEncoding(path, reader.assumedEncoding());
    return code;
}

Action withEachGame(CLI::App& command, std::function<void(const Game&)> body) {
    const auto encoding = addEncodingOption(command);
    return withGameFile(command, [encoding, body = std::move(body)](QIODevice& file, const QString& path) {
        return readEachGame(file, path, *encoding, body);
    });
}

} // namespace classmate::cli
