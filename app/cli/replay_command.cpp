#include "app/cli/game_file.h"
#include "core/notation/fen.h"

namespace classmate::cli {

Action setUpReplay(CLI::App& command) {
    return withEachGame(command, [](const Game& game) {
        const NodeId end = game.last();
        printLine(toFen(game.position(end)) + '\t' + std::to_string(game.pathTo(end).size()) + '\t' +
                  std::string(codeOf(game.result())));
    });
}

} // namespace classmate::cli
