#pragma once

#include "core/formats/input_lines.h"
#include "core/rules/position.h"

#include <string>
#include <vector>

namespace classmate {

/// A position with what is said of it, as on a line of EPD.
struct EpdRecord {
    struct Operation {
        std::string opcode;
        /// As written, with any quotes.
        std::string operands;
    };

    Position position;
    std::vector<Operation> operations;

    [[nodiscard]] std::optional<std::string_view> find(std::string_view opcode) const;
    /// Without its quotes. Empty if there is none.
    [[nodiscard]] std::string id() const;
};

tl::expected<EpdRecord, ReadError> readEpd(const InputLine& line);

/// The operations are in the order of their opcodes, as the standard asks.
std::string toEpd(const EpdRecord& record);

/// What CHEST's rules say to prove about a record.
struct EpdClaim {
    enum class Kind : std::uint8_t {
        mates,
        isMated,
        /// A mate, or failing that a loss in one move less.
        either,
    };

    Kind kind;
    /// Nothing if the record leaves it to the default.
    std::optional<int> depth;

    bool operator==(const EpdClaim&) const = default;
};

inline constexpr int defaultEpdDepth = 5;
/// The "ce" of a side that has mated. Each ply further off is one less.
inline constexpr int epdMateScore = 32767;

EpdClaim claimOf(const EpdRecord& record);

} // namespace classmate
