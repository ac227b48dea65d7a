#include "core/notation/written_move.h"

namespace classmate {
namespace {

/// Longer than any move, even in figurines with every ornament.
constexpr std::size_t maxMoveLength = 32;

/// Replaces figurines and typographic signs. Gives nothing for any other character outside ASCII.
std::optional<std::string> toAscii(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, char>, 20> signs{{
        {"♔", 'K'}, {"♕", 'Q'}, {"♖", 'R'}, {"♗", 'B'}, {"♘", 'N'}, {"♙", 'P'}, {"♚", 'K'},
        {"♛", 'Q'}, {"♜", 'R'}, {"♝", 'B'}, {"♞", 'N'}, {"♟", 'P'}, {"×", 'x'}, {"–", '-'},
        {"—", '-'}, {"‑", '-'}, {"‐", '-'}, {"−", '-'}, {"†", '+'}, {"‡", '#'},
    }};
    std::string ascii;
    while (!text.empty()) {
        std::pair sign(text.substr(0, 1), text.front());
        if (static_cast<unsigned char>(text.front()) >= 0x80) {
            const auto known = std::ranges::find_if(
                signs, [text](const auto& each) { return text.starts_with(each.first); });
            if (known == signs.end()) {
                return std::nullopt;
            }
            sign = *known;
        }
        ascii += sign.second;
        text.remove_prefix(sign.first.size());
    }
    return ascii;
}

void dropTrailing(std::string_view& text, std::string_view characters) {
    text = text.substr(0, text.find_last_not_of(characters) + 1);
}

std::string_view withoutOrnaments(std::string_view text) {
    constexpr std::string_view ornaments = "+#!? ";
    dropTrailing(text, ornaments);
    for (const std::string_view suffix : {"e.p.", "e.p", "ep"}) {
        if (text.ends_with(suffix)) {
            text.remove_suffix(suffix.size());
            dropTrailing(text, ornaments);
        }
    }
    return text;
}

std::optional<Wing> parseWing(std::string_view text) {
    if (text.find_first_not_of("Oo0-") != std::string_view::npos || text.starts_with('-') ||
        text.ends_with('-')) {
        return std::nullopt;
    }
    switch (text.size() - std::ranges::count(text, '-')) {
    case 2: return Wing::kingside;
    case 3: return Wing::queenside;
    default: return std::nullopt;
    }
}

/// A small "b" is left out, because it is a file.
std::optional<PieceType> parseTypeLetter(char letter) {
    switch (letter) {
    case 'P': return PieceType::pawn;
    case 'N':
    case 'n':
    case 'S': return PieceType::knight;
    case 'B':
    case 'L': return PieceType::bishop;
    case 'R':
    case 'r':
    case 'T': return PieceType::rook;
    case 'Q':
    case 'q':
    case 'D': return PieceType::queen;
    case 'K':
    case 'k': return PieceType::king;
    default: return std::nullopt;
    }
}

/// Takes the last character off the text if `parse` can read it.
template <typename Parse>
auto takeLast(std::string_view& text, Parse parse) {
    const auto value = text.empty() ? std::nullopt : parse(text.back());
    if (value) {
        text.remove_suffix(1);
    }
    return value;
}

/// Reads from the right, where the one part that every move has stands: its target.
std::optional<WrittenTravel> parseTravel(std::string_view text) {
    WrittenTravel travel;
    dropTrailing(text, ")");
    travel.promotion =
        takeLast(text, [](char letter) { return parseTypeLetter(letter == 'b' ? 'B' : letter); });
    if (travel.promotion) {
        dropTrailing(text, "=(/ ");
    }
    const auto toRank = takeLast(text, parseRank);
    const auto toFile = takeLast(text, parseFile);
    if (!toRank || !toFile) {
        return std::nullopt;
    }
    travel.to = {*toFile, *toRank};
    travel.captures = text.find_first_of("xX:") != std::string_view::npos;
    dropTrailing(text, "xX:- ");
    travel.fromRank = takeLast(text, parseRank);
    travel.fromFile = takeLast(text, parseFile);
    travel.type = takeLast(text, parseTypeLetter);
    const bool rankAlone = travel.fromRank && !travel.fromFile && !travel.type;
    return text.empty() && !rankAlone ? std::optional(travel) : std::nullopt;
}

} // namespace

std::optional<WrittenMove> parseWrittenMove(std::string_view text) {
    const auto ascii = text.size() <= maxMoveLength ? toAscii(text) : std::nullopt;
    if (!ascii) {
        return std::nullopt;
    }
    const std::string_view bare = withoutOrnaments(*ascii);
    if (const auto wing = parseWing(bare)) {
        return *wing;
    }
    return parseTravel(bare);
}

} // namespace classmate
