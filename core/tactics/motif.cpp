#include "core/tactics/motif.h"

namespace classmate {
namespace {

struct MotifCode {
    std::string operator()(const Fork& /*motif*/) const { return "fork"; }
    std::string operator()(const Pin& pin) const {
        return pin.shielded.type == PieceType::king ? "pin" : "relativePin";
    }
    std::string operator()(const Skewer& /*motif*/) const { return "skewer"; }
    std::string operator()(const DiscoveredAttack& /*motif*/) const { return "discoveredAttack"; }
    std::string operator()(const DoubleCheck& /*motif*/) const { return "doubleCheck"; }
    std::string operator()(const HangingPiece& hanging) const {
        return hanging.victim.type == PieceType::pawn ? "hangingPawn" : "hangingPiece";
    }
    std::string operator()(const TrappedPiece& /*motif*/) const { return "trappedPiece"; }
    std::string operator()(const Deflection& /*motif*/) const { return "deflection"; }
    std::string operator()(const Attraction& /*motif*/) const { return "attraction"; }
    std::string operator()(const CapturingDefender& /*motif*/) const { return "capturingDefender"; }
    std::string operator()(const Promotion& /*motif*/) const { return "promotion"; }
    std::string operator()(const BackRankMate& /*motif*/) const { return "backRankMate"; }
    std::string operator()(const SmotheredMate& /*motif*/) const { return "smotheredMate"; }
    std::string operator()(const Mate& mate) const { return "mateIn" + std::to_string(mate.moves); }
};

} // namespace

std::string codeOf(const Motif& motif) {
    return std::visit(MotifCode(), motif);
}

} // namespace classmate
