#include "core/activities/games/move_replacement.h"

#include "core/formats/causes.h"
#include "core/formats/comments.h"
#include "core/formats/limits.h"
#include "core/notation/move_reading.h"
#include "core/notation/move_writing.h"
#include "core/notation/piece_letters.h"
#include "core/text/move_names.h"
#include "core/text/plain_text.h"

#include <span>

namespace classmate {
namespace {

constexpr std::string_view waitingTag = "WaitingMoves";

/// A move that came after the replaced one.
struct LaterMove {
    std::string san;
    /// Nothing for one that was waiting.
    std::optional<NodeId> node;
};

std::vector<LaterMove> movesAfter(const Game& game, NodeId from) {
    std::vector<LaterMove> moves;
    for (auto node = game.next(from); node; node = game.next(*node)) {
        moves.push_back({toSan(game.position(*game.parent(*node)), game.move(*node)), node});
    }
    for (std::string& san : waitingMovesOf(game)) {
        moves.push_back({std::move(san), std::nullopt});
    }
    return moves;
}

/// By its name, which is what the sheet says. If that now fits two pieces, the one on the same square moves.
std::optional<Move> replayed(const Game& game, NodeId at, const LaterMove& later) {
    const auto move = readMove(game.position(at), later.san);
    if (move) {
        return *move;
    }
    const auto* rivals = std::get_if<Ambiguous>(&move.error());
    const bool isAmongThem =
        rivals != nullptr && later.node && rivals->movers.contains(game.move(*later.node).from());
    return isAmongThem ? std::optional(game.move(*later.node)) : std::nullopt;
}

void copyNotes(Game& game, const LaterMove& from, NodeId to) {
    if (from.node) {
        Notes& notes = game.notes(to);
        notes = game.notes(*from.node);
        // It was about another position.
        notes.score.reset();
        notes.scoreDepth.reset();
    }
}

} // namespace

std::vector<std::string> waitingMovesOf(const Game& game) {
    std::vector<std::string> moves;
    for (std::string_view rest = trimmed(game.tags().find(waitingTag).value_or("")); !rest.empty();
         dropSpaces(rest)) {
        moves.emplace_back(takeWord(rest));
    }
    return moves;
}

QString firstWaitingMoveOf(const Game& game) {
    const std::vector<std::string> waiting = waitingMovesOf(game);
    return waiting.empty() ? QString()
                           : numberedText(game.position(game.last()), withLocalLetters(waiting.front()));
}

std::string withLocalLetters(std::string_view san) {
    QString text = QString::fromUtf8(san);
    for (QChar& letter : text) {
        const auto type = std::ranges::find_if(allPieceTypes, [letter](PieceType each) {
            return each != PieceType::pawn && letter == letterOf(each);
        });
        letter = type == allPieceTypes.end() ? letter : capitalOf(*type, Letters::local);
    }
    return text.toStdString();
}

void dropWaitingMoves(Game& game) {
    game.tags().remove(waitingTag);
}

void replaceMove(Game& game, NodeId from, Move move) {
    const std::vector<LaterMove> old = movesAfter(game, from);
    NodeId end = game.add(from, move);
    game.promote(end);
    if (old.empty()) {
        return;
    }
    copyNotes(game, old.front(), end);
    std::string waiting;
    bool losesNothing = true;
    for (const LaterMove& later : std::span(old).subspan(1)) {
        if (const auto again = waiting.empty() ? replayed(game, end, later) : std::nullopt) {
            end = game.add(end, *again);
            copyNotes(game, later, end);
        } else {
            appendWords(waiting, later.san);
            losesNothing = losesNothing && (!later.node || game.notes(*later.node) == Notes());
        }
        losesNothing = losesNothing && !(later.node && game.alternative(*later.node));
    }
    const bool fitsTag = waiting.size() < limits::tagBytes - limits::wordBytes;
    dropWaitingMoves(game);
    if (!waiting.empty() && fitsTag) {
        game.tags().set(waitingTag, waiting);
    }
    if (old.front().node && losesNothing && fitsTag) {
        game.remove(*old.front().node);
    }
}

} // namespace classmate
