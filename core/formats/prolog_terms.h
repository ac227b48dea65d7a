#pragma once

#include "core/formats/text_source.h"
#include "core/rules/castling.h"
#include "core/rules/piece.h"

#include <vector>

// As much of Prolog's syntax as facts need.
namespace classmate {

inline constexpr ByColor<std::string_view> colorAtoms{{"white", "black"}};
inline constexpr ByType<std::string_view> pieceAtoms{{"pawn", "knight", "bishop", "rook", "queen", "king"}};
inline constexpr Table<Wing, std::string_view, 2> wingAtoms{{"kingside", "queenside"}};

/// Any text as one atom.
std::string quotedAtom(std::string_view text);

/// "name(one, two)".
std::string compound(std::string_view name, std::initializer_list<std::string> arguments);

/// An atom or a number has no arguments.
struct Term {
    std::string name;
    std::vector<Term> arguments;
};

struct Fact {
    std::size_t line;
    /// It has only its name if it cannot be read, as with lists and operators.
    Term term;
};

/// Whether the text opens like `name(`.
bool startsWithCompound(std::string_view text);

/// Passes comments, rules, directives and lines of prose. Nothing at the end of the text.
std::optional<Fact> nextFact(TextSource& text);

} // namespace classmate
