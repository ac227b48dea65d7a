#include "core/solver/posts.h"

namespace classmate::solver {
namespace {

Bitboard coverFrom(Piece piece, Square square, Square king) {
    const Bitboard zone = kingAttacks(king) | king;
    const bool isBarred = piece.type == PieceType::king ? zone.contains(square) : square == king;
    return isBarred ? Bitboard() : attacksOf(piece, square, {}) & zone;
}

bool isAsGood(const Post& better, const Post& worse) {
    return better.moves <= worse.moves && (worse.covers & ~better.covers).empty() &&
           (better.stands & ~worse.stands).empty();
}

} // namespace

std::vector<Post> PostAtlas::survey(Piece piece, Square from, Captures captures, Square king) {
    // A man that stays may yet be taken, so its square is not barred to a blocker.
    std::vector<Post> posts{{coverFrom(piece, from, king), {}, 0}};
    const auto addPostsAs = [&](PieceType type) {
        const Routes& routes = Travel::tables().toArrive(piece, from, captures, type);
        for (const Square to : Bitboard::all()) {
            const Post post{coverFrom({piece.color, type}, to, king), kingAttacks(king) & to, routes.to(to)};
            if (post.moves != unreachable &&
                std::ranges::none_of(posts, [&](const Post& other) { return isAsGood(other, post); })) {
                std::erase_if(posts, [&](const Post& other) { return isAsGood(post, other); });
                posts.push_back(post);
            }
        }
    };
    addPostsAs(piece.type);
    if (piece.type == PieceType::pawn) {
        // A queen covers all that a rook or a bishop does.
        addPostsAs(PieceType::queen);
        addPostsAs(PieceType::knight);
    }
    std::ranges::sort(posts, {}, &Post::moves);
    return posts;
}

} // namespace classmate::solver
