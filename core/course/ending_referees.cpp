#include "core/course/referee.h"
#include "core/course/rulings.h"
#include "core/course/table_play.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"
#include "core/text/move_names.h"

namespace classmate::course {

// An ending is played out. A move is turned down only on proof that the goal is out of reach after it, since
// a search often misjudges an ending.

namespace {

constexpr std::uint64_t replyNodes = 30'000;
/// More than the other side gets, so that following the hints reaches the goal.
constexpr std::uint64_t adviceNodes = 150'000;
constexpr std::size_t pliesShown = 12;

/// What a search must see before it counts a side as winning.
constexpr Score clearlyWon = Score::centipawns(300);

/// A repetition or the fiftieth move is not the fault of one move, so taking one back would not help.
Ruling ruleOnDraw(const History& end, const Explanation& reason, const std::vector<Move>& sequel) {
    return {isClaimable(statusOf(end)) ? Feedback::Kind::lost : Feedback::Kind::wrong, reason, sequel};
}

/// What follows the move, if it proves that the learner gets less than `wanted`. The score is the other
/// side's.
std::optional<Line> disproofOf(TableResult wanted, const History& after, const std::stop_token& stop) {
    const TableResult enough = wanted == TableResult::win ? TableResult::draw : TableResult::win;
    const auto forced = forcedWayTo(enough, after, stop);
    if (forced && !forced->empty()) {
        return Line{.moves = *forced};
    }
    if (!forced && tableResult(after.current(), stop)) {
        return std::nullopt;
    }
    const Line line = endingLine(after, replyNodes, stop);
    return forced || line.score.isMating() ? std::optional(line) : std::nullopt;
}

Ruling refutedBy(Line disproof, const QString& title, const QString& reason, const Position& after) {
    Ruling ruling = answered(title, reason, after, disproof.moves.front());
    disproof.moves.resize(std::min(pliesShown, disproof.moves.size()));
    ruling.sequel = std::move(disproof.moves);
    return ruling;
}

QString reasonIn(const Line& disproof, TableResult wanted, const Position& after) {
    if (disproof.score.isMating()) {
        return Words::tr("Now the other side can force checkmate in %n move(s).", nullptr,
                         *disproof.score.mateMoves());
    }
    if (wanted == TableResult::draw) {
        return Words::tr("Now the other side can force a win.");
    }
    return after.capturedBy(disproof.moves.front()) && after.board().occupied().count() == 3
               ? Words::tr("Your king is too far away to protect its helper.")
               : Words::tr("Now the other side can hold a draw, however you play.");
}

Ruling letGo(TableResult wanted, const Position& before, Move move, const Line& disproof) {
    const QString title =
        wanted == TableResult::win ? Words::tr("%1 let the win go") : Words::tr("%1 let the draw go");
    const Position after = before.after(move);
    return refutedBy(disproof, title.arg(nameOfMove(before, move)), reasonIn(disproof, wanted, after), after);
}

class EndingReferee : public Referee {
public:
    explicit EndingReferee(TableResult wanted) : wanted_(wanted) {}

    [[nodiscard]] std::optional<Move> advise(const Play& play, const Means& means) const override {
        return adviceFor(play.history, means.stop).moves.front();
    }

