#include "core/solver/finales.h"

namespace classmate::solver {
namespace {

/// Shares out one side's moves among its men in every way, against a king on one square.
class Siege {
public:
    Siege(Square king, Job::Goal goal, const Blockers& blockers, std::vector<Finale>& finales)
        : king_(king), check_(goal == Job::Goal::mate ? Bitboard(king) : Bitboard()), blockers_(blockers),
          blockerMoves_(blockers.movesAfterWalkTo(king)), finales_(finales), firstFinale_(finales.size()) {}

    void enlist(const std::vector<Post>& posts, int moves) {
        if (posts.size() > 1 && posts[1].moves <= moves) {
            men_[count_++] = &posts;
        } else {
            fixedCover_ |= posts.front().covers;
        }
    }

    void run(int moves) {
        for (std::size_t index = count_; index > 0; --index) {
            coverIfRestStay_[index - 1] = coverIfRestStay_[index] | men_[index - 1]->front().covers;
        }
        consider(fixedCover_ | coverIfRestStay_[0], {});
        deploy(0, moves, fixedCover_, {});
    }

private:
    /// Past this many tries it is cheaper to search than to list, so the square is taken as possible.
    static constexpr int maxEffort = 3000;

    void deploy(std::size_t first, int moves, Bitboard covered, Bitboard taken) {
        for (std::size_t index = first; index < count_ && !isSettled_; ++index) {
            const std::vector<Post>& posts = *men_[index];
            for (auto post = posts.begin() + 1; post != posts.end() && post->moves <= moves; ++post) {
                consider(covered | post->covers | coverIfRestStay_[index + 1], taken | post->stands);
                if (post->moves < moves) {
                    deploy(index + 1, moves - post->moves, covered | post->covers, taken | post->stands);
                }
            }
            covered |= posts.front().covers;
            if (--effort_ < 0) {
                add({});
            }
        }
    }

    void consider(Bitboard covered, Bitboard taken) {
        const Bitboard blocks = kingAttacks(king_) & ~covered;
        if ((check_ & ~covered).empty() && !blocks.intersects(taken) && !isImplied(blocks) &&
            blockers_.mayFill(blocks, blockerMoves_)) {
            add(blocks);
        }
    }

    [[nodiscard]] bool isImplied(Bitboard blocks) const {
        return std::ranges::any_of(std::span(finales_).subspan(firstFinale_),
                                   [&](const Finale& finale) { return (finale.blocks & ~blocks).empty(); });
    }

    void add(Bitboard blocks) {
        const auto own = finales_.begin() + static_cast<std::ptrdiff_t>(firstFinale_);
        const auto asksMore = [&](const Finale& finale) { return (blocks & ~finale.blocks).empty(); };
        finales_.erase(std::remove_if(own, finales_.end(), asksMore), finales_.end());
        finales_.push_back({king_, blocks});
        isSettled_ = blocks.empty();
    }

    Square king_;
    Bitboard check_;
    const Blockers& blockers_;
    int blockerMoves_;
    std::vector<Finale>& finales_;
    std::size_t firstFinale_;
    std::array<const std::vector<Post>*, 16> men_;
    std::size_t count_ = 0;
    std::array<Bitboard, 17> coverIfRestStay_;
    Bitboard fixedCover_;
    int effort_ = maxEffort;
    bool isSettled_ = false;
};

Square squareAfter(Castling castling, Square from) {
    if (from == castling.kingFrom()) {
        return castling.kingTo();
    }
    return from == castling.rookFrom() ? castling.rookTo() : from;
}

} // namespace

void FinaleFinder::list(const Position& position, int moves, Bitboard kingSquares,
                        std::vector<Finale>& finales) {
    const Board& board = position.board();
    const Color loser = position.sideToMove();
    const Color winner = opposite(loser);
    const Blockers blockers(position, loser, goal_, moves);
    const Captures captures = capturesAmong(board.pieces(loser).count() - 1);
    const auto besiege = [&](std::optional<Castling> castling) {
        const int winnerMoves = castling ? moves - 1 : moves;
        for (const Square king : kingSquares) {
            if (blockers.movesAfterWalkTo(king) < 0) {
                continue;
            }
            Siege siege(king, goal_, blockers, finales);
            for (const Square from : board.pieces(winner)) {
                const Square start = castling ? squareAfter(*castling, from) : from;
                siege.enlist(atlas_.of({winner, board.typeOn(from)}, start, captures, king), winnerMoves);
            }
            siege.run(winnerMoves);
        }
    };
    finales.clear();
    besiege(std::nullopt);
    for (const Wing wing : bothWings) {
        if (const Castling castling{winner, wing}; position.castling().has(castling)) {
            besiege(castling);
        }
    }
}

Bitboard kingSquaresInReach(std::span<const Finale> finales, const Blockers& blockers) {
    Bitboard squares;
    for (const Finale& finale : finales) {
        if (!squares.contains(finale.king) &&
            blockers.mayFill(finale.blocks, blockers.movesAfterWalkTo(finale.king))) {
            squares |= finale.king;
        }
    }
    return squares;
}

} // namespace classmate::solver
