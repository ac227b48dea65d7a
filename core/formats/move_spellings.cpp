#include "core/formats/move_spellings.h"

#include "core/formats/pgn_words.h"

namespace classmate {

const MoveSpellings::Meaning& MoveSpellings::meaningOf(const std::string& word) {
    constexpr int indexBits = 13;
    // Making the table takes longer than reading a file of one game without it.
    if (constexpr std::size_t fewGames = 500; ++lookups_ == fewGames) {
        entries_.resize(std::size_t{1} << indexBits);
    }
    std::uint32_t hash = 0;
    for (const char each : word) {
        hash = (hash + static_cast<unsigned char>(each)) * 0x9E3779B1U;
    }
    Entry& entry = entries_[(hash >> (32 - indexBits)) & (entries_.size() - 1)];
    if (entry.word != word) {
        auto [text, glyphs] = splitGlyphs(word);
        entry = {word, {parseWrittenMove(text), std::move(glyphs)}};
    }
    return entry.meaning;
}

} // namespace classmate
