// What a move does for the usual plans: to develop, to close in on the king and to build up pressure.

#include "core/human/scene.h"

namespace classmate::human {
namespace {

int filesBetween(Square one, Square other) {
    return std::abs(indexOf(one.file()) - indexOf(other.file()));
}

/// Openings differ by colour. Later a square means the same on either wing, as seen from one's own king.
void addStation(Cues& cues, const Scene& scene, Stage stage) {
    const Square to = scene.move.to().relativeTo(scene.us);
    if (stage == Stage::opening) {
        cues.push_back(cue::station(indexOf(scene.us), scene.type, to.index()));
        return;
    }
    const Square anchor = stage == Stage::middle ? scene.before.board().king(scene.us) : to;
    const int mirror = anchor.file() < File::e ? 7 : 0;
    cues.push_back(cue::station(1 + indexOf(stage), scene.type, to.index() ^ mirror));
}

void addDevelopment(Cues& cues, const Scene& scene, const Survey& survey) {
    const Board& board = scene.before.board();
    if (survey.stage != Stage::ending) {
        const Bitboard home = Bitboard::of(relativeRank(scene.us, Rank::first));
        const Bitboard minors =
            board.pieces(scene.us, PieceType::knight) | board.pieces(scene.us, PieceType::bishop);
        cues.push_back(cue::development(scene.type, flag(home.contains(scene.move.from())),
                                        (minors & home).count(), flag(survey.canCastle)));
    }
    const auto loses = [&](Wing wing) {
        return flag(scene.before.castling().has({scene.us, wing}) &&
                    !scene.after.castling().has({scene.us, wing}));
    };
    cues.push_back(cue::rightsLost(scene.type, loses(Wing::kingside), loses(Wing::queenside)));

    const Bitboard rivals = survey.comers[scene.move.to()];
    cues.push_back(cue::rivals(scene.type, flag(scene.victim.has_value()), rivals.count() - 1,
                               flag(leastKindOf(board, rivals) == scene.type)));
}

void addKingHunt(Cues& cues, const Scene& scene) {
    const Board& board = scene.after.board();
    const Square king = board.king(scene.them);
    const Square to = scene.move.to();
    int flights = 0;
    int crossfire = 0;
    for (const Square square : kingAttacks(king)) {
        const Bitboard attackers = board.attackers(square, scene.us, board.occupied() ^ king);
        flights += flag(attackers.empty() && !board.pieces(scene.them).contains(square));
        crossfire += flag(attackers.several() && attackers.contains(to));
    }
    cues.insert(cues.end(),
                {cue::kingApproach(scene.type, filesBetween(to, king), 4 + ranksAhead(scene.us, to, king)),
                 cue::flights(scene.type, flights), cue::crossfire(scene.type, crossfire)});
}

void addKingCare(Cues& cues, const Scene& scene, const Survey& survey) {
    const Square king = scene.before.board().king(scene.us);
    const Square from = scene.move.from();
    const auto covered = [&](const Position& position, Bitboard reach) {
        return (reach & kingAttacks(position.board().king(scene.us)) & survey.theirReach).count();
    };
    cues.push_back(
        cue::kingLeaving(scene.type, filesBetween(from, king), 2 + ranksAhead(scene.us, from, king)));
    cues.push_back(cue::kingCover(
        scene.type, trendOf(covered(scene.before, scene.oldReach), covered(scene.after, scene.reach))));
}

void addPressure(Cues& cues, const Scene& scene) {
    const Board& board = scene.after.board();
    const Bitboard targets = scene.reach & ~scene.oldReach & board.pieces(scene.them);
    for (const Square target : targets) {
        cues.push_back(cue::pressure(
            indexOf(board.typeOn(target)), board.attackers(target, scene.us).count() - 1,
            board.attackers(target, scene.them).count(), flag(board.pinned(scene.them).contains(target))));
    }
    cues.push_back(cue::newTargets(scene.type, (targets & ~board.pieces(PieceType::pawn)).count()));

    const Square to = scene.move.to();
    const Bitboard royals = board.pieces(scene.them, PieceType::queen) | board.king(scene.them);
    for (const Square royal : royals) {
        if (board.slidersAimedAt(royal, scene.us).contains(to)) {
            const Bitboard inTheWay = between(to, royal) & board.occupied();
            cues.push_back(cue::xRay(sliderIndex(board.typeOn(to)), flag(royal == board.king(scene.them)),
                                     inTheWay.count() - 1,
                                     flag(inTheWay.intersects(board.pieces(scene.us)))));
        }
    }
}

void addCutLines(Cues& cues, const Scene& scene) {
    const Board& board = scene.after.board();
    const Square to = scene.move.to();
    int squaresLost = 0;
    for (const Square slider : board.slidersAimedAt(to, scene.us)) {
        const Bitboard hidden = hiddenBehind(board, slider, to);
        squaresLost += hidden.count();
        if (hidden.any() && board.slidersAimedAt(slider, scene.us).contains(to)) {
            cues.push_back(cue::battery(sliderIndex(board.typeOn(to)), sliderIndex(board.typeOn(slider)),
                                        flag(hidden.intersects(board.pieces(scene.them)))));
        }
    }
    cues.push_back(cue::blocking(flag(scene.piece.type == PieceType::pawn), (squaresLost + 1) / 2));
    for (const Square slider : board.slidersAimedAt(to, scene.them)) {
        for (const Square shielded : hiddenBehind(board, slider, to) & board.pieces(scene.us)) {
            cues.push_back(cue::shielding(indexOf(board.typeOn(shielded))));
        }
    }
}

} // namespace

void addPlanCues(Cues& cues, const Scene& scene, const Survey& survey) {
    addStation(cues, scene, survey.stage);
    addDevelopment(cues, scene, survey);
    addKingHunt(cues, scene);
    addKingCare(cues, scene, survey);
    addPressure(cues, scene);
    addCutLines(cues, scene);
}

} // namespace classmate::human
