#pragma once

#include "core/activities/demonstration.h"
#include "core/activities/move_input.h"
#include "core/activities/play/candidate_scores.h"
#include "core/activities/play/computer_player.h"
#include "core/activities/play/game_timer.h"
#include "core/activities/play/played_game.h"
#include "core/repertoire/repertoires.h"
#include "core/rules/random.h"

namespace classmate {

/// Takes turns in the game on the Play page. Its `Phase` follows from the game and from what the person has
/// asked for, and after every change `settle` brings the computer, the clock and the scores in line with it.
class PlayActivity : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t {
        personsTurn,
        /// The person's moves go to the coach and are not played. Nobody's time runs.
        trying,
        /// The person has moved, and the reply waits until the coach has looked at the move.
        awaitingVerdict,
        /// The coach has found a blunder. The reply and the clock wait until the person has decided.
        askingIfSure,
        computersTurn,
        /// It is the computer's turn, and it has been paused, or the person is looking back.
        computerWaits,
        /// The board is out of sight or shows a demonstration, so nobody's time runs.
        suspended,
        over,
    };

    PlayActivity(OpenGames& games, Repertoires& repertoires, Profiles& profiles, Settings& settings,
                 const Environment& environment);

    /// Asks the page to offer such a game, with the present opponent and clock. Nothing starts yet.
    void proposeSparring(Color side, const std::vector<Move>& opening);

    void undo();
    void redo();
    /// Takes the game back, or forward, to a node of its main line.
    void goTo(NodeId node);
    /// Shows an earlier position while the game goes on.
    void view(NodeId node);

    void resign(Color color);
    void offerDraw();
    void agreeDraw() { finish({Result::draw, Ending::agreement}); }
    void claimDraw();

    /// Holds the computer's move, and the scores.
    void setPaused(bool paused);
    /// Pauses if anything is running, and else resumes.
    void togglePause();
    /// Lets a paused computer make one move.
    void step();
    /// Gives up waiting for an outside engine, and pauses.
    void stopLoadingEngine();
    void setAway(bool away);

    /// The coach's part in a turn. Any change to the game ends it, and so does `playOn`.
    void awaitVerdict() { enter(Phase::awaitingVerdict); }
    void askIfSure();
    /// Only on the person's turn. With a move, the board shows that move as tried.
    void startTrying(std::optional<Move> move = std::nullopt);
    void playTriedMove() { play(*tried_); }
    void playOn() { enter(std::nullopt); }

    /// Stays on the card until it is dismissed or the position changes.
    void interject(Notice notice);
    void dismiss();

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] PlayedGame& game() { return game_; }
    [[nodiscard]] const PlayRecord& record() const { return game_.record(); }
    [[nodiscard]] MoveInput& input() { return input_; }
    [[nodiscard]] Demonstration& demonstration() { return demonstration_; }
    [[nodiscard]] const GameTimer& timer() const { return timer_; }
    [[nodiscard]] const ComputerPlayer& computer() const { return computer_; }
    [[nodiscard]] const CandidateScores& scores() const { return scores_; }

    /// The learner's, as it is now, if the computer is to keep to it. Else null.
    [[nodiscard]] SharedRepertoire followedRepertoire() const;

    [[nodiscard]] NodeId viewed() const { return viewed_.value_or(record().present()); }
    [[nodiscard]] bool isLookingBack() const { return viewed_.has_value(); }
    [[nodiscard]] bool isPersonsTurn() const;
    [[nodiscard]] bool isPaused() const { return drive_ != Drive::running; }
    [[nodiscard]] bool awaitsVerdict() const { return detour_ == Phase::awaitingVerdict; }
    [[nodiscard]] std::optional<Move> triedMove() const { return tried_; }
    [[nodiscard]] bool canClaimDraw() const;
    [[nodiscard]] const std::optional<Notice>& interjection() const { return interjection_; }
    /// What the computer chose, if the last move was its own and has just been played.
    [[nodiscard]] const std::optional<Choice>& lastChoice() const { return lastChoice_; }

signals:
    void changed();
    void tried(classmate::Move move);
    void reviewWanted();
    void proposed(const classmate::GameSetup& setup);

private:
    enum class Drive : std::uint8_t { running, paused, oneMove };

    void connectGame();
    void connectComputer();
    void play(Move move, const std::optional<Choice>& choice = std::nullopt);
    void playOrResign(const Choice& choice);
    void finish(Outcome outcome);
    void loseOnTime();
    void follow(bool byMove);
    void enter(std::optional<Phase> detour, std::optional<Move> tried = std::nullopt);
    [[nodiscard]] std::optional<History> openGame() const;
    bool refuseOutOfTurn();
    void settle();
    [[nodiscard]] ComputerPlayer::Request requestFor(Color color) const;

    Repertoires& repertoires_;
    const Settings& settings_;
    const Environment& environment_;
    PlayedGame game_;
    Random seeds_;
    std::uint64_t seed_ = 0;
    Drive drive_ = Drive::running;
    /// One of the coach's phases, which outlasts a demonstration or a visit to another page.
    std::optional<Phase> detour_;
    std::optional<Move> tried_;
    bool isAway_ = true;
    std::optional<NodeId> viewed_;
    std::optional<Notice> interjection_;
    std::optional<Choice> lastChoice_;

    MoveInput input_{[this] { return openGame(); },
                     [this](const auto& /*entry*/) { return refuseOutOfTurn(); }};
    Demonstration demonstration_;
    GameTimer timer_;
    ComputerPlayer computer_;
    CandidateScores scores_;
};

} // namespace classmate