    /// Past the tables the author knows more than a search, which need only lean the same way.
    [[nodiscard]] std::optional<Ruling> uphold(const Play& play, Move move,
                                               const Means& means) const override {
        constexpr int leastDrop = 30;
        const History after = play.after(move);
        if (tableResult(after.current(), means.stop)) {
            return std::nullopt;
        }
        const Line best = endingLine(play.history, adviceNodes, means.stop);
        const Line reply = endingLine(after, adviceNodes, means.stop);
        if (best.moves.front() == move || best.score - -reply.score < leastDrop) {
            return std::nullopt;
        }
        return answered(Words::tr("There is a stronger move"), {}, after.current(), reply.moves.front());
    }

protected:
    /// The game must not be over after the move.
    [[nodiscard]] std::optional<Ruling> objectionTo(const Play& play, Move move,
                                                    const std::stop_token& stop) const {
        const auto disproof = disproofOf(wanted_, play.after(move), stop);
        if (!disproof) {
            return std::nullopt;
        }
        if (isInTables(play.now()) || tableResult(play.now(), stop) >= wanted_) {
            return letGo(wanted_, play.now(), move, *disproof);
        }
        // No one knows whether this move is to blame or an earlier one, so the words do not say.
        const QString title = (wanted_ == TableResult::win ? Words::tr("After %1 there is no win")
                                                           : Words::tr("After %1 there is no draw"))
                                  .arg(nameOfMove(play.now(), move));
        if (!play.moves().empty() && !hasHope(play.history, stop)) {
            return Ruling{
                Feedback::Kind::lost,
                {title, Words::tr("It may have slipped away some moves ago. Try again from the start.")}};
        }
        const Position after = play.now().after(move);
        return refutedBy(*disproof, title, reasonIn(*disproof, wanted_, after), after);
    }

private:
    [[nodiscard]] bool keepsGoal(History history, Move move, const std::stop_token& stop) const {
        history.play(move);
        if (const Status status = statusOf(history); status != Status::ongoing) {
            return status == Status::checkmate || wanted_ == TableResult::draw;
        }
        return !disproofOf(wanted_, history, stop);
    }

    /// A search may walk into what the tables refute some moves later, so its choice is tested.
    [[nodiscard]] Line adviceFor(const History& history, const std::stop_token& stop) const {
        constexpr int mostTries = 4;
        Line first = endingLine(history, adviceNodes, stop);
        const MoveList legal = legalMoves(history.current());
        std::vector<Move> untried(legal.begin(), legal.end());
        Line line = first;
        for (int tries = 1; !keepsGoal(history, line.moves.front(), stop); ++tries) {
            std::erase(untried, line.moves.front());
            if (tries == mostTries || untried.empty() || isInTables(history.current())) {
                return first;
            }
            line = endingLine(history, adviceNodes, stop, untried);
        }
        return line;
    }

    /// Whether taking the move back is of any use.
    [[nodiscard]] bool hasHope(const History& history, const std::stop_token& stop) const {
        const Line best = adviceFor(history, stop);
        return keepsGoal(history, best.moves.front(), stop) &&
               best.score > (wanted_ == TableResult::win ? Score() : -clearlyWon);
    }

    TableResult wanted_;
};

class FinishReferee final : public EndingReferee {
public:
    explicit FinishReferee(Finish goal) : EndingReferee(TableResult::win), goal_(goal) {}

    [[nodiscard]] Ruling rule(const Play& play, Move move, const Means& means) const override {
        const History after = play.after(move);
        if (const auto end = explainGameEnd(after)) {
            return isCheckmate(after.current()) ? solved(*end) : ruleOnDraw(after, *end, {});
        }
        if (const auto objection = objectionTo(play, move, means.stop)) {
            return *objection;
        }
        const Line answer = endingLine(after, replyNodes, means.stop);
        const Move reply = answer.moves.front();
        if (goal_.endsAtPromotion && hasPromoted(Play{after, play.lead}) && -answer.score >= clearlyWon) {
            const bool isKept = move.promotion() && reply.to() != move.to();
            return solved(
                {Words::tr("The pawn is through"), isKept ? Words::tr("With the new piece, you are winning.")
                                                          : Words::tr("Now you are winning.")});
        }
        const History replied = Play{after, play.lead}.after(reply);
        if (const auto end = explainGameEnd(replied)) {
            return ruleOnDraw(replied, *end, {reply});
        }
        return goesOn(reply, goal_.endsAtPromotion ? Explanation() : commentOn(play, move, means.stop));
    }

    [[nodiscard]] QString status(const Play& play, const std::stop_token& stop) const override {
        const auto score = tableScore(play.now(), stop);
        if (!score || !score->isMating()) {
            return {};
        }
        return goal_.endsAtPromotion ? Words::tr("You can force a win")
                                     : Words::tr("Mate in %1").arg(*score->mateMoves());
    }

