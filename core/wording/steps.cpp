#include "core/wording/steps.h"

#include "core/coach/proof.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "core/tactics/control.h"
#include "core/tactics/exchange.h"
#include "core/wording/ideas.h"
#include "core/wording/motif_sentences.h"
#include "core/wording/motifs.h"
#include "core/wording/upshots.h"

#include <algorithm>

namespace classmate {

namespace {

/// What would happen, and why that works, if it needs a reason.
std::pair<QString, QString> describeTemptation(const Position& before, const Temptation& temptation,
                                               std::optional<Color> learner) {
    //: The start of a sentence, which goes on after a comma.
    const QString condition =
        aboutMove(before.capturedBy(temptation.move) ? Words::tr("If {the %1} takes on %2")
                                                     : Words::tr("If {the %1} goes to %2"),
                  before, temptation.move, learner);
    const LineOutcome& punishment = temptation.punishment;
    const Position& after = punishment.line.start();
    const Move reply = punishment.line.moves().front();
    const auto victim = after.capturedBy(reply);
    const bool comesOutAhead = punishment.points > pointsTakenBy(before, temptation.move);
    const bool takesItAll = victim && (pointsOf(*victim) >= punishment.points || !comesOutAhead);
    QString result;
    if (punishment.end == LineOutcome::End::mates) {
        //: This and the next eight end a sentence that starts with "If …,".
        result = punishment.line.moves().size() == 1 ? Words::tr("{the %1} gives checkmate on %2.")
                                                     : Words::tr("{the %1} starts a mating attack on %2.");
    } else if (takesItAll) {
        result = Words::tr("{the %1} captures {the %3}.");
    } else if (punishment.points <= 0) {
        result = after.after(reply).inCheck()
                     ? Words::tr("{the %1} gives check on %2, and the attack goes on.")
                     : Words::tr("{the %1} goes to %2 and threatens checkmate.");
    } else if (!comesOutAhead) {
        result = Words::tr("{the %1} goes to %2 and wins it all back.");
    } else if (!victim && after.after(reply).inCheck()) {
        result = Words::tr("{the %1} gives check on %2 and wins material.");
    } else {
        result = victim ? Words::tr("{the %1} takes on %2 and wins material.")
                        : Words::tr("{the %1} goes to %2 and wins material.");
    }
    const bool needsReason =
        punishment.end != LineOutcome::End::mates && punishment.points > 0 && !takesItAll;
    const auto finding = needsReason ? findingAt(tacticOf(punishment), 0) : std::nullopt;
    return {condition + ", " + aboutMove(result, after, reply, learner),
            finding ? describeEffect(after, reply, finding->motif, learner) : QString()};
}

/// For right after the words for its move, which leads to `after`.
QString describePoint(const Idea& idea, const Position& after, std::optional<Color> learner) {
    using enum Idea::Kind;
    const Naming naming = namingFor(after.board(), learner);
    switch (idea.kind) {
    case threatens: return describeNextMove(after, *idea.other, learner);
    case threatensKing: return Words::tr("That threatens an attack that ends in checkmate.");
    case preventsMate:
    case parriesAttack: return Words::tr("That stops the threat of checkmate.");
    case parries:
        return phrase(idea.otherCaptures ? Words::tr("That answers a threat: {the %1} wanted to take on %2.")
                                         : Words::tr("That answers a threat: {the %1} wanted to go to %2."),
                      {idea.piece->type, idea.other->to()});
    case defends:
        return phrase(Words::tr("That protects {the %1}, which was in danger."), {*idea.piece}, naming);
    case escapes:
        if (idea.piece->square == idea.move.to()) {
            return phrase(Words::tr("That way, {the %1} gets rid of its attacker."), {idea.mover});
        }
        return phrase(Words::tr("There {the %1} is safe from {the %2}."),
                      {PlacedPiece{idea.mover, idea.move.to()}, *idea.piece}, {naming.yours, idea.move.to()});
    case challengesPawn:
        return phrase(Words::tr("That attacks {the %1}, to open lines for the pieces."), {*idea.piece},
                      naming);
    case pressures: return phrase(Words::tr("That puts more pressure on {the %1}."), {*idea.piece}, naming);
    case aimsAtKing: return Words::tr("That joins the attack on the king.");
    case makesPassedPawn:
    case pushesPassedPawn: return Words::tr("No pawn can stop it on its way to becoming a queen.");
    case takesOutpost: return Words::tr("It stands well there, and no pawn can chase it away.");
    case takesSeventhRank: return Words::tr("On that row it hunts pawns and troubles the king.");
    case huntsKing: return Words::tr("More checks follow, and the king stays in danger.");
    case givesUpCastling: return Words::tr("Now it can never castle.");
    case sidelinesPiece: return Words::tr("It has been driven back, and has little to do there.");
    case exposesKing:
        return phrase(Words::tr("That tears open the pawns in front of {the %1}."),
                      {PlacedPiece{PieceType::king, idea.squares.first()}}, {naming.yours, idea.squares});
    case weakensPawns:
        return phrase(Words::tr("That leaves two weak pawns on %1, which no other pawn can protect."),
                      {idea.squares});
    default: return describeIdea(idea, naming);
    }
}

/// Puts a line into words. The side that starts it strikes the blows, and the other side defends.
class Teller {
public:
    Teller(const Tactic& tactic, const Story& story, std::optional<Color> learner)
        : tactic_(tactic), story_(story), line_(story.line), learner_(learner) {}

