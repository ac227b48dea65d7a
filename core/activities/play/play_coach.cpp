#include "core/activities/play/play_coach.h"

#include "core/coach/questions.h"
#include "core/wording/comments.h"

namespace classmate {

PlayCoach::PlayCoach(PlayActivity& play, const Settings& settings, const Environment& environment)
    : play_(play), settings_(settings), questions_(play),
      learner_(Learner::rated(play.game().learner().strength())),
      coaches_{{Coach(learner_), Coach(learner_)}}, delayAfterOpening_(environment.pauses ? 200 : 0) {
    connect(&questions_, &CoachQuestions::changed, this, &PlayCoach::changed);
    connect(&play_.game(), &PlayedGame::started, this, [this] {
        learner_ = Learner::rated(play_.game().learner().strength());
        coaches_ = {{Coach(learner_), Coach(learner_)}};
        // It names a move of the last game, and the page may ask for it before `advanced` comes.
        comment_.reset();
    });
    connect(&play_.game(), &PlayedGame::advanced, this, &PlayCoach::follow);
    connect(&play_, &PlayActivity::changed, this, [this] {
        if (owesWarning_ && play_.phase() != PlayActivity::Phase::suspended) {
            think(delayAfterOpening_);
        }
    });
    const auto choices = [this] {
        const Preferences& all = settings_.get();
        return std::tuple(all.coach, all.coachesTwoPeople, all.blunderPause);
    };
    connect(&settings_, &Settings::changed, this, [this, choices, known = choices()]() mutable {
        if (std::exchange(known, choices()) != choices()) {
            play_.playOn();
            follow(false);
        }
    });
}

CoachMode PlayCoach::mode() const {
    const bool speaks = play_.record().setup().learner() || settings_.get().coachesTwoPeople;
    return speaks ? settings_.get().coach : CoachMode::quiet;
}

bool PlayCoach::pausesAtBlunders() const {
    constexpr int highestLowLevel = 4;
    const PlayRecord& record = play_.record();
    const Player& opponent = record.setup().players[record.sideToMove()];
    if (!opponent || record.outcome()) {
        return false;
    }
    const BlunderPause when = settings_.get().blunderPause;
    const bool isLow = opponent->kind() == OpponentSpec::Kind::level && opponent->number() <= highestLowLevel;
    return when == BlunderPause::always || (when == BlunderPause::lowLevels && isLow);
}

const Tactic* PlayCoach::threat() const {
    // The page hears of a move before the coach does.
    const bool fits = threat_ && play_.isPersonsTurn() &&
                      threat_->outcome.line.start().board() == play_.record().history().current().board();
    return fits ? &*threat_ : nullptr;
}

void PlayCoach::follow(bool byMove) {
    const PlayRecord& record = play_.record();
    const bool byPerson = byMove && record.setup().isPerson(opposite(record.sideToMove()));
    if (byPerson || !byMove) {
        comment_.reset();
        uncommented_ =
            byPerson && mode() != CoachMode::quiet ? std::optional(record.present()) : std::nullopt;
    }
    threat_.reset();
    think({});
    if (uncommented_ && pausesAtBlunders()) {
        play_.awaitVerdict();
    }
    emit changed();
}

void PlayCoach::think(std::chrono::milliseconds delay) {
    const PlayRecord& record = play_.record();
    const auto node = uncommented_;
    const bool hasMoves = record.game().next(NodeId::start).has_value();
    const bool warns = mode() == CoachMode::everyMove && play_.isPersonsTurn() && hasMoves;
    const History moved = record.game().historyAt(node.value_or(NodeId::start));
    // An engine takes time and memory, which a start on another page should not pay for.
    owesWarning_ = warns && !node && play_.phase() == PlayActivity::Phase::suspended;
    thinking_ = node || (warns && !owesWarning_);
    if (!thinking_) {
        worker_.cancel();
        return;
    }
    // The job works on copies of the coaches, so that a stopped one leaves no trace in their memory.
    worker_.start([this, delay, node, warns, moved, now = record.history(),
                   coaches = coaches_](const Worker::Job& job) mutable {
        job.wait(delay);
        if (!engine_) {
            engine_.emplace(coachEngine);
        }
        const Searches searches(*engine_, Coach::nodes, job.stop());
        if (node) {
            History before = moved;
            before.takeBack();
            const Assessment move = assess(searches, before, *moved.lastMove());
            const auto comment = coaches[before.current().sideToMove()].comment(move, moved.moves().size());
            job.reply([this, node, move, comment, coaches] {
                coaches_ = coaches;
                giveVerdict(move);
                note(*node, move, comment);
            });
        }
        const auto threat = warns ? coaches[now.current().sideToMove()].warning(searches, now) : std::nullopt;
        job.reply([this, threat, coaches] {
            coaches_ = coaches;
            threat_ = threat;
            thinking_ = false;
            emit changed();
        });
    });
}

void PlayCoach::giveVerdict(const Assessment& move) {
    if (!play_.awaitsVerdict()) {
        return;
    }
    if (!deservesPause(move, learner_)) {
        play_.playOn();
        return;
    }
    blunder_ = move;
    play_.askIfSure();
    play_.game().annotate(play_.record().present(), Words::tr("The coach asked “Are you sure?”"),
                          glyphOf(move.grade));
}

void PlayCoach::note(NodeId node, const Assessment& move, std::optional<Comment> comment) {
    uncommented_.reset();
    const auto first =
        play_.record().setup().learner() ? firsts_.firstIn(move, play_.game().learner()) : std::nullopt;
    if (first) {
        comment = commentOn(move, learner_.rating);
    } else if (!comment || (mode() == CoachMode::mistakes && comment->kind != Comment::Kind::fault)) {
        return;
    }
    comment_ = {node, *comment, first};
    emit changed();
    // A note on every sound move would bury the few that matter.
    if (comment->kind != Comment::Kind::followsIdea) {
        play_.game().annotate(node, explainComment(*comment).text(), glyphOf(comment->assessment.grade));
    }
}

} // namespace classmate
