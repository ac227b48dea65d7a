#pragma once

#include "core/notation/written_move.h"

#include <string>
#include <vector>

namespace classmate {

/// Remembers what words say as moves. A collection spells millions of moves with a few thousand words, and
/// looking one up is much quicker than parsing it again.
class MoveSpellings {
public:
    struct Meaning {
        /// Nothing if the word is no move.
        std::optional<WrittenMove> move;
        std::vector<std::uint8_t> glyphs;
    };

    /// It is valid until the next call.
    const Meaning& meaningOf(const std::string& word);

private:
    struct Entry {
        std::string word;
        Meaning meaning;
    };

    /// A word has one place, and takes it from any other. That keeps the memory flat.
    std::vector<Entry> entries_{1};
    std::size_t lookups_ = 0;
};

} // namespace classmate
