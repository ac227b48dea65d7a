#pragma once

#include <QString>

#include <optional>
#include <string_view>
#include <vector>

// PGN's numeric annotation glyphs, and the symbols that stand for them in print.
namespace classmate {

/// The number of a glyph such as "$14", "!?" or "±".
std::optional<std::uint8_t> parseGlyph(std::string_view word);

/// Such as "!?" or "±", and "$70" for one that has no symbol. Only glyph 0, which says nothing, is empty.
QString glyphText(std::uint8_t glyph);

/// Such as "White is a little better". Empty for the rare ones.
QString meaningOfGlyph(std::uint8_t glyph);

/// "!", "?" and their four pairs.
constexpr bool judgesMove(std::uint8_t glyph) {
    return glyph >= 1 && glyph <= 6;
}

/// From "=" to "−+".
constexpr bool judgesPosition(std::uint8_t glyph) {
    return glyph >= 10 && glyph <= 21;
}

/// Adds the glyph, or takes it away if it is there. A move has one verdict and its position one, so a new one
/// replaces the old.
void toggleGlyph(std::vector<std::uint8_t>& glyphs, std::uint8_t glyph);

} // namespace classmate
