#pragma once

#include "core/activities/games/review_activity.h"

namespace classmate {

/// The learner's own board, for any moves from any position. It is saved from its first change on, and is
/// found again after another game has been on show, or after a restart.
class FreeAnalysis : public QObject {
    Q_OBJECT

public:
    FreeAnalysis(ReviewActivity& review, OpenGames& games, const Profiles& profiles, Settings& settings,
                 Environment environment);

    /// A new one, at the end of those moves. The one before stays among the games.
    void start(const History& moves);
    /// The learner's last one, or else a new one.
    void resume();
    /// Starts one from a position or a game, or says on the card why it cannot. False, with nothing done,
    /// for a text that is the library's business: several games, or one that can be corrected.
    bool paste(const QString& text);

private:
    void open(const OpenGames::Document& document, std::span<const Move> place);
    void refusePaste(const QString& cause);
    void followEditor();
    void rememberFile();
    [[nodiscard]] OpenGames::Document reopen(const QString& name) const;

    ReviewActivity& review_;
    OpenGames& games_;
    const Profiles& profiles_;
    Settings& settings_;
    Environment environment_;
    /// The last one of this run, with its learner and the moves to the place that was on show.
    OpenGames::Document document_;
    QString profile_;
    History place_;
};

} // namespace classmate
