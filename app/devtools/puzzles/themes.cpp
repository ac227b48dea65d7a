#include "app/devtools/puzzles/themes.h"

#include "core/rules/status.h"
#include "core/tactics/tactic.h"

#include <algorithm>

namespace classmate::finding {

namespace {

Bitboard officersOf(const Board& board) {
    return board.occupied() & ~board.pieces(PieceType::pawn) & ~board.pieces(PieceType::king);
}

std::string phaseTag(const Position& position) {
    const int officers = officersOf(position.board()).count();
    if (officers <= 6) {
        return "endgame";
    }
    return officers > 10 && position.moveNumber() <= 12 ? "opening" : "middlegame";
}

std::string lengthTag(const Puzzle& puzzle) {
    constexpr std::array names{"oneMove", "short", "long", "veryLong"};
    return names[std::min(puzzle.moves.size() / 2, names.size()) - 1];
}

std::optional<std::string> endingTag(const Position& position) {
    constexpr ByType<const char*> names{{"pawn", "knight", "bishop", "rook", "queen", ""}};
    const Board& board = position.board();
    const Bitboard officers = officersOf(board);
    const PieceType type = officers.any() ? board.typeOn(officers.first()) : PieceType::pawn;
    if (officers.any() && officers != board.pieces(type)) {
        return std::nullopt;
    }
    return names[type] + std::string("Endgame");
}

/// Whether the solution's own moves capture a piece that the fork attacked, and that is what they win.
bool isPlayedOut(const Fork& fork, std::size_t ply, const WinningLine& line) {
    return !line.mates() && std::ranges::any_of(fork.targets, [&](Square target) {
        return line.captureOf(target, ply).has_value();
    });
}

/// The coach's motifs that the solution depends on.
std::vector<std::string> motifsOf(const Puzzle& puzzle, const WinningLine& line) {
    Tactic tactic = tacticBehind(puzzle.start(), puzzle.solution());
    // To take a free piece teaches nothing of the fork or the pin that the capture happens to make.
    const auto main = tactic.mainFinding();
    const bool justTakes = main && std::holds_alternative<HangingPiece>(main->motif);
    std::erase_if(tactic.findings, [&](const Finding& finding) {
        const auto* fork = std::get_if<Fork>(&finding.motif);
        return std::holds_alternative<HangingPiece>(finding.motif) != justTakes ||
               (fork != nullptr && !isPlayedOut(*fork, finding.ply, line));
    });
    return decisiveMotifsOf(tactic);
}

} // namespace

bool isPawnEnding(const Position& position) {
    return officersOf(position.board()).empty();
}

bool isSlowEnding(const Position& position) {
    const Board& board = position.board();
    return board.straightSliders().empty() && officersOf(board).count() <= 2;
}

std::vector<std::string> tagsOf(const Puzzle& puzzle) {
    const Position start = puzzle.start();
    std::vector<std::string> tags{phaseTag(start), lengthTag(puzzle)};
    const auto add = [&](const std::vector<std::string>& more) {
        tags.insert(tags.end(), more.begin(), more.end());
    };
    for (const char* searched : {"defensiveMove", "zugzwang"}) {
        if (puzzle.hasTag(searched)) {
            tags.emplace_back(searched);
        }
    }
    const LineOutcome outcome = tallyOf(start, puzzle.solution());
    const WinningLine line(outcome);
    if (!puzzle.hasTag("defensiveMove")) {
        add(motifsOf(puzzle, line));
        if (line.has(2) || line.mates() || line.move(0).promotion()) {
            add(devicesOf(line, puzzle.before));
        }
        tags.emplace_back(line.mates() ? "mate" : "advantage");
    }
    if (line.mates()) {
        add(matePatternsOf(outcome.line.current()));
    }
    // A free piece or a mate in one teaches nothing about the ending that it happens in.
    if (const auto ending = endingTag(start); ending && (line.has(2) || puzzle.hasTag("defensiveMove"))) {
        tags.push_back(*ending);
    }
    std::ranges::sort(tags);
    return tags;
}

} // namespace classmate::finding
