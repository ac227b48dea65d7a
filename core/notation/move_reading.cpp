#include "core/notation/move_reading.h"

#include <cctype>

namespace classmate {
namespace {

using Reading = tl::expected<Move, MoveError>;

Reading fail(const MoveError& error) {
    return tl::make_unexpected(error);
}

Bitboard possibleMovers(const Position& position, const WrittenTravel& travel) {
    if (travel.fromFile && travel.fromRank && !travel.type) {
        return Square(*travel.fromFile, *travel.fromRank);
    }
    const PieceType type = travel.type.value_or(PieceType::pawn);
    Bitboard movers = position.board().pieces(position.sideToMove(), type);
    if (travel.fromFile) {
        movers &= Bitboard::of(*travel.fromFile);
    } else if (type == PieceType::pawn) {
        const Bitboard ownFile = Bitboard::of(travel.to.file());
        movers &= travel.captures ? ~ownFile : ownFile;
    }
    return travel.fromRank ? movers & Bitboard::of(*travel.fromRank) : movers;
}

bool comesCloser(const Refusal& one, const Refusal& other) {
    const auto closeness = [](const Refusal& refusal) {
        // Nothing is further from a move than one that the piece never makes.
        const int stage = refusal.reason == Refusal::Reason::wrongShape ? -1 : indexOf(refusal.reason);
        return std::pair(stage, -distance(refusal.attempt.from, refusal.attempt.to));
    };
    return closeness(one) > closeness(other);
}

Reading withPromotionChecked(Move move, std::optional<PieceType> written) {
    if (move.promotion() && !written) {
        return fail(PromotionMissing{{move.from(), move.to(), std::nullopt}});
    }
    return move.promotion() == written ? move : fail(PromotionImpossible{});
}

Reading resolveTravel(const Position& position, const WrittenTravel& travel) {
    if (travel.promotion == PieceType::king || travel.promotion == PieceType::pawn) {
        return fail(PromotionImpossible{});
    }
    Bitboard able;
    Move found = Move::null();
    std::optional<Refusal> closest;
    for (const Square from : possibleMovers(position, travel)) {
        if (const auto verdict = judge(position, {from, travel.to, travel.promotion})) {
            able |= from;
            found = *verdict;
        } else if (!closest || comesCloser(verdict.error(), *closest)) {
            closest = verdict.error();
        }
    }
    if (able.several()) {
        return fail(Ambiguous{able, travel.to});
    }
    if (able.any()) {
        return withPromotionChecked(found, travel.promotion);
    }
    return closest ? fail(*closest) : fail(NoSuchPiece{travel});
}

} // namespace

int fitOf(const Reading& reading) {
    if (reading) {
        return 4;
    }
    const MoveError& error = reading.error();
    if (const auto* refusal = std::get_if<Refusal>(&error)) {
        return refusal->reason == Refusal::Reason::wrongShape ? 1 : 2;
    }
    if (std::holds_alternative<Unreadable>(error)) {
        return 0;
    }
    return std::holds_alternative<NoSuchPiece>(error) ? 1 : 3;
}

tl::expected<Move, MoveError> resolve(const Position& position, const WrittenMove& written) {
    if (const auto* wing = std::get_if<Wing>(&written)) {
        const auto verdict = judgeCastling(position, *wing);
        return verdict ? *verdict : fail(verdict.error());
    }
    return resolveTravel(position, std::get<WrittenTravel>(written));
}

tl::expected<Move, MoveError> readMove(const Position& position, std::string_view text) {
    const auto written = parseWrittenMove(text);
    return written ? resolve(position, *written) : fail(Unreadable{});
}

tl::expected<Move, MoveError> readTypedMove(const Position& position, std::string_view text) {
    Reading best = readMove(position, text);
    std::string small(text);
    std::ranges::transform(small, small.begin(),
                           [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    // Text with both capitals and small letters was typed with care: "Bc4" must never move the b-pawn.
    const bool hasSmall = std::ranges::any_of(text, [](unsigned char c) { return std::islower(c) != 0; });
    if (hasSmall && small != text && fitOf(best) > 0) {
        return best;
    }
    const auto consider = [&](const std::string& spelling) {
        if (const Reading reading = readMove(position, spelling); fitOf(reading) > fitOf(best)) {
            best = reading;
        }
    };
    consider(small);
    // With a rank after it, the "b" is part of a square.
    if (small.size() > 2 && small[0] == 'b' && !parseRank(small[1])) {
        small[0] = 'B';
        consider(small);
    }
    return best;
}

} // namespace classmate
