#include "core/formats/glyphs.h"

#include "core/text/plain_text.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>

namespace classmate {
namespace {

/// The standard gives one symbol several numbers, for each side and degree. It is read as the first.
struct GlyphSymbol {
    std::string_view text;
    std::uint8_t first;
    std::uint8_t last = first;
};

/// The first row that has a number is how it is shown. Most fonts have no ⩲ or ⩱.
constexpr auto glyphSymbols = std::to_array<GlyphSymbol>({
    // clang-format off
    {"!", 1}, {"?", 2}, {"!!", 3}, {"‼", 3}, {"??", 4}, {"⁇", 4}, {"!?", 5}, {"⁉", 5}, {"?!", 6}, {"⁈", 6},
    {"□", 7, 8}, {"=", 10, 12}, {"∞", 13}, {"~", 13},
    {"+=", 14}, {"⩲", 14}, {"+/=", 14}, {"=+", 15}, {"⩱", 15}, {"=/+", 15},
    {"±", 16}, {"+/-", 16}, {"∓", 17}, {"-/+", 17},
    {"+-", 18}, {"-+", 19}, {"+--", 20}, {"--+", 21},
    {"⨀", 22, 23}, {"⊙", 22}, {"○", 26}, {"○", 24, 29}, {"⟳", 32}, {"↑↑", 32}, {"⟳", 30, 35},
    {"↑", 36, 39}, {"→", 40, 41}, {"=∞", 44, 47}, {"=/∞", 44},
    {"⇆", 132}, {"⇄", 132}, {"⇆", 130, 135}, {"⊕", 138}, {"⨁", 138}, {"⊕", 136, 139},
    {"∆", 140}, {"Δ", 140}, {"∇", 141}, {"⌓", 142}, {"≥", 142}, {">=", 142}, {"≤", 143}, {"<=", 143},
    {"=", 144}, {"RR", 145}, {"N", 146}, {"TN", 146},
    {"○", 238}, {"⇔", 239}, {"⇗", 240}, {"⊞", 241}, {"⟫", 242}, {"⟪", 243}, {"✕", 244}, {"⊥", 245},
    {"⊞", 48, 53}, {"⟫", 54, 59}, {"⟪", 60, 65},
    // clang-format on
});

} // namespace

std::optional<std::uint8_t> parseGlyph(std::string_view word) {
    // It may end a sentence.
    word = word.substr(0, word.find_last_not_of('.') + 1);
    if (takePrefix(word, '$')) {
        const int number = parseInteger(word).value_or(-1);
        return number >= 0 && number <= 255 ? std::optional(static_cast<std::uint8_t>(number)) : std::nullopt;
    }
    const auto symbol = std::ranges::find(glyphSymbols, word, &GlyphSymbol::text);
    return symbol == glyphSymbols.end() ? std::nullopt : std::optional(symbol->first);
}

QString glyphText(std::uint8_t glyph) {
    const auto symbol = std::ranges::find_if(
        glyphSymbols, [glyph](const GlyphSymbol& each) { return each.first <= glyph && glyph <= each.last; });
    if (symbol == glyphSymbols.end()) {
        return glyph == 0 ? QString() : '$' + QString::number(glyph);
    }
    return QString::fromUtf8(symbol->text).replace('-', u'−');
}

QString meaningOfGlyph(std::uint8_t glyph) {
    switch (glyph) {
    case 1: return Words::tr("Good move");
    case 2: return Words::tr("Mistake");
    case 3: return Words::tr("Brilliant move");
    case 4: return Words::tr("Blunder");
    case 5: return Words::tr("Interesting move");
    case 6: return Words::tr("Doubtful move");
    case 7: return Words::tr("The only move");
    case 10: return Words::tr("The position is equal");
    case 13: return Words::tr("The position is unclear");
    case 14: return Words::tr("White is a little better");
    case 15: return Words::tr("Black is a little better");
    case 16: return Words::tr("White is clearly better");
    case 17: return Words::tr("Black is clearly better");
    case 18: return Words::tr("White is winning");
    case 19: return Words::tr("Black is winning");
    case 22: return Words::tr("Zugzwang: every move makes it worse");
    case 32: return Words::tr("Ahead in development");
    case 36: return Words::tr("With the initiative");
    case 40: return Words::tr("With an attack");
    case 44: return Words::tr("Worth the material");
    case 132: return Words::tr("With counterplay");
    case 138: return Words::tr("Short of time");
    case 140: return Words::tr("With this idea");
    case 146: return Words::tr("A new move in this opening");
    default: return {};
    }
}

void toggleGlyph(std::vector<std::uint8_t>& glyphs, std::uint8_t glyph) {
    if (std::erase(glyphs, glyph) > 0) {
        return;
    }
    std::erase_if(glyphs, [glyph](std::uint8_t other) {
        return (judgesMove(glyph) && judgesMove(other)) || (judgesPosition(glyph) && judgesPosition(other));
    });
    glyphs.insert(judgesMove(glyph) ? glyphs.begin() : glyphs.end(), glyph);
}

} // namespace classmate
