#include "core/opponents/classic.h"

#include "core/opponents/classic_evaluation.h"
#include "core/opponents/dice.h"
#include "core/rules/legal_moves.h"
#include "core/rules/material.h"

namespace classmate {
namespace {

/// Negamax with alpha-beta. Nothing is pruned that could change the result: the speed comes from trying
/// the best moves first.
class ClassicSearch {
public:
    using Instant = std::chrono::steady_clock::time_point;

    ClassicSearch(const History& history, std::stop_token stop, std::optional<Instant> deadline)
        : stop_(std::move(stop)), deadline_(deadline) {
        for (const Position& position : history.positions()) {
            path_.push_back(position.hash());
        }
    }

    /// Brings the best move to the front. Nothing if the search was cut short.
    std::optional<Score> findBest(const Position& position, MoveList& moves, int depth) {
        depth_ = depth;
        Score best = -Score::infinity();
        for (Move& move : moves) {
            const Score score = valueOf(position, move, 0, best, Score::infinity());
            if (isCutShort_) {
                return std::nullopt;
            }
            if (score > best) {
                best = score;
                std::rotate(moves.begin(), &move, &move + 1);
            }
        }
        return best;
    }

private:
    static constexpr std::size_t hintCount = 1 << 18;

    Score valueOf(const Position& position, Move move, int ply, Score alpha, Score beta) {
        const int penalty = earlyMovePenalty(position, move);
        const auto charged = [](Score score, int amount) { return score.isMate() ? score : score + amount; };
        const bool goesOn = ply + 1 < (position.capturedBy(move) ? Classic::deepestPly(depth_) : depth_);
        const Position next = position.after(move);
        path_.push_back(next.hash());
        std::optional<Score> reply = endOfGame(next, ply + 1);
        if (!reply) {
            reply = goesOn ? search(next, ply + 1, -charged(beta, penalty), -charged(alpha, penalty))
                           : classicValue(next);
        }
        path_.pop_back();
        return charged(-*reply, -penalty);
    }

    Score search(const Position& position, int ply, Score alpha, Score beta) {
        Move& hint = hints_[position.hash() % hintCount];
        MoveList moves = legalMoves(position);
        std::array<int, MoveList::capacity> promise;
        std::ranges::transform(moves, promise.begin(),
                               [&](Move move) { return promiseOf(position, move, ply, hint); });
        Score best = -Score::infinity();
        for (std::size_t tried = 0; tried < moves.size() && best < beta && !mustEnd(); ++tried) {
            const auto next = std::max_element(promise.begin(), promise.begin() + moves.size());
            *next = -1;
            const Move move = moves[next - promise.begin()];
            const Score score = valueOf(position, move, ply, std::max(alpha, best), beta);
            if (score > std::max(alpha, best) && ply < depth_) {
                hint = move;
            }
            if (score >= beta && !position.capturedBy(move)) {
                killers_[ply] = move;
                int& cutoffs = cutoffs_[position.board().pieceOn(move.from())][move.to()];
                cutoffs = std::min(cutoffs + std::max(0, depth_ - ply), mostCutoffs);
            }
            best = std::max(best, score);
        }
        return best;
    }

    [[nodiscard]] int promiseOf(const Position& position, Move move, int ply, Move hint) const {
        const Piece mover = position.board().pieceOn(move.from());
        if (move == hint) {
            return mostCutoffs + 200;
        }
        if (const auto victim = position.capturedBy(move)) {
            return mostCutoffs + 2 + (10 * pointsOf(*victim)) - pointsOf(mover.type);
        }
        return move == killers_[ply] ? mostCutoffs + 1 : cutoffs_[mover][move.to()];
    }

    [[nodiscard]] std::optional<Score> endOfGame(const Position& position, int ply) const {
        if (countLegalMoves(position) == 0) {
            return position.inCheck() ? Score::matedInPlies(ply) : Score();
        }
        const auto recent =
            std::span(path_).last(std::min<std::size_t>(position.halfmoveClock() + 1, path_.size()));
        const bool isDrawn = position.halfmoveClock() >= 100 ||
                             std::ranges::count(recent, position.hash()) >= 3 ||
                             isInsufficientMaterial(position.board());
        return isDrawn ? std::optional(Score()) : std::nullopt;
    }

    bool mustEnd() {
        if (++nodes_ % 1024 == 0) {
            isCutShort_ =
                stop_.stop_requested() || (deadline_ && std::chrono::steady_clock::now() > *deadline_);
        }
        return isCutShort_;
    }

    static constexpr int mostCutoffs = 1 << 24;

    std::stop_token stop_;
    std::optional<Instant> deadline_;
    std::vector<std::uint64_t> path_;
    std::vector<Move> hints_ = std::vector(hintCount, Move::null());
    std::array<Move, Classic::deepestPly(7)> killers_{};
    ByPiece<BySquare<int>> cutoffs_{};
    std::uint64_t nodes_ = 0;
    int depth_ = 0;
    bool isCutShort_ = false;
};

} // namespace

ChoiceResult Classic::choose(const History& history, std::optional<ClockState> clock, std::stop_token stop) {
    return unlessStopped(search(history, {.clock = clock}, stop), stop);
}

Choice Classic::search(const History& history, const SearchLimits& limits, std::stop_token stop) const {
    MoveList moves = legalMoves(history.current());
    Random dice = diceFor(seed_.value_or(0), history);
    for (std::size_t placed = 1; seed_ && placed < moves.size(); ++placed) {
        std::swap(moves[placed], moves[dice.below(placed + 1)]);
    }
    std::optional<ClassicSearch::Instant> deadline;
    if (limits.time || limits.clock) {
        deadline =
            std::chrono::steady_clock::now() + (limits.time ? *limits.time : limits.clock->remaining / 20);
    }
    ClassicSearch tree(history, std::move(stop), deadline);
    Choice choice{moves[0]};
    for (int depth = 1; depth <= depth_; ++depth) {
        const std::optional<Score> score = tree.findBest(history.current(), moves, depth);
        if (!score) {
            break;
        }
        choice = {moves[0], score};
    }
    return choice;
}

} // namespace classmate
