#include "app/cli/game_file.h"
#include "core/notation/fen.h"

namespace classmate::cli {

Action setUpReplay(CLI::App& command) {
    return withEachGame(command, [](const Game& game) {
        printLine(toFen(game.position(game.last())) + '\t' + std::to_string(game.mainLine().size()) + '\t' +
                  std::string(codeOf(game.result())));
    });
}

} // namespace classmate::cli
