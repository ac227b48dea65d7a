#include "core/rules/outcome.h"

#include "core/rules/material.h"

namespace classmate {

std::string_view codeOf(Result result) {
    switch (result) {
    case Result::unfinished: return "*";
    case Result::whiteWins: return "1-0";
    case Result::blackWins: return "0-1";
    case Result::draw: return "1/2-1/2";
    }
    return {};
}

std::optional<Outcome> automaticOutcome(const History& history) {
    switch (statusOf(history)) {
    case Status::checkmate:
        return Outcome{winFor(opposite(history.current().sideToMove())), Ending::checkmate};
    case Status::stalemate: return Outcome{Result::draw, Ending::stalemate};
    case Status::insufficientMaterial: return Outcome{Result::draw, Ending::insufficientMaterial};
    case Status::seventyFiveMoves: return Outcome{Result::draw, Ending::seventyFiveMoves};
    case Status::fivefold: return Outcome{Result::draw, Ending::fivefold};
    default: return std::nullopt;
    }
}

std::optional<Outcome> claimableOutcome(const History& history) {
    switch (statusOf(history)) {
    case Status::fiftyMoves: return Outcome{Result::draw, Ending::fiftyMoves};
    case Status::threefold: return Outcome{Result::draw, Ending::threefold};
    default: return std::nullopt;
    }
}

Outcome timeoutOutcome(const Position& position, Color flagged) {
    const Color other = opposite(flagged);
    return {hasMatingMaterial(position.board(), other) ? winFor(other) : Result::draw, Ending::timeout};
}

} // namespace classmate
