#include "core/engine/move_picker.h"

#include "core/rules/legal_moves.h"
#include "core/rules/material.h"
#include "core/tactics/exchange.h"

namespace classmate::engine {
namespace {

/// Each waiting move also holds its own place, so that finding the best takes no branch.
constexpr std::int64_t places = 65'536;

} // namespace

MovePicker::MovePicker(const Position& position, const MoveStatistics& statistics,
                       const MoveStatistics::Context& context, Move hashMove, Move killer)
    : position_(position), statistics_(statistics), context_(context), hashMove_(hashMove), killer_(killer) {}

Move MovePicker::next() {
    switch (stage_) {
    case Stage::hashMove:
        stage_ = Stage::listNoisy;
        if (!hashMove_.isNull() && isLegal(position_, hashMove_)) {
            return hashMove_;
        }
        [[fallthrough]];
    case Stage::listNoisy:
        listNoisy();
        stage_ = Stage::winning;
        [[fallthrough]];
    case Stage::winning:
        if (const Move move = nextWinning(); !move.isNull()) {
            return move;
        }
        [[fallthrough]];
    case Stage::killer:
        stage_ = Stage::listQuiet;
        if (!skipsQuiet_ && !killer_.isNull() && killer_ != hashMove_ && !isNoisy(position_, killer_) &&
            isLegal(position_, killer_)) {
            return killer_;
        }
        [[fallthrough]];
    case Stage::listQuiet:
        if (!skipsQuiet_) {
            listQuiet();
        }
        stage_ = Stage::quiet;
        [[fallthrough]];
    case Stage::quiet:
        if (!skipsQuiet_ && waitingCount_ > 0) {
            return takeBest();
        }
        stage_ = Stage::losing;
        [[fallthrough]];
    case Stage::losing: break;
    }
    return !skipsLosing_ && losingTaken_ < losing_.size() ? losing_[losingTaken_++] : Move::null();
}

void MovePicker::listNoisy() {
    for (const Move move : noisyMoves(position_)) {
        if (move == hashMove_) {
            continue;
        }
        if (move.promotion().value_or(PieceType::queen) != PieceType::queen) {
            losing_.add(move);
            continue;
        }
        const int points = pointsOf(position_.capturedBy(move).value_or(PieceType::king)) +
                           (move.promotion() ? pointsOf(PieceType::queen) : 0);
        add(move, (points * 2048) + statistics_.ofNoisy(position_, move));
    }
}

void MovePicker::listQuiet() {
    for (const Move move : quietMoves(position_)) {
        if (move != hashMove_ && move != killer_) {
            const bool isSafeCheck =
                context_.checksDirectly(position_, move) && exchangeReaches(position_, move, 0);
            add(move, statistics_.ofQuiet(position_, move, context_) + (isSafeCheck ? 16'384 : 0) +
                          (12'288 * context_.safetyGained(position_, move)));
        }
    }
}

void MovePicker::add(Move move, int promise) {
    const std::int64_t rank = (std::int64_t{promise} * 65'536) + move.bits();
    waiting_[waitingCount_] = (rank * places) + static_cast<std::int64_t>(waitingCount_);
    ++waitingCount_;
}

Move MovePicker::takeBest() {
    const std::int64_t best = std::ranges::max(std::span(waiting_).first(waitingCount_));
    const std::int64_t place = best & (places - 1);
    waiting_[place] = (waiting_[--waitingCount_] & -places) + place;
    return Move::fromBits(static_cast<std::uint16_t>((best - place) / places));
}

Move MovePicker::nextWinning() {
    while (waitingCount_ > 0) {
        const Move move = takeBest();
        if (exchangeReaches(position_, move, 0)) {
            return move;
        }
        losing_.add(move);
    }
    return Move::null();
}

} // namespace classmate::engine