    [[nodiscard]] Explanation inSteps(Mark::Tone tone, const QString& ending) const {
        // The story ends with the winner's last capture, or with the mate.
        std::size_t last = (size() - 1) & ~std::size_t{1};
        while (last > 0 && !mates() && pointsTakenBy(before(last), move(last)) == 0) {
            last -= 2;
        }
        const bool isFar = last > (mates() ? 6U : 8U);
        const auto gist = gistOf(tactic_);
        const QString close =
            joined({isFar ? QString() : aftermath(last),
                    gist ? describeGist(*gist, before(0).board(), learner_) : QString(), ending});
        if (last == 0) {
            const auto finding = findingAt(tactic_, 0);
            return {{},
                    joined({blow(0), close}),
                    finding ? explainFinding(line_, *finding, tone).marks
                            : Marks().addArrows(move(0).from(), move(0).to(), tone)};
        }
        Explanation told;
        const auto addStep = [&](std::size_t ply, const QString& words) {
            told.steps << words;
            told.marks.add({Mark::Shape::arrow, ply % 2 == 0 ? tone : Mark::Tone::own, move(ply).from(),
                            move(ply).to(), static_cast<int>(told.steps.size())});
        };
        addStep(0, blow(0));
        if (last == 2) {
            addStep(1, defence(1));
            addStep(2, blow(2));
        } else {
            addStep(2, moves(1, 3));
            addStep(last == 4 ? last : 4, isFar ? farEnd(last) : moves(3, last + 1));
        }
        told.steps.back() = joined({told.steps.back(), close});
        return told;
    }

    [[nodiscard]] QString asParagraph(const QString& opening) const {
        // What a trade achieves is said once it is complete.
        if (size() == 2 && takesBack(1) && !opening.isEmpty()) {
            return joined({opening, defence(1), pointOf(0)});
        }
        return joined({opening.isEmpty() ? blow(0) : joined({opening, describePrey(), pointOf(0)}),
                       moves(1, size()), temptation(size())});
    }

private:
    [[nodiscard]] std::size_t size() const { return line_.moves().size(); }
    [[nodiscard]] Move move(std::size_t ply) const { return line_.moves()[ply]; }
    [[nodiscard]] const Position& before(std::size_t ply) const { return line_.positions()[ply]; }
    [[nodiscard]] bool mates() const { return tactic_.outcome.end == LineOutcome::End::mates; }
    [[nodiscard]] bool takesBack(std::size_t ply) const { return capturesBackAt(line_, ply); }
    [[nodiscard]] QString say(const QString& sentence, std::size_t ply) const {
        return aboutMove(sentence, before(ply), move(ply), learner_);
    }

    [[nodiscard]] QString moves(std::size_t from, std::size_t to) const {
        QStringList words;
        for (std::size_t ply = from; ply < to; ++ply) {
            const std::size_t lull = std::min(endOfLull(ply), to);
            if (lull >= ply + 3 && !story_.temptations.contains(lull)) {
                words << Words::tr("A few quiet moves follow.");
                ply = lull - 1;
            } else {
                words << (ply % 2 == 0 ? blow(ply) : defence(ply));
            }
        }
        return joined(words);
    }

    /// Where the moves end, from that one on, that neither do nor threaten anything.
    [[nodiscard]] std::size_t endOfLull(std::size_t ply) const {
        while (ply + 1 < size() && !story_.points.contains(ply) && !story_.temptations.contains(ply) &&
               !before(ply).inCheck() && !findingAt(tactic_, ply) &&
               (ply % 2 == 0 ? !isForcing(before(ply), move(ply))
                             : !before(ply).capturedBy(move(ply)) && !before(ply + 1).inCheck())) {
            ++ply;
        }
        return ply;
    }

    /// What is true at several moves of a line is said at the first.
    [[nodiscard]] QString once(const QString& sentence) const {
        const bool isNew = !said_.contains(sentence);
        said_ << sentence;
        return isNew ? sentence : QString();
    }

