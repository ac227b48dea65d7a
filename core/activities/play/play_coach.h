#pragma once

#include "core/activities/play/coach_questions.h"
#include "core/activities/play/firsts.h"
#include "core/coach/coach.h"

namespace classmate {

/// Follows the game on the Play page, thinks about it in the background, and notes its comments in it.
/// The game waits for it only where it may ask "Are you sure?".
class PlayCoach : public QObject {
    Q_OBJECT

public:
    struct Commented {
        NodeId node;
        Comment comment;
        /// The tactic that the learner has played for the first time with this move.
        std::optional<Skill> first;
    };

    PlayCoach(PlayActivity& play, const Settings& settings, const Environment& environment);

    /// How much it says unasked in this game.
    [[nodiscard]] CoachMode mode() const;
    /// On the person's last move.
    [[nodiscard]] const std::optional<Commented>& comment() const { return comment_; }
    /// The move that it asks "Are you sure?" about, while the game is in that phase.
    [[nodiscard]] const Assessment& blunder() const { return *blunder_; }
    /// Against the person who is to move. Null if there is none.
    [[nodiscard]] const Tactic* threat() const;
    [[nodiscard]] bool isThinking() const { return thinking_ || questions_.isThinking(); }
    [[nodiscard]] bool owesComment() const { return uncommented_.has_value(); }
    [[nodiscard]] CoachQuestions& questions() { return questions_; }
    [[nodiscard]] PlayActivity& play() const { return play_; }

signals:
    void changed();

private:
    void follow(bool byMove);
    [[nodiscard]] bool pausesAtBlunders() const;
    void think(std::chrono::milliseconds delay);
    void note(NodeId node, const Assessment& move, std::optional<Comment> comment);
    void giveVerdict(const Assessment& move);

    PlayActivity& play_;
    const Settings& settings_;
    CoachQuestions questions_;
    Learner learner_;
    ByColor<Coach> coaches_;
    Firsts firsts_;
    /// The person's move that still wants a comment. The computer may reply before it has one.
    std::optional<NodeId> uncommented_;
    std::optional<Commented> comment_;
    std::optional<Assessment> blunder_;
    std::optional<Tactic> threat_;
    /// A search would compete with the opening of the page.
    std::chrono::milliseconds delayAfterOpening_;
    /// It waits until the game is on show.
    bool owesWarning_ = false;
    bool thinking_ = false;

    /// It belongs to the worker's thread.
    std::optional<Engine> engine_;
    Worker worker_;
};

} // namespace classmate
