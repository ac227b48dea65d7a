#include "app/cli/game_file.h"
#include "app/console/encoding_option.h"
#include "core/notation/move_writing.h"
#include "core/repertoire/departure.h"
#include "core/text/words.h"

namespace classmate::cli {

namespace {

ExitCode readEachGameAt(const std::string& argument, const QByteArray& encoding,
                        const std::function<void(const Game&)>& body,
                        const std::function<void()>& onBadGame = {}) {
    const QString path = QFile::decodeName(argument.c_str());
    QFile file(path);
    const auto opened = openInput(file);
    return opened ? readEachGame(file, path, encoding, body, onBadGame) : refuse(opened.error());
}

} // namespace

Action setUpRepertoire(CLI::App& command) {
    const auto lines = std::make_shared<std::string>();
    const auto games = std::make_shared<std::string>();
    command.add_option("LINES", *lines, Words::tr("The repertoire, as PGN with variations.").toStdString())
        ->required();
    command
        .add_option("GAMES", *games,
                    Words::tr("PGN, a move log or Prolog facts. “-” is standard input.").toStdString())
        ->required();
    return [lines, games, encoding = addEncodingOption(command)] {
        if (*lines == "-" && *games == "-") {
            printMessage(Words::tr("Only one of LINES and GAMES can be standard input."));
            return ExitCode::wrongCommandLine;
        }
        LineBook book;
        // With a part of the lines missing, the answers would be wrong.
        if (const ExitCode read =
                readEachGameAt(*lines, *encoding, [&book](const Game& game) { book.add(game); });
            read != ExitCode::success) {
            return read;
        }
        const auto answer = [&book](const Game& game) {
            const History history = game.historyAt(game.last());
            const auto index = book.firstOtherMove(history);
            printLine(index ? std::to_string(*index + 1) + '\t' + toUci(history.moves()[*index]) : "-");
        };
        return readEachGameAt(*games, *encoding, answer, [] { printLine("invalid"); });
    };
}

} // namespace classmate::cli