    /// What the first move captures, for where it is named only by its square.
    [[nodiscard]] QString describePrey() const {
        if (!before(0).capturedBy(move(0))) {
            return {};
        }
        const bool isLoose = before(1).board().attackers(move(0).to(), before(1).sideToMove()).empty();
        return isLoose && story_.force == Story::Force::gain && size() == 1
                   ? say(Words::tr("Nothing protects {the %3}."), 0)
                   : QString();
    }

    /// The middle of a long line is left to "Show me".
    [[nodiscard]] QString farEnd(std::size_t last) const {
        const QString start = moves(3, 5);
        const PieceType mover =
            move(last).promotion().value_or(before(last).board().typeOn(move(last).from()));
        if (mates()) {
            return joined(
                {start, phrase(Words::tr("No defence helps, and in the end {the %1} gives checkmate on %2."),
                               {mover, move(last).to()})});
        }
        if (tactic_.outcome.promoted) {
            return joined({start, Words::tr("The struggle goes on, and in the end a pawn gets through.")});
        }
        const std::size_t biggest = plyOfPrize(tactic_.outcome).value_or(0);
        const std::size_t prize = biggest > 4 ? biggest : last;
        return joined(
            {start, aboutMove(Words::tr("The struggle goes on, and in the end {the %1} captures {the %3}."),
                              before(prize), move(prize), learner_)});
    }

    /// What the loser captures after the last blow, since the total counts it, or else why it does not.
    [[nodiscard]] QString aftermath(std::size_t last) const {
        std::size_t end = size();
        while (end > last + 1 && !before(end - 1).capturedBy(move(end - 1))) {
            --end;
        }
        return end == last + 1 ? temptation(end) : moves(last + 1, end);
    }

    [[nodiscard]] QString temptation(std::size_t ply) const {
        const auto found = story_.temptations.find(ply);
        if (found == story_.temptations.end()) {
            return {};
        }
        const auto [result, reason] = describeTemptation(before(ply), found->second, learner_);
        return joined({result, once(reason)});
    }

    [[nodiscard]] QString idea(std::size_t ply) const {
        const auto found = story_.points.find(ply);
        return found == story_.points.end() ? QString()
                                            : describePoint(found->second, before(ply + 1), learner_);
    }

    [[nodiscard]] QString blow(std::size_t ply) const {
        if (const auto finding = findingAt(tactic_, ply)) {
            return joined({describeAction(before(ply), move(ply), learner_),
                           once(describeEffect(before(ply), move(ply), finding->motif, learner_))});
        }
        const bool isRoutine = takesBack(ply) && !move(ply).promotion() && !before(ply + 1).inCheck();
        return joined({isRoutine ? say(Words::tr("{The %1} captures back."), ply)
                                 : describeAction(before(ply), move(ply), learner_),
                       pointOf(ply)});
    }

    [[nodiscard]] bool hasPoint(std::size_t ply, Idea::Kind kind) const {
        return story_.points.contains(ply) && story_.points.at(ply).kind == kind;
    }

    /// What a blow threatens, or else what it achieves.
    [[nodiscard]] QString pointOf(std::size_t ply) const {
        const bool goesOn = ply + 2 < size();
        const bool isSketch = !tactic_.outcome.wins();
        QString threats;
        if (mates()) {
            threats = goesOn ? describeMateThreat(before(ply + 1)) : QString();
        } else if ((goesOn || isSketch) && !takesBack(ply + 1)) {
            const bool isCapturedNext = goesOn && !isSketch && move(ply + 2).to() != move(ply + 1).to();
            threats = describeThreats(before(ply), move(ply),
                                      isCapturedNext ? move(ply + 2).to() : Bitboard(), learner_);
        }
        if (threats.isEmpty() && !takesBack(ply) && !mates() && !isSketch) {
            threats = describeCount(before(ply), move(ply));
        }
        const bool addsIdea = threats.isEmpty() || (isSketch ? !hasPoint(ply, Idea::Kind::threatens) &&
                                                                   !hasPoint(ply, Idea::Kind::challengesPawn)
                                                             : hasPoint(ply, Idea::Kind::threatensKing));
        const bool isEnPassant =
            before(ply).capturedBy(move(ply)) && move(ply).captureSquare() != move(ply).to();
        return joined({isEnPassant ? Words::tr("That is en passant.") : QString(), once(threats),
                       addsIdea ? once(idea(ply)) : QString(), once(whyStuck(ply))});
    }

