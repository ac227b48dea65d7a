#pragma once

#include "core/rules/castling.h"
#include "core/rules/piece.h"

namespace classmate {

/// The letters of CHEST's input and output. Unspecified input takes both, and German where they differ.
enum class ChestLanguage : std::uint8_t { unspecified, english, german };

/// One letter for each of some things, in both languages.
struct ChestLetters {
    std::string_view english;
    std::string_view german;

    [[nodiscard]] constexpr char letter(int index, ChestLanguage language) const {
        return (language == ChestLanguage::english ? english : german)[index];
    }

    template <typename Thing>
    [[nodiscard]] constexpr std::optional<Thing> parse(char letter, ChestLanguage language) const {
        std::size_t index = language == ChestLanguage::english ? std::string_view::npos : german.find(letter);
        if (index == std::string_view::npos && language != ChestLanguage::german) {
            index = english.find(letter);
        }
        return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Thing>(index));
    }
};

inline constexpr ChestLetters chestColors{"WB", "WS"};
inline constexpr ChestLetters chestPieces{"PNBRQK", "BSLTDK"};
inline constexpr ChestLetters chestWings{"SL", "KL"};

} // namespace classmate
