#include "core/course/rulings.h"

#include "core/rules/status.h"
#include "core/text/move_names.h"
#include "core/text/refusals.h"
#include "core/wording/endings.h"
#include "core/wording/events.h"
#include "core/wording/faults.h"
#include "core/wording/topics.h"

namespace classmate::course {
namespace {

QString howCheckIsMet(const Position& position, Move reply) {
    if (position.checkers().contains(reply.captureSquare())) {
        return Words::tr("The attacker can be captured.");
    }
    return position.board().typeOn(reply.from()) == PieceType::king
               ? Words::tr("The king can step away.")
               : Words::tr("A piece can step in between.");
}

} // namespace

tl::expected<Move, Feedback> moveIn(const Input& input, const History& history) {
    const Position& now = history.current();
    const auto* typed = std::get_if<Typed>(&input);
    const std::string text = typed ? typed->text.trimmed().toStdString() : std::string();
    const auto move = typed ? readPersonsMove(now, text)
                            : judge(now, std::get<Attempt>(input)).map_error([](Refusal refusal) {
                                  return MoveError(refusal);
                              });
    return move.map_error([&](const MoveError& error) {
        return Feedback{.kind = Feedback::Kind::refused,
                        .explanation = explainMoveError(history, text, error),
                        .topic = topicOf(error, now.board())};
    });
}

Feedback refutationOf(History history, Move move, const Ruling& ruling) {
    history.play(move);
    Feedback feedback{Feedback::Kind::wrong, ruling.explanation, {viewOf(history, ruling.explanation.marks)}};
    for (const Move next : ruling.sequel) {
        history.play(next);
        feedback.refutation.push_back(viewOf(history, Marks().addArrows(next.from(), next.to())));
    }
    return feedback;
}

std::optional<Explanation> explainGameEnd(const History& history) {
    if (const auto outcome = automaticOutcome(history)) {
        return explainOutcome(history.current(), *outcome);
    }
    if (statusOf(history) == Status::threefold) {
        return Explanation{
            Words::tr("A draw by repetition"),
            Words::tr("The same position has come up three times, so either player may claim a draw.")};
    }
    if (statusOf(history) == Status::fiftyMoves) {
        return Explanation{Words::tr("A draw by the 50-move rule"),
                           Words::tr("Each side has made 50 moves with no capture and no pawn move, so "
                                     "either player may claim a draw.")};
    }
    return std::nullopt;
}

std::optional<Ruling> punished(const std::optional<LineOutcome>& outcome) {
    constexpr std::size_t longest = 8;
    if (!outcome) {
        return std::nullopt;
    }
    const auto moves = outcome->line.moves();
    const bool mated = outcome->end == LineOutcome::End::isMated;
    const bool loses = mated || (outcome->points < 0 && outcome->end != LineOutcome::End::mates);
    if (!loses || moves.size() < 2 || moves.size() > longest) {
        return std::nullopt;
    }
    const Line line{.moves = {moves.begin(), moves.end()}};
    const Assessment fault{.before = outcome->line.start(),
                           .played = line,
                           .best = line,
                           .grade = Grade::blunder,
                           .reason = mated ? Reason::allowsMate : Reason::losesMaterial,
                           .proof = outcome,
                           .tactic = tacticOf(outcome->line.positions()[1], moves.subspan(1))};
    return wrong(explainFault(fault), {moves.begin() + 1, moves.end()});
}

Ruling answered(const QString& title, const QString& reason, const Position& position, Move reply) {
    return wrong(
        {title, reason + ' ' + describeMove(position, reply), Marks().addArrows(reply.from(), reply.to())},
        {reply});
}

Ruling notCheckmate(const Position& after, Move reply) {
    if (!after.inCheck()) {
        return answered(Words::tr("That is not check"),
                        Words::tr("Nothing attacks the king, so the game goes on."), after, reply);
    }
    return answered(Words::tr("Check, but not checkmate"), howCheckIsMet(after, reply), after, reply);
}

} // namespace classmate::course