    /// Why the piece that falls to the next blow stays where it is, if it has nowhere to go.
    [[nodiscard]] QString whyStuck(std::size_t ply) const {
        if (ply + 2 >= size() || mates() || before(ply + 1).inCheck() || takesBack(ply + 1)) {
            return {};
        }
        const Position& position = before(ply + 1);
        const Square fallsOn = move(ply + 2).to();
        const Square victim = fallsOn == move(ply + 1).to() ? move(ply + 1).from() : fallsOn;
        const Board& board = position.board();
        if (!(hangingPieces(position, position.sideToMove()) & ~board.pieces(PieceType::pawn))
                 .contains(victim)) {
            return {};
        }
        std::optional<Square> behind;
        for (const Move flight : legalMoves(position, victim)) {
            if (exchangeReaches(position, flight, 0)) {
                behind = exposedBy(position, flight);
                if (!behind) {
                    return {};
                }
            }
        }
        if (behind) {
            // A pin by the piece that has just moved has been told with its move.
            return between(move(ply).to(), *behind).contains(victim)
                       ? QString()
                       : phrase(Words::tr("{The %1} is pinned: if it steps aside, {the %2} can be captured."),
                                {placedOn(board, victim), placedOn(board, *behind)},
                                namingFor(board, learner_));
        }
        return phrase(
            pinnerOf(board, victim)
                ? Words::tr("{The %1} is pinned: it cannot step aside, because its king is behind it.")
                : Words::tr("{The %1} has no safe square to go to."),
            {placedOn(board, victim)}, namingFor(board, learner_));
    }

    [[nodiscard]] QString defence(std::size_t ply) const {
        return joined({temptation(ply), defendingMove(ply), idea(ply)});
    }

    /// It is told as certain only if there is no other.
    [[nodiscard]] QString defendingMove(std::size_t ply) const {
        const Position& position = before(ply);
        const bool captures = position.capturedBy(move(ply)).has_value();
        if (move(ply).promotion()) {
            return describeAction(position, move(ply), learner_);
        }
        if (move(ply).castling()) {
            return say(Words::tr("Suppose {the %1} castles."), ply);
        }
        if (countLegalMoves(position) == 1) {
            return say(captures ? Words::tr("{The %1} has to capture on %2.")
                                : Words::tr("{The %1} has to go to %2."),
                       ply);
        }
        if (takesBack(ply) && !story_.temptations.contains(ply)) {
            return say(Words::tr("{The %1} captures back."), ply);
        }
        if (exchangeValue(position, move(ply)) <= -2 && ply + 1 < size() &&
            move(ply + 1).to() == move(ply).to() && !mates()) {
            return say(captures ? Words::tr("Suppose {the %1} is given up for {the %3}.")
                                : Words::tr("Suppose {the %1} is given up on %2, to stop something worse."),
                       ply);
        }
        if (before(ply + 1).inCheck()) {
            return say(captures ? Words::tr("Suppose {the %1} captures {the %3} with check.")
                                : Words::tr("Suppose {the %1} goes to %2 with check."),
                       ply);
        }
        if (captures) {
            return say(Words::tr("Suppose {the %1} captures {the %3}."), ply);
        }
        if (threatenedMate(position) && !mateInOne(before(ply + 1))) {
            return say(Words::tr("Suppose {the %1} goes to %2 to stop the mate."), ply);
        }
        if (position.inCheck() && position.board().typeOn(move(ply).from()) != PieceType::king) {
            return say(Words::tr("Suppose {the %1} blocks the check on %2."), ply);
        }
        const bool isHopeless = mates() && ply + 2 == size() && threatenedMate(position);
        return joined({isHopeless ? Words::tr("No move stops it.") : QString(),
                       say(Words::tr("Suppose {the %1} goes to %2."), ply)});
    }

    const Tactic& tactic_;
    const Story& story_;
    const History& line_;
    std::optional<Color> learner_;
    mutable QStringList said_;
};

} // namespace

Explanation tellCombination(const Tactic& tactic, Mark::Tone tone, const QString& ending,
                            std::optional<Color> learner, const std::optional<Story>& story) {
    return Teller(tactic, story.value_or(Story{tactic.outcome.line}), learner).inSteps(tone, ending);
}

QString tellSketch(const Story& story, Color learner, const QString& opening) {
    return Teller(Tactic{{story.line}}, story, learner).asParagraph(opening);
}

std::optional<Finding> findingAt(const Tactic& tactic, std::size_t ply) {
    const auto main = tactic.mainFinding();
    if (!main || main->ply != ply) {
        return std::nullopt;
    }
    // When the move itself captures most of the gain, what happens to a defender is beside the point.
    const auto captured = tactic.outcome.line.positions()[ply].capturedBy(tactic.outcome.line.moves()[ply]);
    const bool aboutDefender =
        std::holds_alternative<Deflection>(main->motif) || std::holds_alternative<Attraction>(main->motif);
    return aboutDefender && captured && pointsOf(*captured) > tactic.outcome.points ? std::nullopt : main;
}

} // namespace classmate
