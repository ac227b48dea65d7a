#pragma once

#include "core/tactics/motif.h"

#include <QString>

namespace classmate {

/// A sentence written out once for each motif, in the order of `Motif`.
struct PerMotif {
    QString fork, pin, skewer, discoveredAttack, doubleCheck, hangingPiece, trappedPiece, deflection,
        attraction, capturingDefender, promotion, backRankMate, smotheredMate, mate;

    [[nodiscard]] QString of(const Motif& motif) const {
        const std::array sentences{
            fork,          pin,        skewer,     discoveredAttack,  doubleCheck, hangingPiece,
            trappedPiece,  deflection, attraction, capturingDefender, promotion,   backRankMate,
            smotheredMate, mate};
        static_assert(std::tuple_size_v<decltype(sentences)> == std::variant_size_v<Motif>);
        return sentences[motif.index()];
    }
};

} // namespace classmate
