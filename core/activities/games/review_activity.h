#pragma once

#include "core/activities/demonstration.h"
#include "core/activities/games/game_analysis.h"
#include "core/activities/games/game_correction.h"
#include "core/activities/games/game_editor.h"
#include "core/activities/games/retries.h"
#include "core/activities/games/reviewed_sides.h"
#include "core/activities/move_input.h"
#include "core/coach/learner.h"
#include "core/library/library.h"
#include "core/players/game_setup.h"
#include "core/progress/profiles.h"

#include <map>

namespace classmate {

/// The review of one game: the place that is on show, and what the coach found.
class ReviewActivity : public QObject {
    Q_OBJECT

public:
    /// A free analysis grows move by move, so the coach goes through the whole of it only when asked.
    enum class Purpose : std::uint8_t { review, freeAnalysis };

    ReviewActivity(OpenGames& games, const Profiles& profiles, Settings& settings,
                   const Environment& environment);

    /// In the background. The game opens at its start.
    void open(GameId id) { openAt(id, 0); }
    /// The same after so many half-moves of its main line.
    void openAt(GameId id, std::size_t plies);
    /// The same for the game that the learner's record knows by that key, at that move of its main line.
    /// It may be the game of a `visited` learner, and then nothing goes into anyone's record.
    void openOwn(const QString& key, std::size_t ply, const std::optional<Profile>& visited = {});
    /// A game that is open already.
    void show(const OpenGames::Document& document, Purpose purpose = Purpose::review);
    /// Opens a refused game at its bad move, so `error.partial` must be set. Nothing can be edited or is
    /// saved: whoever hears `corrected` stores the game and opens it.
    void correct(const ReadError& error);
    void close();
    /// From the place that is on show. An unfinished game goes on from its end as it was set up, and anything
    /// else makes a `proposal`.
    void askToPlayOn();
    /// Closes the game, and asks for it to be played on by these players.
    void playOn(const GameSetup& setup);

    void goTo(NodeId node) { editor_.goTo(node); }
    void back();
    void forward();
    void goToPly(std::size_t ply);
    void setSide(Color side);
    void setShowsFigures(bool shows);
    /// Whether it is on the Analyse page, where everyone sees the figures.
    void setAnalysing(bool isAnalysing);

    /// Ends the proposal, the demonstration, a refusal or the retry, whichever is uppermost. False if there
    /// was none.
    bool stepOut();
    void interject(Notice notice);

    [[nodiscard]] bool isOpen() const { return isOpen_; }
    [[nodiscard]] bool isFree() const { return isOpen_ && purpose_ == Purpose::freeAnalysis; }
    [[nodiscard]] bool isAnalysing() const { return isAnalysing_; }
    [[nodiscard]] MoveInput& input() { return input_; }
    [[nodiscard]] GameEditor& editor() { return editor_; }
    [[nodiscard]] GameAnalysis& analysis() { return analysis_; }
    [[nodiscard]] GameCorrection& correction() { return correction_; }
    [[nodiscard]] Retries& retries() { return retries_; }
    [[nodiscard]] Demonstration& demonstration() { return demonstration_; }
    [[nodiscard]] const Game& game() const { return editor_.game(); }
    [[nodiscard]] NodeId node() const { return editor_.node(); }
    /// The side that the coach speaks to.
    [[nodiscard]] Color side() const { return side_; }
    /// Whether that side's moves were the learner's own.
    [[nodiscard]] bool isOwn() const { return ownSide_ == side_ && !visited_; }
    /// Whose game it is, while their teacher looks at it.
    [[nodiscard]] const std::optional<Profile>& visited() const { return visited_; }
    /// The graph, the percentages and the scores, which a beginner has to ask for.
    [[nodiscard]] bool showsFigures() const { return isAnalysing_ || choseFigures_.value_or(!isBeginner_); }
    /// The game that could be played on from here, while the learner chooses its opponent.
    [[nodiscard]] const std::optional<GameSetup>& proposal() const { return proposal_; }
    /// The index of a move of the main line.
    [[nodiscard]] std::optional<std::size_t> plyOf(NodeId node) const;
    /// Null until it is known.
    [[nodiscard]] const Assessment* assessmentOf(NodeId node) const;
    [[nodiscard]] const std::vector<std::size_t>& keyMoments() const { return keyMoments_; }
    [[nodiscard]] std::optional<std::size_t> bestMoment() const { return bestMoment_; }
    /// The side's next mistake or key moment, after the place that is on show.
    [[nodiscard]] std::optional<std::size_t> nextMistake() const;
    [[nodiscard]] const std::optional<Retry>& retry() const { return retries_.current(); }
    [[nodiscard]] const std::optional<Notice>& interjection() const { return interjection_; }
    [[nodiscard]] bool takesMoves() const;

    /// These follow a demonstration or a new try too, which are no part of the game.
    [[nodiscard]] Position shownPosition() const;
    [[nodiscard]] std::optional<Move> shownMove() const;
    /// White's.
    [[nodiscard]] std::optional<Score> shownScore() const;

signals:
    void opened();
    void corrected(const classmate::Game& game);
    void failed(const QString& cause);
    void changed();
    void closed();
    /// After `closed`, if it was a visited learner's game.
    void visitEnded();
    void playWanted(const classmate::OpenGames::Document& document, classmate::NodeId node,
                    const classmate::GameSetup& setup);

private:
    void begin(const OpenGames::Document& document, Purpose purpose,
               const std::optional<Profile>& visited = {});
    void followSettings();
    void showBadMove();
    void arrive();
    void followMainLine();
    void turnAnalysisToGame();
    void assessVariation();
    void summarize();
    void announce();
    void makeWay();
    void play(Move move);
    [[nodiscard]] History lineToAnalyse() const;
    [[nodiscard]] Learner learner() const;

    OpenGames& games_;
    const Profiles& profiles_;
    const Settings& settings_;
    ReviewedSides sides_;
    GameEditor editor_;
    GameAnalysis analysis_;
    Retries retries_{editor_, analysis_};
    GameCorrection correction_;
    Demonstration demonstration_;
    Color side_ = Color::white;
    std::optional<Color> ownSide_;
    std::optional<Profile> visited_;
    bool isBeginner_ = false;
    std::optional<bool> choseFigures_;
    std::optional<GameSetup> proposal_;
    std::vector<NodeId> mainLine_;
    std::map<NodeId, std::size_t> plies_;
    /// Of the moves that have been on show, and that the analysis of the game does not have.
    std::map<NodeId, Assessment> sideMoves_;
    std::vector<std::size_t> keyMoments_;
    std::optional<std::size_t> bestMoment_;
    std::optional<Notice> interjection_;
    Purpose purpose_ = Purpose::review;
    bool isOpen_ = false;
    bool isAnalysing_ = false;
    MoveInput input_{
        [this] { return takesMoves() ? std::optional(game().historyAt(node())) : std::nullopt; }};
    Worker loader_;
};

} // namespace classmate
