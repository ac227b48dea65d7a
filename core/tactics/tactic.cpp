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

bool explainsGain(const Motif& motif, const LineOutcome& outcome) {
    if (const auto* hanging = std::get_if<HangingPiece>(&motif)) {
        // A free capture is the reason only if it is most of what the line wins.
        return 2 * pointsOf(hanging->victim.type) > outcome.points;
    }
    if (const auto* fork = std::get_if<Fork>(&motif)) {
        return fork->winsTarget;
    }
    const auto* pin = std::get_if<Pin>(&motif);
    return pin == nullptr || pin->decides;
}

} // namespace

std::optional<Finding> Tactic::mainFinding() const {
    if (outcome.end == LineOutcome::End::mates) {
        return *std::ranges::find_if(findings, isMateFinding);
    }
    std::optional<Finding> lure;
    for (const Finding& finding : findings) {
        // A lure only prepares the blow, which says more.
        if (std::holds_alternative<Attraction>(finding.motif)) {
            lure = lure.value_or(finding);
        } else if (explainsGain(finding.motif, outcome)) {
            return finding;
        }
    }
    return lure;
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

Tactic tacticBehind(const Position& start, std::span<const Move> moves) {
    Tactic tactic = tacticOf(forcedOutcomeOf(start, moves));
    std::erase_if(tactic.findings, [&](const Finding& finding) {
        return finding.ply >= moves.size() && !isMateFinding(finding);
    });
    return tactic;
}

} // namespace classmate
