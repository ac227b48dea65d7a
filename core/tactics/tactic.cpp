#include "core/tactics/tactic.h"

#include "core/tactics/detectors.h"

namespace classmate {
namespace {

/// In the order in which they best explain one and the same move.
constexpr std::array detectors{
    findSmotheredMate, findBackRankMate,     findHangingPiece, findDoubleCheck,  findFork,
    findSkewer,        findDiscoveredAttack, findPin,          findTrappedPiece, findCapturingDefender,
    findDeflection,    findAttraction,       findRelativePin,  findPromotion,    findMate,
};

bool isMateFinding(const Finding& finding) {
    return std::holds_alternative<SmotheredMate>(finding.motif) ||
           std::holds_alternative<BackRankMate>(finding.motif) || std::holds_alternative<Mate>(finding.motif);
}

} // namespace

std::optional<Finding> Tactic::mainFinding() const {
    if (outcome.end == LineOutcome::End::mates) {
        return *std::ranges::find_if(findings, isMateFinding);
    }
    // A free capture is the reason only if it is most of what the line wins.
    const auto telling = std::ranges::find_if(findings, [this](const Finding& finding) {
        const auto* hanging = std::get_if<HangingPiece>(&finding.motif);
        return !hanging || 2 * pointsOf(hanging->victim.type) > outcome.points;
    });
    return telling == findings.end() ? std::nullopt : std::optional(*telling);
}

Tactic tacticOf(const Position& start, std::span<const Move> moves) {
    return tacticOf(outcomeOf(start, moves));
}

Tactic tacticOf(LineOutcome outcome) {
    std::vector<Finding> findings;
    const WinningLine line(outcome);
    for (std::size_t ply = 0; outcome.wins() && line.has(ply); ply += 2) {
        if (!line.winsFrom(ply)) {
            continue;
        }
        for (const auto detect : detectors) {
            if (const auto motif = detect(line, ply)) {
                findings.push_back({ply, *motif});
            }
        }
    }
    return {std::move(outcome), std::move(findings)};
}

std::optional<Tactic> immediateThreat(const Position& position) {
    if (position.inCheck()) {
        return std::nullopt;
    }
    Tactic tactic = tacticOf(position.after(Move::null()), {});
    return tactic.outcome.wins() ? std::optional(std::move(tactic)) : std::nullopt;
}

} // namespace classmate
