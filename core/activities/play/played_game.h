#pragma once

#include "core/activities/environment.h"
#include "core/activities/play/play_record.h"
#include "core/progress/profiles.h"
#include "core/settings/settings.h"
#include "core/storage/open_games.h"

namespace classmate {

/// Which game is on the Play page. Each change to it goes into its document, and its result into the
/// learner's record, before anyone hears of it.
class PlayedGame : public QObject {
    Q_OBJECT

public:
    PlayedGame(OpenGames& games, Profiles& profiles, Settings& settings, const Environment& environment);

    /// Takes up the current profile's unfinished game, or else sets up a new one. One that has been
    /// `recovered` from the spare folder is later than the one that the settings name.
    void resume(std::span<const OpenGames::Document> recovered = {});
    void start(const GameSetup& setup);
    /// Its players, clock and opening are the ones that later runs start with.
    void startAndRemember(const GameSetup& setup);
    void restart() { start(GameSetup(record_.setup())); }
    /// That game stays as it is, unless it is an unfinished one of this learner's and `node` is its end.
    void continueFrom(const OpenGames::Document& document, NodeId node, const GameSetup& setup);
    /// Saves the game as it is to stay. Moves that were taken back and never replaced are how it went.
    void leave();
    /// Starts afresh if that is its file, which is about to be deleted.
    void release(const QString& path);
    /// Writes it again if something else has changed or removed its file.
    void keep();

    void play(Move move, const Notes& notes);
    void finish(Outcome outcome);
    /// Takes the game back, or forward, to a node of its main line.
    void goTo(NodeId node);
    /// Adds to a move's comment.
    void annotate(NodeId node, const QString& text, std::optional<std::uint8_t> glyph = std::nullopt);

    [[nodiscard]] const PlayRecord& record() const { return record_; }
    /// Null until something has happened that is worth a file.
    [[nodiscard]] const OpenGames::Document& document() const { return document_; }
    [[nodiscard]] LearnerRecord learner() const { return profiles_.recordOf(profile_); }
    /// Whether this game has taken the place of an unfinished one, until a person moves.
    [[nodiscard]] bool hasSetGameAside() const { return hasSetGameAside_; }
    /// If this game has just ended a run of wins or losses.
    [[nodiscard]] std::optional<int> suggestedLevel() const;

signals:
    /// Another game is on the board. `advanced` follows.
    void started();
    /// The present has changed: by one new move, or in some other way.
    void advanced(bool byMove);
    void annotated();
    /// Its result has just gone into the learner's record, which happens once for a game.
    void counted();
    /// A game has been taken up where it was left.
    void resumed();
    /// The last game cannot be read, or is gone, so a new one has started. In whole sentences.
    void unreadable(const QString& cause);
    void missed(const QString& news);

private:
    void begin(PlayRecord record, const OpenGames::Document& document, bool setsGameAside = false);
    void beginAfresh() { begin(PlayRecord(settings_.get().setup, environment_.date()), nullptr); }
    /// Starts afresh if it is no game to go on with.
    void takeUp(const OpenGames::Document& document);
    [[nodiscard]] bool canGoOn(const GameDocument& document) const;
    void use(const OpenGames::Document& document);
    void rememberFile();
    void branchBefore(std::optional<Move> move);
    void save(const PlayRecord& record);
    void advance(bool byMove);

    OpenGames& games_;
    Profiles& profiles_;
    Settings& settings_;
    const Environment& environment_;
    QString profile_;
    PlayRecord record_;
    OpenGames::Document document_;
    /// A game counts once, however often its end is replayed.
    std::optional<Result> counted_;
    bool hasSetGameAside_ = false;
};

} // namespace classmate
