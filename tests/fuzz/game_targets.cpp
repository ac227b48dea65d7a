#include "core/formats/correction.h"
#include "core/formats/facts.h"
#include "core/formats/facts_reader.h"
#include "core/formats/game_reader.h"
#include "core/formats/move_log.h"
#include "core/formats/pgn.h"
#include "core/rules/legal_moves.h"
#include "tests/fuzz/properties.h"
#include "tests/fuzz/targets.h"

namespace classmate::fuzz {
namespace {

using GameReadings = std::vector<tl::expected<Game, ReadError>>;

template <typename Reader>
GameReadings allGamesOf(Reader reader) {
    GameReadings games;
    while (auto game = reader.next()) {
        games.push_back(std::move(*game));
    }
    return games;
}

GameReadings readAnyFormat(std::string_view bytes) {
    MemoryFile file(bytes);
    return allGamesOf(GameReader(file));
}

/// Without the guess at the format, which most changes to a file would lead elsewhere.
template <typename Reader>
GameReadings readFormat(std::string_view bytes) {
    MemoryFile file(bytes);
    TextSource text(file);
    return allGamesOf(Reader(text));
}

Game readBack(const std::string& written) {
    GameReadings games = readAnyFormat(written);
    require(games.size() == 1 && games.front(), "a written game reads back as one game");
    return std::move(*games.front());
}

std::vector<NodeId> nodesOf(const Game& game) {
    std::vector<NodeId> nodes{NodeId::start};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        for (auto child = game.next(nodes[index]); child; child = game.alternative(*child)) {
            nodes.push_back(*child);
        }
    }
    return nodes;
}

bool haveSameMainLine(const Game& one, const Game& other) {
    return one.result() == other.result() && std::ranges::equal(one.historyAt(one.last()).positions(),
                                                                other.historyAt(other.last()).positions());
}

void checkGame(const Game& game) {
    checkPosition(game.position(NodeId::start));
    const std::vector<NodeId> nodes = nodesOf(game);
    for (const NodeId node : std::span(nodes).subspan(1)) {
        const Position& before = game.position(*game.parent(node));
        require(game.move(node).isNull() ? !before.inCheck() : isLegal(before, game.move(node)),
                "an accepted move is legal");
    }
    const std::string pgn = toPgn(game);
    const Game again = readBack(pgn);
    require(haveSameMainLine(game, again) && nodesOf(again).size() == nodes.size(), "PGN keeps the moves");
    // Comments are joined, so the halves of a command may meet and make a whole one.
    const bool hasLooseCommand = std::ranges::any_of(nodes, [&game](NodeId node) {
        const std::string& comment = game.notes(node).comment;
        return comment.find("[%eval") != std::string::npos || comment.find("[%clk") != std::string::npos;
    });
    require(hasLooseCommand || toPgn(again) == pgn, "PGN keeps the tags and the notes");
    require(haveSameMainLine(game, readBack(toMoveLog(game))), "a move log keeps the main line");
}

std::vector<std::string> outlineOfGames(const GameReadings& games) {
    std::vector<std::string> outline;
    for (const auto& game : games) {
        outline.push_back(game ? toPgn(*game) : game.error().in("").toStdString());
    }
    return outline;
}

/// Either way on from a bad move gives a game, or the next bad move.
void checkCorrection(const ReadError& error) {
    if (!error.partial) {
        return;
    }
    checkGame(keepWhatCameBefore(*error.partial));
    if (const auto moves = legalMoves(error.partial->game.position(error.partial->at())); !moves.empty()) {
        const auto corrected = correctMove(*error.partial, *moves.begin());
        corrected ? checkGame(*corrected) : checkCause(corrected.error().cause);
    }
}

GameReadings checkGameFile(std::string_view bytes, GameReadings (*read)(std::string_view)) {
    GameReadings games = read(bytes);
    for (const auto& game : games) {
        if (game) {
            checkGame(*game);
        } else {
            checkRefusal(game.error(), bytes);
            checkCorrection(game.error());
        }
    }
    const auto resaved = resavedOnWindows(bytes);
    require(!resaved || outlineOfGames(read(*resaved)) == outlineOfGames(games),
            "the encoding does not matter");
    return games;
}

} // namespace

void checkPgn(std::string_view bytes) {
    require(!checkGameFile(bytes, readAnyFormat).empty(), "a file gives a game or a refusal");
}

void checkMoveLog(std::string_view bytes) {
    for (const auto& game : checkGameFile(bytes, readFormat<MoveLogReader>)) {
        require(!game || toMoveLog(readBack(toMoveLog(*game))) == toMoveLog(*game), "a move log reads back");
    }
}

void checkFacts(std::string_view bytes) {
    for (const auto& game : checkGameFile(bytes, readFormat<FactsReader>)) {
        require(!game || toPgn(readBack(toFacts(*game, {}))) == toPgn(*game), "facts read back");
    }
}

} // namespace classmate::fuzz
