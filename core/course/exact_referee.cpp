#include "core/coach/assessment.h"
#include "core/course/rulings.h"
#include "core/rules/status.h"
#include "core/wording/events.h"

namespace classmate::course {

namespace {

class ExactReferee final : public Referee {
public:
    explicit ExactReferee(const Exercise& exercise) : exercise_(exercise), lines_{exercise.solution} {
        for (const Exercise::Branch& line : exercise.accepted) {
            lines_.emplace_back(line.moves);
        }
    }

    [[nodiscard]] Ruling rule(const Play& play, Move move, const Means& means) const override {
        const Play next{play.after(move), play.lead};
        if (!isOnALine(next.moves())) {
            return turnDown(play, next, means);
        }
        if (const auto reply = moveAfter(next.moves())) {
            const QString words = wordsOn(next.moves());
            return goesOn(*reply,
                          words.isEmpty() ? Explanation() : Explanation{Words::tr("That is right"), words});
        }
        const Explanation plain{Words::tr("That is right"), describeMove(play.now(), move)};
        return solved(inOwnWords(explainGameEnd(next.history).value_or(plain), next.moves()));
    }

    [[nodiscard]] std::optional<Move> advise(const Play& play, const Means& /*means*/) const override {
        return moveAfter(play.moves());
    }

    [[nodiscard]] std::optional<Explanation> metByReply(const Play& play,
                                                        const std::stop_token& /*stop*/) const override {
        if (moveAfter(play.moves())) {
            return std::nullopt;
        }
        const Explanation praise{Words::tr("You found the solution"),
                                 wordsOn(play.moves().first(play.moves().size() - 1))};
        return inOwnWords(praise, play.moves());
    }

private:
    /// Only the engine can tell whether the move is bad, or just not the author's.
    [[nodiscard]] Ruling turnDown(const Play& play, const Play& next, const Means& means) const {
        const Explanation other{Words::tr("That is not the move we are looking for"),
                                Words::tr("Read the task again, and try another move.")};
        if (branchAt(exercise_.mistakes, next.moves())) {
            return wrong(other);
        }
        if (isCheckmate(next.now())) {
            return wrong({Words::tr("That is checkmate"),
                          Words::tr("It wins the game, but this exercise is looking for another move.")});
        }
        const Move move = next.moves().back();
        if (const auto wanted = moveAfter(play.moves());
            wanted && isCheckmate(play.now().after(*wanted)) && !explainGameEnd(next.history)) {
            return notCheckmate(next.now(), means.searches.bestLine(next.history).moves.front());
        }
        if (auto objection = objectionTo({Condition::Kind::sound}, play, move, means)) {
            return *objection;
        }
        return isGood(play, move, means)
                   ? wrong({Words::tr("That is not a bad move"),
                            Words::tr("But this exercise is looking for another one. Read the task again.")})
                   : wrong(other);
    }

    /// Once a game is decided, a move that gives a piece away hardly changes the chances. So the scores must
    /// be close too.
    static bool isGood(const Play& play, Move move, const Means& means) {
        constexpr int closeScore = 100;
        const Assessment judged = assess(means.searches, play.history, move);
        return !isFault(judged.grade) &&
               (judged.played.score.isMating() || judged.best.score - judged.played.score <= closeScore);
    }

    static bool startsWith(std::span<const Move> line, std::span<const Move> moves) {
        return std::ranges::mismatch(moves, line).in1 == moves.end();
    }

    [[nodiscard]] bool isOnALine(std::span<const Move> moves) const {
        return std::ranges::any_of(lines_, [moves](auto line) { return startsWith(line, moves); });
    }

    /// That of the first line which goes on from there.
    [[nodiscard]] std::optional<Move> moveAfter(std::span<const Move> moves) const {
        const auto line = std::ranges::find_if(
            lines_, [moves](auto each) { return each.size() > moves.size() && startsWith(each, moves); });
        return line == lines_.end() ? std::nullopt : std::optional((*line)[moves.size()]);
    }

    [[nodiscard]] QString wordsOn(std::span<const Move> moves) const {
        const auto note = std::ranges::find(exercise_.notes, moves.size() - 1, &Exercise::Note::ply);
        if (note != exercise_.notes.end() && startsWith(exercise_.solution, moves)) {
            return note->text;
        }
        const Exercise::Branch* line = branchAt(exercise_.accepted, moves);
        return line ? line->words : QString();
    }

    [[nodiscard]] Explanation inOwnWords(Explanation praise, std::span<const Move> moves) const {
        if (const QString words = wordsOn(moves); !words.isEmpty()) {
            praise.sentence = words;
        }
        return praise;
    }

    const Exercise& exercise_;
    /// The solution comes first.
    std::vector<std::span<const Move>> lines_;
};

} // namespace

std::unique_ptr<Referee> exactReferee(const Exercise& exercise) {
    return std::make_unique<ExactReferee>(exercise);
}

} // namespace classmate::course