    /// People are not tables: twice the perfect number of moves is still good play.
    [[nodiscard]] int starsForfeited(const Play& play, const std::stop_token& stop) const override {
        const auto perfect = tableScore(play.start(), stop);
        return perfect && static_cast<int>(play.moves().size()) > 2 * (perfect->matePlies().value_or(0) + 2)
                   ? 1
                   : 0;
    }

private:
    static bool hasPromoted(const Play& play) {
        for (std::size_t ply = 0; ply < play.moves().size(); ply += 2) {
            if (play.moves()[ply].promotion()) {
                return true;
            }
        }
        return false;
    }

    /// On a move that keeps the win.
    static Explanation commentOn(const Play& play, Move move, const std::stop_token& stop) {
        const auto moves = tableScoreOf(play.now(), move, stop).value_or(Score()).mateMoves();
        const auto fewest = tableScore(play.now(), stop).value_or(Score()).mateMoves();
        if (!moves || !fewest) {
            return {};
        }
        if (moves == fewest) {
            return {
                Words::tr("No move was quicker"),
                Words::tr("Now it is mate in %n move(s), against the best defence.", nullptr, *moves - 1)};
        }
        return {Words::tr("Still winning, but slower"),
                Words::tr("Now it is mate in %1. After %2 it would have been mate in %3.")
                    .arg(*moves - 1)
                    .arg(nameOfMove(play.now(), endingLine(play.history, replyNodes, stop).moves.front()))
                    .arg(*fewest - 1)};
    }

    Finish goal_;
};

class DrawReferee final : public EndingReferee {
public:
    explicit DrawReferee(Draw goal) : EndingReferee(TableResult::draw), goal_(goal) {}

    [[nodiscard]] Ruling rule(const Play& play, Move move, const Means& means) const override {
        const History after = play.after(move);
        if (const auto end = explainGameEnd(after)) {
            return solved(*end);
        }
        if (const auto objection = objectionTo(play, move, means.stop)) {
            return *objection;
        }
        return goesOn(endingLine(after, replyNodes, means.stop).moves.front());
    }

    [[nodiscard]] std::optional<Explanation> metByReply(const Play& play,
                                                        const std::stop_token& stop) const override {
        if (isCheckmate(play.now())) {
            return std::nullopt;
        }
        if (auto end = explainGameEnd(play.history); end || play.isScripted) {
            return end;
        }
        if (!isInTables(play.start()) && tableScore(play.now(), stop) >= Score()) {
            return Explanation{
                Words::tr("The draw is safe"),
                Words::tr("With the pieces that are left, the other side cannot force a win.")};
        }
        // Where a search sees a loss, play goes on for a while to show whether it is one.
        const int held = movesHeld(play);
        if (held >= 2 * goal_.moves ||
            (held >= goal_.moves && endingLine(play.history, replyNodes, stop).score > -clearlyWon)) {
            return Explanation{
                Words::tr("You held on"),
                Words::tr("The other side tried for %n move(s), and did not get through.", nullptr, held)};
        }
        return std::nullopt;
    }

    [[nodiscard]] QString status(const Play& play, const std::stop_token& /*stop*/) const override {
        const int left = goal_.moves - movesHeld(play);
        if (left <= 0 || play.moves().empty() || statusOf(play.history) != Status::ongoing) {
            return {};
        }
        return Words::tr("Hold on for %n more move(s)", nullptr, left);
    }

private:
    static int movesHeld(const Play& play) { return static_cast<int>(play.moves().size()) / 2; }

    Draw goal_;
};

} // namespace

std::optional<Ruling> resultLetGo(const Play& play, Move move, TableResult result,
                                  const std::stop_token& stop) {
    const History after = play.after(move);
    if (const auto end = explainGameEnd(after)) {
        return result == TableResult::win && !isCheckmate(after.current()) ? std::optional(wrong(*end))
                                                                           : std::nullopt;
    }
    const auto disproof = result == TableResult::loss ? std::nullopt : disproofOf(result, after, stop);
    return disproof ? std::optional(letGo(result, play.now(), move, *disproof)) : std::nullopt;
}

std::unique_ptr<Referee> refereeFor(Finish goal) {
    return std::make_unique<FinishReferee>(goal);
}

std::unique_ptr<Referee> refereeFor(Draw goal) {
    return std::make_unique<DrawReferee>(goal);
}

} // namespace classmate::course
