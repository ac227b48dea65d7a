#include "core/course/table_play.h"

#include "core/engine/table_search.h"
#include "core/rules/legal_moves.h"
#include "core/rules/random.h"
#include "core/rules/status.h"

namespace classmate::course {

namespace {

/// Breaks ties as a person would: both kings head for the square before the pawn, which moves when it is
/// safe.
int purposeOf(const History& history, Move move) {
    const Color side = history.current().sideToMove();
    History after = history;
    after.play(move);
    const Board& board = after.current().board();
    const Bitboard piece = board.occupied() & ~board.pieces(PieceType::king);
    if (piece.empty()) {
        return 1'000;
    }
    const Color owner = board.pieceOn(piece.first()).color;
    const bool isPawn = board.pieces(PieceType::pawn).any();
    const Square goal = isPawn ? piece.first().offset(pawnStep(owner)) : board.king(opposite(side));
    int purpose = -distance(board.king(side), goal);
    if (side == owner) {
        const bool guarded = distance(board.king(side), piece.first()) == 1;
        const bool hangs = !guarded && distance(board.king(opposite(side)), piece.first()) == 1;
        purpose +=
            (guarded && piece.contains(move.to()) ? 10 : 0) - (hangs ? 100 : 0) - (50 * after.occurrences());
    }
    return purpose;
}

/// For three men, where the engine sees no difference between one draw and another.
Line purposefulLine(History history) {
    constexpr std::size_t longest = 12;
    Line line{.score = *tableScore(history.current())};
    do {
        line.moves.push_back(std::ranges::max(legalMoves(history.current()), {}, [&history](Move move) {
            return std::tuple(tableScoreOf(history.current(), move), purposeOf(history, move),
                              move.promotion());
        }));
        history.play(line.moves.back());
    } while (line.moves.size() < longest && statusOf(history) == Status::ongoing);
    return line;
}

class Prover {
public:
    Prover(TableResult wanted, History history, std::stop_token stop)
        : wanted_(wanted), side_(history.current().sideToMove()), history_(std::move(history)),
          stop_(std::move(stop)) {}

    /// The line against the longest defence.
    std::optional<std::vector<Move>> within(int plies) {
        const Position position = history_.current();
        const bool isOurs = position.sideToMove() == side_;
        if (const auto result = resultFor(position)) {
            return (isOurs ? *result : -*result) >= wanted_ ? std::optional(std::vector<Move>())
                                                            : std::nullopt;
        }
        if (plies == 0 || --nodesLeft_ < 0) {
            return std::nullopt;
        }
        std::optional<std::vector<Move>> longest;
        for (const Move move : legalMoves(position)) {
            if (isOurs && !position.capturedBy(move) && !move.promotion() &&
                !position.after(move).inCheck()) {
                continue;
            }
            history_.play(move);
            auto line = within(plies - 1);
            history_.takeBack();
            if (line) {
                line->insert(line->begin(), move);
            }
            if (line.has_value() == isOurs) {
                return line;
            }
            if (line && (!longest || line->size() > longest->size())) {
                longest = line;
            }
        }
        return longest;
    }

private:
    /// For the side to move.
    [[nodiscard]] std::optional<TableResult> resultFor(const Position& position) const {
        if (const Status status = statusOf(history_); status != Status::ongoing) {
            return status == Status::checkmate ? TableResult::loss : TableResult::draw;
        }
        if (wanted_ == TableResult::draw && position.board().hasOnlyKing(opposite(side_))) {
            return TableResult::draw;
        }
        return provenResult(history_, stop_);
    }

    TableResult wanted_;
    Color side_;
    History history_;
    std::stop_token stop_;
    int nodesLeft_ = 20'000;
};

} // namespace

Line endingLine(const History& history, std::uint64_t nodes, const std::stop_token& stop,
                std::vector<Move> onlyMoves) {
    if (history.current().board().occupied().count() <= 3) {
        return purposefulLine(history);
    }
    Engine engine({.hashMegabytes = 2});
    return searchWithTables(engine, history, {.nodes = nodes, .onlyMoves = std::move(onlyMoves)}, stop)
        .lines.front();
}

std::optional<std::vector<Move>> forcedWayTo(TableResult result, const History& history,
                                             const std::stop_token& stop) {
    constexpr int mostPlies = 5;
    Prover prover(result, history, stop);
    for (int plies = 1; plies <= mostPlies; ++plies) {
        if (auto line = prover.within(plies)) {
            return line;
        }
    }
    return std::nullopt;
}

Position shuffled(const Position& position, std::uint64_t seed, const std::stop_token& stop) {
    constexpr int fewestMoves = 6;
    constexpr int mostDeals = 10'000;
    Random random(seed);
    for (int deals = 0; deals < mostDeals && tableResult(position, stop) == TableResult::win; ++deals) {
        Setup setup{.sideToMove = position.sideToMove()};
        for (const Square square : position.board().occupied()) {
            if (const Square place = Square::fromIndex(static_cast<int>(random.below(64)));
                !setup.board.at(place)) {
                setup.board.put(place, position.board().pieceOn(square));
            }
        }
        const auto dealt = Position::from(setup);
        if (dealt && setup.board.occupied().count() == position.board().occupied().count() &&
            tableScore(*dealt, stop).value_or(Score()).mateMoves() >= fewestMoves) {
            return *dealt;
        }
    }
    return position;
}

} // namespace classmate::course
