#include "core/coach/grade.h"
#include "core/coach/proof.h"
#include "core/course/referee.h"
#include "core/course/rulings.h"
#include "core/engine/table_search.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "core/tactics/ideas.h"
#include "core/wording/ideas.h"

namespace classmate::course {
namespace {

using Objection = std::optional<Ruling>;

Objection unless(bool met, const QString& title, const QString& sentence, Bitboard pointedAt = {}) {
    if (met) {
        return std::nullopt;
    }
    return wrong({title, sentence, Marks().add(Mark::Shape::ring, pointedAt, Mark::Tone::help)});
}

Objection unlessMoves(PieceType type, const Position& before, Move move) {
    const PerPiece sentence{
        Words::tr("This time, move a pawn."),     Words::tr("This time, move a knight."),
        Words::tr("This time, move a bishop."),   Words::tr("This time, move a rook."),
        Words::tr("This time, move your queen."), Words::tr("This time, move your king.")};
    return unless(before.board().typeOn(move.from()) == type, Words::tr("That was another piece"),
                  sentence.of(type), before.board().pieces(before.sideToMove(), type));
}

Objection unlessCaptures(std::optional<Square> square, const Position& before, Move move) {
    if (!before.capturedBy(move)) {
        return unless(false, Words::tr("That captures nothing"),
                      Words::tr("This time, capture an enemy piece."));
    }
    return unless(!square || move.captureSquare() == square, Words::tr("That is another capture"),
                  Words::tr("This time, capture the ringed piece."), square.value_or(move.to()));
}

Objection unlessBlocks(const Position& before, Move move) {
    const Square king = before.board().king(before.sideToMove());
    const Bitboard gap = before.inCheck() ? between(before.checkers().first(), king) : Bitboard();
    return unless(gap.contains(move.to()), Words::tr("That is not a block"),
                  Words::tr("This time, put a piece between the attacker and your king."), gap);
}

Objection unlessCastles(std::optional<Wing> wing, Move move) {
    if (!move.castling()) {
        return unless(
            false, Words::tr("That is not castling"),
            Words::tr("To castle, move your king two squares towards a rook. The rook follows by itself."));
    }
    return unless(!wing || move.castling()->wing == wing, Words::tr("That is the other side"),
                  Words::tr("This time, castle with your other rook."));
}

Objection unlessPromotes(std::optional<PieceType> type, Move move) {
    if (!move.promotion()) {
        return unless(false, Words::tr("That is no promotion"),
                      Words::tr("A pawn must reach the far side of the board."));
    }
    const PerPiece sentence{.knight = Words::tr("This time, choose a knight."),
                            .bishop = Words::tr("This time, choose a bishop."),
                            .rook = Words::tr("This time, choose a rook."),
                            .queen = Words::tr("This time, choose a queen.")};
    return unless(!type || move.promotion() == type, Words::tr("That is another piece"),
                  sentence.of(type.value_or(PieceType::queen)));
}

Objection unlessDevelops(const Position& before, Move move) {
    const Bitboard atHome = undevelopedPieces(before.board(), before.sideToMove());
    return unless(atHome.contains(move.from()), Words::tr("That brings no new knight or bishop out"),
                  Words::tr("Move one that is still on its starting square."), atHome);
}

Objection unlessTakesCentre(const Position& before, Move move) {
    const Bitboard centre = "d4"_sq | "e4"_sq | "d5"_sq | "e5"_sq;
    return unless(before.board().typeOn(move.from()) == PieceType::pawn && centre.contains(move.to()) &&
                      !centre.contains(move.from()),
                  Words::tr("That puts no new pawn in the centre"),
                  Words::tr("The centre is the four ringed squares."), centre);
}

Objection unlessDefends(Square square, const Position& before, Move move) {
    if (move.from() == square) {
        return unless(false, Words::tr("That runs away"),
                      Words::tr("This time, leave it where it is and bring a helper."));
    }
    const Position after = before.after(move);
    if (after.board().attackers(square, before.sideToMove()).any()) {
        return std::nullopt;
    }
    Ruling ruling = wrong({Words::tr("Nothing protects %1").arg(nameOf(square)),
                           Words::tr("After a capture there, you could not capture back."),
                           Marks().add(Mark::Shape::ring, square)});
    const MoveList replies = legalMoves(after);
    if (const auto capture = std::ranges::find(replies, square, &Move::to); capture != replies.end()) {
        ruling.sequel = {*capture};
    }
    return ruling;
}

Objection unlessStalemates(const Play& play, Move move) {
    const Position after = play.now().after(move);
    if (isStalemate(after)) {
        return std::nullopt;
    }
    if (isCheckmate(after)) {
        return unless(false, Words::tr("That is checkmate"),
                      Words::tr("It wins, but in a stalemate the king is not in check."));
    }
    return answered(Words::tr("That is not stalemate"), Words::tr("There is still a legal move."), after,
                    legalMoves(after)[0]);
}

Objection unlessGains(int points, const Position& before, Move move) {
    const LineOutcome outcome = outcomeOf(before, std::array{move});
    if (auto loss = punished(outcome)) {
        return loss;
    }
    if (outcome.points >= points || outcome.end == LineOutcome::End::mates) {
        return std::nullopt;
    }
    const auto moves = outcome.line.moves();
    return wrong({Words::tr("There is more to win"),
                  Words::tr("That move gains %n point(s).", nullptr, outcome.points) + ' ' +
                      Words::tr("Look for one that gains at least %n point(s).", nullptr, points)},
                 {moves.begin() + 1, moves.end()});
}

Objection unlessSound(const Play& play, Move move, const Means& means) {
    if (const auto result = provenResult(play.history, means.stop)) {
        return resultLetGo(play, move, *result, means.stop);
    }
    const Line played = means.searches.lineAfter(play.history, move);
    const Line best = means.searches.bestLine(play.history);
    // Two searches never score a move quite alike.
    const Grade grade = best.moves.front() == move ? Grade::best : gradeOf(dropOf(best.score, played.score));
    if (auto loss = punished(proofOf(play.now(), played)); loss && isFault(grade)) {
        return loss;
    }
    // A slip too fine to show is no reason to turn a learner away.
    if (grade < Grade::mistake) {
        return std::nullopt;
    }
    if (const auto end = explainGameEnd(play.after(move))) {
        return wrong(*end);
    }
    for (const Idea& idea : ideasOf(play.now(), move)) {
        if (!idea.isServed()) {
            return wrong(explainIdea(idea));
        }
    }
    return answered(Words::tr("There is a stronger move"),
                    Words::tr("This one gives the other side a good answer."), play.now().after(move),
                    played.moves[1]);
}

} // namespace

std::optional<Ruling> objectionTo(const Condition& condition, const Play& play, Move move,
                                  const Means& means) {
    using Kind = Condition::Kind;
    const Position& before = play.now();
    const Position after = before.after(move);
    switch (condition.kind) {
    case Kind::move:
        return condition.piece ? unlessMoves(*condition.piece, before, move)
                               : unless(move.from() == condition.square, Words::tr("That was another piece"),
                                        Words::tr("This time, move the ringed piece."), *condition.square);
    case Kind::to:
        return unless(condition.destinations.contains(move.to()), Words::tr("This exercise has another idea"),
                      Words::tr("Read the task again, and look for the square that fits it."));
    case Kind::capture: return unlessCaptures(condition.square, before, move);
    case Kind::check:
        return unless(after.inCheck(), Words::tr("That is not check"),
                      Words::tr("None of your pieces attacks the ringed king."),
                      after.board().king(after.sideToMove()));
    case Kind::block: return unlessBlocks(before, move);
    case Kind::castle: return unlessCastles(std::nullopt, move);
    case Kind::castleShort: return unlessCastles(Wing::kingside, move);
    case Kind::castleLong: return unlessCastles(Wing::queenside, move);
    case Kind::enPassant:
        return unless(move.kind() == Move::Kind::enPassant, Words::tr("That is not en passant"),
                      Words::tr("Move your pawn at a slant, onto the square that the enemy pawn skipped."),
                      before.passedSquare() ? *before.passedSquare() : Bitboard());
    case Kind::promote: return unlessPromotes(condition.piece, move);
    case Kind::develop: return unlessDevelops(before, move);
    case Kind::centre: return unlessTakesCentre(before, move);
    case Kind::defend: return unlessDefends(*condition.square, before, move);
    case Kind::attack:
        return unless(after.board().attackers(*condition.square, before.sideToMove()).any(),
                      Words::tr("Nothing attacks %1").arg(nameOf(*condition.square)),
                      Words::tr("Move to where you could capture the ringed piece next time."),
                      *condition.square);
    case Kind::stalemate: return unlessStalemates(play, move);
    case Kind::gain: return unlessGains(condition.points, before, move);
    case Kind::safe: return punished(outcomeOf(before, std::array{move}));
    case Kind::sound: break;
    }
    return unlessSound(play, move, means);
}

} // namespace classmate::course
