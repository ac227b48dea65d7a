#pragma once

#include "core/solver/travel.h"

#include <vector>

namespace classmate::solver {

/// A place from which a man helps to hem in a king, if nothing is in its way.
struct Post {
    /// Of the king's square and those around it.
    Bitboard covers;
    /// Its own square, if that is next to the king.
    Bitboard stands;
    int moves = 0;
};

/// Works out each man's posts when they are first asked for.
class PostAtlas {
public:
    /// First what the man does where it is. Then, by rising distance, each post that no nearer one equals.
    const std::vector<Post>& of(Piece piece, Square from, Captures captures, Square king) {
        const int kind = piece.type == PieceType::pawn ? 6 + (indexOf(piece.color) * 3) + indexOf(captures)
                                                       : indexOf(piece.type);
        std::vector<std::vector<Post>>& byKing = posts_[kind][from];
        if (byKing.empty()) {
            byKing.resize(64);
        }
        std::vector<Post>& posts = byKing[king.index()];
        if (posts.empty()) {
            posts = survey(piece, from, captures, king);
        }
        return posts;
    }

private:
    static std::vector<Post> survey(Piece piece, Square from, Captures captures, Square king);

    /// Pawns are six kinds, by their colour and their captures.
    std::array<BySquare<std::vector<std::vector<Post>>>, 12> posts_;
};

} // namespace classmate::solver
