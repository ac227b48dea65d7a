#include "core/endings/tables.h"

#include "core/endings/syzygy.h"
#include "core/endings/table_store.h"
#include "core/rules/legal_moves.h"

#include <unordered_map>
#include <utility>

namespace classmate {

namespace {

endings::TableStore& sharedStore() {
    static endings::TableStore store;
    return store;
}

/// What a score comes to for the other side, half a move earlier.
Score beforeMove(Score score) {
    if (!score.isMate()) {
        return score;
    }
    return score.isMating() ? -score + 1 : -score - 1;
}

/// As if no one could castle or capture en passant.
std::optional<Score> storedScore(const Position& position, const std::stop_token& stop) {
    const Board& board = position.board();
    const Color us = position.sideToMove();
    for (const Color side : {us, opposite(us)}) {
        if (board.hasOnlyKing(side)) {
            continue;
        }
        const endings::Men men(board, side);
        const endings::MateTable* table = sharedStore().tableFor(men, stop);
        if (!table) {
            return std::nullopt;
        }
        if (const auto plies =
                table->pliesToMate(table->placeOf(men), side == us ? Color::white : Color::black,
                                   board.king(opposite(side)).relativeTo(side))) {
            return side == us ? Score::mateInPlies(*plies) : Score::matedInPlies(*plies);
        }
    }
    return Score();
}

/// Scores the positions that the tables leave out, where a side may castle or capture en passant. Few can be
/// reached from one, since every move of a king or its rook leads back into the tables.
class PositionsWithRights {
public:
    static bool includes(const Position& position) {
        return position.castling().any() || position.enPassantSquare();
    }

    std::optional<Score> scoreOf(const Position& position, const std::stop_token& stop) {
        const std::size_t known = nodes_.size();
        const std::size_t index = indexFor(position);
        for (std::size_t next = known; next < nodes_.size(); ++next) {
            if (!expand(next, stop)) {
                *this = {};
                return std::nullopt;
            }
        }
        while (improve(std::span(nodes_).subspan(known))) {
        }
        return nodes_[index].score;
    }

private:
    struct Node {
        Position position;
        /// Of the moves that lead into the tables.
        Score bestExit = Score::matedInPlies(0);
        std::vector<std::size_t> successors;
        /// Level until a mate is proved.
        Score score;
    };

    std::size_t indexFor(const Position& position) {
        const auto [entry, isNew] = indices_.try_emplace(position.hash(), nodes_.size());
        if (isNew) {
            nodes_.push_back({position});
        }
        return entry->second;
    }

    bool expand(std::size_t index, const std::stop_token& stop) {
        const Position position = nodes_[index].position;
        if (!position.inCheck() && countLegalMoves(position) == 0) {
            nodes_[index].bestExit = Score();
        }
        return std::ranges::all_of(legalMoves(position), [&](Move move) {
            const Position next = position.after(move);
            if (includes(next)) {
                const std::size_t successor = indexFor(next);
                nodes_[index].successors.push_back(successor);
                return true;
            }
            const auto score = storedScore(next, stop);
            nodes_[index].bestExit = std::max(nodes_[index].bestExit, beforeMove(score.value_or(Score())));
            return score.has_value();
        });
    }

    bool improve(std::span<Node> nodes) {
        bool hasChanged = false;
        for (Node& node : nodes) {
            Score best = node.bestExit;
            for (const std::size_t successor : node.successors) {
                best = std::max(best, beforeMove(nodes_[successor].score));
            }
            hasChanged = std::exchange(node.score, best) != best || hasChanged;
        }
        return hasChanged;
    }

    std::vector<Node> nodes_;
    std::unordered_map<std::uint64_t, std::size_t> indices_;
};

} // namespace

void cacheTablesIn(std::filesystem::path folder) {
    sharedStore().setFolder(std::move(folder));
}

std::optional<Score> tableScore(const Position& position, const std::stop_token& stop) {
    if (!isInTables(position)) {
        return std::nullopt;
    }
    thread_local PositionsWithRights withRights;
    return PositionsWithRights::includes(position) ? withRights.scoreOf(position, stop)
                                                   : storedScore(position, stop);
}

std::optional<Score> tableScoreOf(const Position& position, Move move, const std::stop_token& stop) {
    const auto score = tableScore(position.after(move), stop);
    return score ? std::optional(beforeMove(*score)) : std::nullopt;
}

std::optional<TableResult> tableResult(const Position& position, const std::stop_token& stop) {
    const auto score = tableScore(position, stop);
    if (!score) {
        const auto verdict = syzygyVerdict(position);
        return verdict ? std::optional(verdict->result) : std::nullopt;
    }
    if (!score->isMate()) {
        return TableResult::draw;
    }
    return score->isMating() ? TableResult::win : TableResult::loss;
}

} // namespace classmate
