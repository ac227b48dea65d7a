#include "core/wording/ideas.h"

namespace classmate {
namespace {

Explanation wordsFor(const Idea& idea) {
    using enum Idea::Kind;
    const bool knight = idea.mover == PieceType::knight;
    switch (idea.kind) {
    case castles:
        return {
            Words::tr("A safer king"),
            Words::tr("Castling takes the king out of the middle, and brings a rook closer to the action.")};
    case develops:
        return {Words::tr("Bringing a piece out"),
                knight ? Words::tr("The knight leaves its starting square and joins the game.")
                       : Words::tr("The bishop leaves its starting square and joins the game.")};
    case takesCentre:
        return {Words::tr("Taking the centre"),
                Words::tr("The pawn stands on one of the four middle squares, where the most is going on.")};
    case takesOpenFile:
        return {Words::tr("An open file"),
                Words::tr("The rook goes to an open file: a column with no pawns to block it.")};
    case makesPassedPawn:
        return {Words::tr("A passed pawn"), Words::tr("The pawn becomes a passed pawn: no enemy pawn is left "
                                                      "in front of it or on the columns next to its path.")};
    case pushesPassedPawn:
        return {Words::tr("A passed pawn"),
                Words::tr("No enemy pawn can stop this pawn, and it gets closer to becoming a queen.")};
    case tradesWhenAhead:
        return {Words::tr("Trading when ahead"), Words::tr("An even trade usually helps the side that has "
                                                           "more, because its lead then counts for more.")};
    case activatesKing:
        return {
            Words::tr("An active king"),
            Words::tr("With few pieces left, the king can fight too, and here it steps towards the centre.")};
    case stalemates:
        return {Words::tr("Stalemate"),
                Words::tr("The other side has no move and is not in check, so the game is a draw.")};
    case risksStalemate:
        return {Words::tr("Watch out for stalemate"),
                Words::tr("That left the other side very few moves. If it has none and is not in check, the "
                          "game is a draw.")};
    case givesUpCastling:
        return {Words::tr("No more castling"), Words::tr("Once the king has moved, it can never castle.")};
    case earlyQueen:
        return {Words::tr("An early queen"), Words::tr("The queen comes out while smaller pieces are still "
                                                       "at home, and an early queen is easy to chase.")};
    case neglectsDevelopment:
        return {
            Words::tr("Pieces still at home"),
            knight
                ? Words::tr("The knight moves again while other pieces still wait on their starting squares.")
                : Words::tr(
                      "The bishop moves again while other pieces still wait on their starting squares.")};
    case tradesWhenBehind:
        return {Words::tr("Trading when behind"),
                Words::tr("An even trade usually hurts the side that has less, because it leaves fewer "
                          "pieces to fight back with.")};
    case retreatsKing:
        return {Words::tr("A shy king"),
                Words::tr(
                    "With few pieces left, the king can fight too, but here it steps away from the centre.")};
    }
    return {};
}

} // namespace

Explanation explainIdea(const Idea& idea) {
    const Mark::Tone tone = idea.isServed() ? Mark::Tone::help : Mark::Tone::danger;
    Explanation explanation = wordsFor(idea);
    explanation.marks.addArrows(idea.move.from(), idea.move.to(), tone)
        .add(Mark::Shape::fill, idea.squares, tone);
    return explanation;
}

} // namespace classmate
