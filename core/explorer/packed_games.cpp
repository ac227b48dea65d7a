#include "core/explorer/packed_games.h"

#include "core/notation/fen.h"

#include <cstring>

namespace classmate {
namespace {

template <typename Value>
void putValue(std::string& bytes, const Value& value) {
    static_assert(std::has_unique_object_representations_v<Value>, "Padding would make checksums differ.");
    const auto raw = std::bit_cast<std::array<char, sizeof(Value)>>(value);
    bytes.append(raw.data(), raw.size());
}

std::string_view takeBytes(std::string_view& bytes, std::size_t count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

template <typename Value>
Value takeValue(std::string_view& bytes) {
    std::array<char, sizeof(Value)> raw{};
    std::memcpy(raw.data(), takeBytes(bytes, raw.size()).data(), raw.size());
    return std::bit_cast<Value>(raw);
}

} // namespace

Stock Stock::of(const Board& board) {
    Stock stock{};
    for (const Color color : bothColors) {
        const Bitboard pawns = board.pieces(color, PieceType::pawn);
        const auto atHome = static_cast<std::uint8_t>(pawns.bits() >> "a2"_sq.relativeTo(color).index());
        stock.homePawns = static_cast<std::uint16_t>((stock.homePawns << 8) | atHome);
        stock.men[color] = static_cast<std::uint8_t>(board.pieces(color).count());
        stock.pawns[color] = static_cast<std::uint8_t>(pawns.count());
    }
    return stock;
}

bool Stock::covers(const Stock& later) const {
    return (later.homePawns & ~homePawns) == 0 && std::ranges::all_of(bothColors, [&](Color color) {
               return men[color] >= later.men[color] && pawns[color] >= later.pawns[color];
           });
}

std::string packLine(const History& history) {
    static const Position usual = Position::initial();
    const std::string fen = history.start().repeats(usual) ? std::string() : toFen(history.start());
    std::string bytes;
    putValue(bytes, Stock::of(history.current().board()));
    putValue(bytes, static_cast<std::uint8_t>(fen.size()));
    putValue(bytes, static_cast<std::uint32_t>(history.moves().size()));
    bytes += fen;
    for (const Move move : history.moves()) {
        putValue(bytes, move.bits());
    }
    return bytes;
}

void appendGame(std::string& block, const GameLabel& label, std::string_view packedLine) {
    putValue(block, label);
    block += packedLine;
}

std::int64_t checksumOf(std::string_view block) {
    // Each step can be undone, so a change to any one word changes the sum.
    std::uint64_t sum = block.size();
    const auto mix = [&sum](std::uint64_t word) { sum = std::rotl((sum ^ word) * 0x9E3779B97F4A7C15, 29); };
    while (block.size() >= sizeof(sum)) {
        mix(takeValue<std::uint64_t>(block));
    }
    while (!block.empty()) {
        mix(takeValue<std::uint8_t>(block));
    }
    return static_cast<std::int64_t>(sum);
}

PackedGame PackedGame::takeFrom(std::string_view& block) {
    const auto label = takeValue<GameLabel>(block);
    const auto atEnd = takeValue<Stock>(block);
    const auto fenSize = takeValue<std::uint8_t>(block);
    const auto plies = takeValue<std::uint32_t>(block);
    const std::string_view fen = takeBytes(block, fenSize);
    return {label, atEnd, fen, takeBytes(block, plies * sizeof(Move))};
}

Move PackedGame::moveAt(std::size_t ply) const {
    std::string_view rest = moves.substr(ply * sizeof(Move));
    return Move::fromBits(takeValue<std::uint16_t>(rest));
}

} // namespace classmate
