#include "core/rules/attacks.h"

namespace classmate {
namespace {

struct Step {
    int files;
    int ranks;
};

constexpr std::array<Step, 8> kingSteps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
constexpr std::array<Step, 8> knightSteps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

constexpr std::optional<Square> stepFrom(Square from, Step step) {
    return Square::at(indexOf(from.file()) + step.files, indexOf(from.rank()) + step.ranks);
}

constexpr Bitboard leaps(Square from, const std::array<Step, 8>& steps) {
    Bitboard reached;
    for (const Step step : steps) {
        if (const auto to = stepFrom(from, step)) {
            reached |= *to;
        }
    }
    return reached;
}

constexpr Bitboard walkBothWays(Square from, Step step, Bitboard occupied = {}) {
    Bitboard reached;
    for (const Step way : {step, Step{-step.files, -step.ranks}}) {
        for (auto to = stepFrom(from, way); to; to = stepFrom(*to, way)) {
            reached |= *to;
            if (occupied.contains(*to)) {
                break;
            }
        }
    }
    return reached;
}

constexpr void fillSliderTables(detail::AttackTables& tables) {
    for (std::uint64_t inner = 0; inner < 64; ++inner) {
        const Bitboard onRank(inner << 1);
        Bitboard onFile;
        for (const Square square : onRank) {
            onFile |= Square::fromIndex(square.index() * 8);
        }
        for (int place = 0; place < 8; ++place) {
            const Bitboard alongRank = walkBothWays(Square::fromIndex(place), {1, 0}, onRank);
            tables.filesReached[static_cast<File>(place)][detail::lineIndex(onRank)] =
                Bitboard(alongRank.bits() * Bitboard::of(File::a).bits());
            tables.fileAReached[static_cast<Rank>(place)][detail::fileAIndex(onFile)] =
                walkBothWays(Square::fromIndex(place * 8), {0, 1}, onFile);
        }
    }
}

constexpr detail::AttackTables makeAttackTables() {
    detail::AttackTables tables{};
    for (const Square from : Bitboard::all()) {
        for (const Color color : bothColors) {
            tables.pawn[color][from] = pawnSetAttacks(color, from);
        }
        tables.knight[from] = leaps(from, knightSteps);
        tables.king[from] = leaps(from, kingSteps);
        tables.lines[from] = {.rank = walkBothWays(from, {1, 0}),
                              .diagonal = walkBothWays(from, {1, 1}),
                              .antidiagonal = walkBothWays(from, {1, -1})};
        tables.bishopRays[from] = tables.lines[from].diagonal | tables.lines[from].antidiagonal;
        tables.rookRays[from] = tables.lines[from].rank | walkBothWays(from, {0, 1});
    }
    fillSliderTables(tables);
    return tables;
}

constexpr BySquare<BySquare<Bitboard>> makeBetweenTable() {
    BySquare<BySquare<Bitboard>> table{};
    for (const Square from : Bitboard::all()) {
        for (const Step step : kingSteps) {
            Bitboard passed;
            for (auto to = stepFrom(from, step); to; to = stepFrom(*to, step)) {
                table[from][*to] = passed;
                passed |= *to;
            }
        }
    }
    return table;
}

} // namespace

constinit const detail::AttackTables detail::attackTables = makeAttackTables();
constinit const BySquare<BySquare<Bitboard>> detail::betweenTable = makeBetweenTable();

Bitboard lineThrough(Square one, Square other) {
    if (bishopRays(one).contains(other)) {
        return (bishopRays(one) & bishopRays(other)) | one | other;
    }
    if (rookRays(one).contains(other)) {
        return (rookRays(one) & rookRays(other)) | one | other;
    }
    return {};
}

} // namespace classmate
