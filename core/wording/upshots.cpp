#include "core/wording/upshots.h"

#include "core/wording/move_words.h"

namespace classmate {

namespace {

QString describeLateLoss(const Upshot& loss, bool isOwn) {
    if (!loss.piece) {
        return isOwn ? Words::tr("In the end, that is likely to cost you material.")
                     : Words::tr("In the end, that is likely to win material.");
    }
    if (loss.amends.empty()) {
        return phrase(isOwn ? Words::tr("In the end, that is likely to cost you {the %1}.")
                            : Words::tr("In the end, that is likely to win {the %1}."),
                      {*loss.piece});
    }
    return phrase(isOwn ? Words::tr("In the end, you are likely to get only {a %2} for {the %1}.")
                        : Words::tr("In the end, you are likely to win {the %1} for {a %2}."),
                  {*loss.piece, loss.amends});
}

} // namespace

QString describeUpshot(const Upshot& upshot, Color learner) {
    using enum Upshot::Kind;
    const bool isOwn = upshot.sufferer == learner;
    const auto say = [&](const QString& own, const QString& others) {
        if (!upshot.piece) {
            return isOwn ? own : others;
        }
        const Square square = upshot.piece->square;
        return phrase(isOwn ? own : others, {upshot.piece->type, square, nameOf(square).left(1)});
    };
    switch (upshot.kind) {
    case losesMaterial: return describeLateLoss(upshot, isOwn);
    case kingAttacked:
        return say(Words::tr("In the end, your king comes under attack."),
                   Words::tr("That way, you get an attack on the king."));
    case kingInMiddle:
        return say(Words::tr("In the end, your king is left in the open middle."),
                   Words::tr("That way, the other king is left in the open middle."));
    case pawnRuns:
        return say(Words::tr("In the end, the other side gets a strong passed pawn on the %3-file."),
                   Words::tr("That way, you get a strong passed pawn on the %3-file."));
    case outpost:
        return say(Words::tr("In the end, a knight settles on %2, where no pawn can chase it."),
                   Words::tr("That way, your knight can settle on %2, where no pawn can chase it."));
    case rookInvades:
        return say(Words::tr("In the end, a rook gets in behind your lines."),
                   Words::tr("That way, your rook gets in behind their lines."));
    case lagsBehind:
        return say(Words::tr("In the end, you fall behind in bringing your pieces out."),
                   Words::tr("That way, you get your pieces out faster than the other side."));
    case pieceShutIn:
        return say(Words::tr("In the end, {your %1} is shut in on %2."),
                   Words::tr("That way, {the %1} is shut in on %2."));
    case cramped:
        return say(Words::tr("In the end, your pieces have far less room than the other side’s."),
                   Words::tr("That way, your pieces get far more room than the other side’s."));
    case weakPawns:
        return say(
            Words::tr("In the end, you are left with lone pawns, which no other pawn can protect."),
            Words::tr("That way, the other side is left with lone pawns, which no other pawn can protect."));
    case kingOutplayed: break;
    }
    return say(Words::tr("In the end, the other king takes the centre, and yours is kept out."),
               Words::tr("That way, your king takes the centre, and the other is kept out."));
}

QString describeGist(const Gist& gist, const Board& start, std::optional<Color> learner) {
    using enum Gist::Kind;
    const bool staysPut = gist.kind == guardLost || gist.kind == outnumbered;
    const auto say = [&](const QString& sentence) {
        return phrase(sentence, {placedOn(start, gist.subject)},
                      {namingFor(start, learner).yours, staysPut ? Bitboard() : gist.subject});
    };
    switch (gist.kind) {
    case pawnRuns: return say(Words::tr("In short, {the %1} is too fast to be stopped without loss."));
    case kingAttack: return say(Words::tr("In short, it costs material to save {the %1} from the attack."));
    case trap: return say(Words::tr("In short, {the %1} runs out of safe squares."));
    case pin: return say(Words::tr("In short, {the %1} is caught in a pin."));
    case doubleAttack: return Words::tr("In short, the first moves set up an attack on two pieces at once.");
    case guardLost: return say(Words::tr("In short, {the %1} loses a guard that it needs."));
    case outnumbered: break;
    }
    return say(Words::tr("In short, {the %1} gets more attackers than defenders."));
}

} // namespace classmate
