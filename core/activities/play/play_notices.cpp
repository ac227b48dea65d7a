#include "core/activities/play/play_notices.h"

#include "core/activities/play/play_activity.h"
#include "core/players/player_words.h"
#include "core/wording/endings.h"
#include "core/wording/events.h"

namespace classmate {
namespace {

using Kind = Notice::Kind;

QString describeMoveTo(const Game& game, NodeId node) {
    const auto parent = game.parent(node);
    return parent ? describeMove(game.position(*parent), game.move(node))
                  : Words::tr("This is where the game began.");
}

Notice::Offer keepPlaying(PlayActivity& play) {
    return {"decline", Words::tr("Keep playing"), [&play] { play.dismiss(); }};
}

Notice::Offer letComputerPlayOn(PlayActivity& play) {
    return {"goOn", Words::tr("Let the computer play on"), [&play] { play.setPaused(false); }};
}

Notice lookingBackNotice(PlayActivity& play) {
    const NodeId node = play.viewed();
    const bool takenBack = play.record().game().pathTo(node).size() > play.record().history().moves().size();
    return {
        .kind = Kind::coach,
        .explanation = {takenBack ? Words::tr("This move was taken back")
                                  : Words::tr("You are looking at an earlier position"),
                        describeMoveTo(play.record().game(), node)},
        .offers = {{"return", Words::tr("Back to the game"), [&play] { play.view(play.record().present()); }},
                   {"playFromHere", Words::tr("Play on from here"), [&play, node] { play.goTo(node); }}}};
}

/// Why the king is trapped is worth seeing, but not in the colour of a warning.
Marks inNeutralTone(const Marks& marks) {
    Marks toned;
    for (Mark mark : marks) {
        mark.tone = Mark::Tone::own;
        toned.add(mark);
    }
    return toned;
}

/// A winner needs no crosses: only the arrows that reach the king.
Marks checksAmong(const Marks& marks, Square king) {
    Marks checks;
    for (Mark mark : marks) {
        if (mark.shape == Mark::Shape::arrow && mark.to == king) {
            mark.tone = Mark::Tone::help;
            checks.add(mark);
        }
    }
    return checks;
}

/// The end of a game against the computer, as the learner has met it.
Notice learnersEnding(const PlayRecord& record, Color learner) {
    const Explanation ending = explainOutcome(record.history().current(), *record.outcome());
    if (record.outcome()->result == winFor(learner)) {
        const Square king = record.history().current().board().king(opposite(learner));
        return {Kind::celebration, {Words::tr("You won!"), ending.text(), checksAmong(ending.marks, king)}};
    }
    const Marks marks = inNeutralTone(ending.marks);
    if (record.outcome()->result == Result::draw) {
        return {Kind::gameOver,
                {ending.title, ending.sentence + ' ' + Words::tr("You each get half a point."), marks}};
    }
    const OpponentSpec& opponent = *record.setup().players[opposite(learner)];
    const bool isLevel = opponent.kind() == OpponentSpec::Kind::level;
    //: %1 is an opponent's name, such as "Rabbit".
    return {Kind::gameOver,
            {Words::tr("%1 won this time").arg(isLevel ? opponentName(opponent.number()) : nameOf(opponent)),
             ending.text() + ' ' + Words::tr("Every player loses games, and learns from them."), marks}};
}

/// The next level after a win, and an easier one after a run of losses.
void offerAnotherLevel(PlayActivity& play, Notice& notice) {
    GameSetup setup = play.record().setup();
    Player& opponent = setup.players[opposite(*setup.learner())];
    if (opponent->kind() != OpponentSpec::Kind::level) {
        return;
    }
    const int level = opponent->number();
    const auto suggested = play.game().suggestedLevel();
    const int next = notice.kind == Kind::celebration ? level + 1 : suggested.value_or(level);
    if (next == level || next > highestLevel) {
        return;
    }
    if (suggested == next) {
        notice.aside = explainSuggestedLevel(level, next);
    }
    opponent = OpponentSpec::level(next);
    //: %1 is such as "Frog (level 4)".
    notice.offers.push_back({"changeLevel", Words::tr("Next: %1").arg(nameOf(*opponent)),
                             [&play, setup] { play.game().startAndRemember(setup); }});
}

Notice gameOverNotice(PlayActivity& play) {
    const PlayRecord& record = play.record();
    const auto learner = record.setup().learner();
    Notice notice =
        learner ? learnersEnding(record, *learner)
                : Notice{Kind::gameOver, explainOutcome(record.history().current(), *record.outcome())};
    if (learner) {
        offerAnotherLevel(play, notice);
    }
    notice.offers.push_back({"playAgain", Words::tr("Play again"), [&play] { play.game().restart(); }});
    notice.offers.front().isMain = true;
    if (play.game().document()) {
        notice.offers.push_back({"review", Words::tr("Review"), [&play] { emit play.reviewWanted(); }});
    }
    return notice;
}

Notice engineLoadingNotice(PlayActivity& play) {
    const PlayRecord& record = play.record();
    return {
        .kind = Kind::coach,
        .explanation = {Words::tr("%1 is loading").arg(nameOf(*record.setup().players[record.sideToMove()])),
                        Words::tr("Some engines need a few minutes. The game waits until it is ready.")},
        .offers = {{"stopLoading", Words::tr("Stop waiting"), [&play] { play.stopLoadingEngine(); }}}};
}

Explanation welcome(const PlayActivity& play) {
    const GameSetup& setup = play.record().setup();
    if (!play.isPersonsTurn()) {
        return {Words::tr("The computer begins"), whatToExpect(*setup.players[play.record().sideToMove()])};
    }
    const Color toMove = play.record().sideToMove();
    return {
        setup.learner() ? forColor(toMove, Words::tr("You play White"), Words::tr("You play Black"))
                        : forColor(toMove, Words::tr("White begins"), Words::tr("Black begins")),
        Words::tr("Click a piece, then the square where it should go. You can also drag it, or type a move "
                  "such as e4.")};
}

QString describeSparring(const PlayActivity& play) {
    if (const SharedRepertoire repertoire = play.followedRepertoire()) {
        return repertoire->isEmpty()
                   ? Words::tr("You have no repertoire for this colour yet, so the computer keeps to a "
                               "ready-made one.")
                   : Words::tr("The computer keeps to your repertoire for as long as it can.");
    }
    return play.record().givenPlies() > 0 ? Words::tr("The opening’s moves are on the board already.")
                                          : QString();
}

QString turnTitle(const PlayActivity& play) {
    // After Undo the computer's move is no news, and the colour says whose turn it is.
    if (play.record().setup().learner() && !play.record().redoTarget()) {
        return play.isPersonsTurn() ? Words::tr("The computer has moved") : Words::tr("You have moved");
    }
    return forColor(play.record().sideToMove(), Words::tr("White to move"), Words::tr("Black to move"));
}

/// The computer replies sooner than a beginner reads, so a special move of theirs stays on the card.
QString specialMoveBeforeReply(const PlayActivity& play) {
    const auto moves = play.record().history().moves();
    const auto special =
        play.record().setup().learner() && play.lastChoice() && moves.size() >= play.record().givenPlies() + 2
            ? explainSpecialMove(moves[moves.size() - 2])
            : std::nullopt;
    return special ? special->text() : QString();
}

Notice lastMoveNotice(PlayActivity& play) {
    const PlayRecord& record = play.record();
    const Game& game = record.game();
    const auto parent = game.parent(record.present());
    if (!parent || (record.isBlank() && !record.redoTarget())) {
        return {Kind::coach, welcome(play), describeSparring(play)};
    }
    Notice notice{Kind::coach, {turnTitle(play), describeMoveTo(game, record.present())}};
    if (const auto event = explainEvent(game.position(*parent), game.move(record.present()))) {
        notice = {Kind::rule, *event};
    }
    const auto rule = play.lastChoice() ? play.lastChoice()->rule : std::nullopt;
    notice.aside = rule ? describe(*rule) : specialMoveBeforeReply(play);
    return notice;
}

void addDrawClaim(PlayActivity& play, Notice& notice) {
    const History& history = play.record().history();
    if (const auto claim = claimableOutcome(history)) {
        notice.aside = explainClaimableDraw(claim->ending).text();
    } else {
        const Move move = *moveThatAllowsClaim(history);
        History after = history;
        after.play(move);
        notice.aside =
            (statusOf(after) == Status::threefold
                 ? Words::tr("Moving from %1 to %2 brings the same position back a third time, so you may "
                             "claim a draw with that move.")
                 : Words::tr("Moving from %1 to %2 completes 50 moves each with no capture and no pawn "
                             "move, so you may claim a draw with that move."))
                .arg(nameOf(move.from()), nameOf(move.to()));
    }
    notice.offers.push_back({"claim", Words::tr("Claim the draw"), [&play] { play.claimDraw(); }});
}

} // namespace

Notice currentNotice(PlayActivity& play) {
    if (play.interjection()) {
        return *play.interjection();
    }
    if (play.isLookingBack()) {
        return lookingBackNotice(play);
    }
    if (play.record().outcome()) {
        return gameOverNotice(play);
    }
    if (play.computer().isLoading()) {
        return engineLoadingNotice(play);
    }
    Notice notice = lastMoveNotice(play);
    if (play.game().hasSetGameAside() && notice.aside.isEmpty()) {
        notice.aside = Words::tr("The game that you left is kept in Games.");
    }
    if (play.canClaimDraw()) {
        addDrawClaim(play, notice);
    } else if (play.isPaused() && !play.isPersonsTurn()) {
        notice.offers.push_back(letComputerPlayOn(play));
    }
    return notice;
}

Notice computersTurnNotice(PlayActivity& play) {
    Notice notice{Kind::refusal,
                  {Words::tr("It is the computer’s turn"),
                   play.record().setup().isSelfPlay()
                       ? Words::tr("The computer plays both sides in this game.")
                       : Words::tr("You can move again as soon as it has moved.")}};
    if (play.isPaused()) {
        notice.offers.push_back(letComputerPlayOn(play));
    }
    return notice;
}

Notice resignQuestion(PlayActivity& play) {
    const Color loser = play.record().setup().learner().value_or(play.record().sideToMove());
    const bool draws = resignationOutcome(play.record().history().current(), loser).result == Result::draw;
    return {.kind = Kind::question,
            .explanation =
                {Words::tr("Give up this game?"),
                 draws
                     ? Words::tr("The other side could never give checkmate, so the game ends now as a draw.")
                     : forColor(loser, Words::tr("If White resigns, the game ends now and Black wins."),
                                Words::tr("If Black resigns, the game ends now and White wins."))},
            .offers = {{"accept", Words::tr("Yes, resign"), [&play, loser] { play.resign(loser); }},
                       keepPlaying(play)}};
}

Notice drawOfferNotice(PlayActivity& play) {
    const Color offering = play.record().sideToMove();
    return {
        .kind = Kind::question,
        .explanation = {forColor(offering, Words::tr("White offers a draw"),
                                 Words::tr("Black offers a draw")),
                        forColor(offering, Words::tr("If Black agrees, the game ends now with no winner."),
                                 Words::tr("If White agrees, the game ends now with no winner."))},
        .offers = {{"accept", Words::tr("Agree to the draw"), [&play] { play.agreeDraw(); }},
                   keepPlaying(play)}};
}

Notice drawDeclinedNotice() {
    return {
        Kind::coach,
        {Words::tr("No draw yet"), Words::tr("The computer would like to play on. It is still your move.")}};
}

Notice engineFailedNotice(PlayActivity& play, const OpponentFailure& failure) {
    const PlayRecord& record = play.record();
    const bool forgotten = failure.kind == OpponentFailure::Kind::cannotStart && failure.detail.empty();
    return {
        .kind = Kind::problem,
        .explanation = {Words::tr("%1 cannot move").arg(nameOf(*record.setup().players[record.sideToMove()])),
                        forgotten ? Words::tr("Settings has no engine with that name.") : describe(failure)},
        .aside = Words::tr("The game is kept as it is."),
        .offers = {{"retry", Words::tr("Try again"), [&play] { play.setPaused(false); }}}};
}

Notice unreadableGameNotice(const QString& cause) {
    return {Kind::problem,
            {Words::tr("Your last game cannot be read"), cause},
            Words::tr("Its file has been left as it is, and this is a new game.")};
}

} // namespace classmate
