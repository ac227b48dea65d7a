#include "core/course/drills.h"
#include "core/course/kingless.h"
#include "core/course/referee.h"
#include "core/course/rulings.h"
#include "core/course/table_play.h"
#include "core/rules/legal_moves.h"
#include "core/text/move_names.h"

namespace classmate::course {
namespace {

/// For each search. Every ruling starts with an empty engine, so the same move always gets the same answer.
constexpr std::uint64_t refereeNodes = 20'000;
/// To turn down a right move is the worst that a lesson can do, so each such ruling gets a second look.
constexpr std::uint64_t appealNodes = 100'000;

std::unique_ptr<Referee> refereeOf(const Exercise& exercise) {
    if (isOneOf<Exact>(exercise.goal)) {
        return exactReferee(exercise);
    }
    return std::visit(
        [&exercise](const auto& goal) {
            if constexpr (requires { refereeFor(goal); }) {
                return refereeFor(goal);
            } else {
                return notationReferee(exercise);
            }
        },
        exercise.goal);
}

class MoveDrill final : public Drill {
public:
    MoveDrill(const Exercise& exercise, const History& history, const std::stop_token& stop)
        : exercise_(exercise), referee_(refereeOf(exercise)), play_{history, history.moves().size()} {
        takeStock(stop);
    }

    [[nodiscard]] std::unique_ptr<Drill> clone() const override { return std::make_unique<MoveDrill>(*this); }

    Feedback take(const Input& input) override {
        const auto* typed = std::get_if<Typed>(&input);
        if (!typed && isWriting()) {
            return {Feedback::Kind::unfit,
                    {Words::tr("Type the move this time"),
                     Words::tr("Write the move that the arrow shows, and press Enter.")}};
        }
        const auto move = moveIn(input, play_.history);
        if (!move) {
            return move.error();
        }
        if (isWriting() && *move == scriptedMove() && !isWellWritten(typed->text, *move)) {
            return {Feedback::Kind::wrong,
                    {Words::tr("The right move, but not how it is written"),
                     Words::tr("Players write it like this: %1").arg(nameOfMove(play_.now(), *move))}};
        }
        pending_ = *move;
        return {Feedback::Kind::pending};
    }

    Feedback judge(const std::stop_token& stop) override {
        const Move move = *std::exchange(pending_, std::nullopt);
        const Feedback feedback = carryOut(move, rulingOn(move, stop), stop);
        takeStock(stop);
        return feedback;
    }

    [[nodiscard]] std::optional<Input> advice(const std::stop_token& stop) const override {
        auto move = scriptedMove();
        if (!move && countLegalMoves(play_.now()) > 0) {
            Engine engine(coachEngine);
            move = referee_->advise(play_, {Searches(engine, refereeNodes, stop), stop});
        }
        if (!move) {
            return std::nullopt;
        }
        return isWriting() ? Input(Typed{nameOfMove(play_.now(), *move)}) : attemptOf(*move);
    }

    [[nodiscard]] View view() const override {
        if (pending_) {
            return viewOf(play_.after(*pending_));
        }
        Marks marks = play_.moves().empty() ? exercise_.marks : Marks();
        if (const auto move = scriptedMove(); move && isWriting()) {
            marks.addArrows(move->from(), move->to(), Mark::Tone::own);
        }
        return viewOf(play_.history, marks);
    }

    [[nodiscard]] const History* game() const override { return isWriting() ? nullptr : &play_.history; }

    [[nodiscard]] std::vector<Move> moves() const override {
        const MoveList legal = isWriting() ? MoveList() : legalMoves(play_.now());
        return {legal.begin(), legal.end()};
    }

    [[nodiscard]] std::vector<Move> played() const override {
        return {play_.moves().begin(), play_.moves().end()};
    }
    [[nodiscard]] QString status() const override { return status_; }
    [[nodiscard]] int starsForfeited() const override { return starsForfeited_; }

private:
    [[nodiscard]] Ruling rulingOn(Move move, const std::stop_token& stop) const {
        Engine engine(coachEngine);
        const Means means{Searches(engine, refereeNodes, stop), stop};
        const Ruling ruling = referee_->rule(play_, move, means);
        if (ruling.kind == Feedback::Kind::wrong) {
            engine = Engine(coachEngine);
            return referee_->rule(play_, move, {Searches(engine, appealNodes, stop), stop});
        }
        return ruling.kind == Feedback::Kind::goesOn && remarkOn(move)
                   ? referee_->uphold(play_, move, means).value_or(ruling)
                   : ruling;
    }

    Feedback carryOut(Move move, const Ruling& ruling, const std::stop_token& stop) {
        if (ruling.kind == Feedback::Kind::wrong) {
            return refute(move, ruling);
        }
        play_.history.play(move);
        if (ruling.kind == Feedback::Kind::solved) {
            return congratulate(ruling.explanation);
        }
        if (ruling.kind == Feedback::Kind::lost) {
            for (const Move reply : ruling.sequel) {
                play_.history.play(reply);
            }
            return {ruling.kind, ruling.explanation};
        }
        play_.history.play(scriptedMove().value_or(ruling.sequel.front()));
        play_.isScripted = scriptedMove().has_value();
        const auto met = referee_->metByReply(play_, stop);
        return met ? congratulate(*met) : Feedback{Feedback::Kind::goesOn, ruling.explanation};
    }

    /// The referee may have to wait for a table, which the window must not.
    void takeStock(const std::stop_token& stop) {
        status_ = referee_->status(play_, stop);
        starsForfeited_ = referee_->starsForfeited(play_, stop);
    }

    /// What the author says against that move, or null.
    [[nodiscard]] const Exercise::Branch* remarkOn(Move move) const {
        return branchAt(exercise_.mistakes, Play{play_.after(move), play_.lead}.moves());
    }

    [[nodiscard]] bool isWriting() const { return isOneOf<Write>(exercise_.goal); }

    /// The sign for check or mate may be left out, and castling may be written with zeros.
    [[nodiscard]] bool isWellWritten(const QString& text, Move move) const {
        const QString proper = nameOfMove(play_.now(), move);
        const QString typed = text.trimmed().replace('0', 'O');
        return typed == proper || typed == QString(proper).remove('+').remove('#');
    }

    /// The solution's next move, while it has been followed.
    [[nodiscard]] std::optional<Move> scriptedMove() const {
        const auto [played, next] = std::ranges::mismatch(play_.moves(), exercise_.solution);
        if (played != play_.moves().end() || next == exercise_.solution.end()) {
            return std::nullopt;
        }
        return *next;
    }

    [[nodiscard]] Feedback refute(Move move, Ruling ruling) const {
        if (const Exercise::Branch* remark = remarkOn(move)) {
            ruling.explanation.sentence = remark->words;
            ruling.explanation.steps.clear();
            ruling.explanation.afterword.clear();
            if (!remark->sequel.empty()) {
                ruling.explanation.marks = {};
                ruling.sequel = remark->sequel;
            }
        }
        return refutationOf(play_.history, move, ruling);
    }

    /// The author's words may not be true of another way to the goal.
    [[nodiscard]] Feedback congratulate(Explanation praise) const {
        const bool followed =
            std::ranges::mismatch(exercise_.solution, play_.moves()).in1 == exercise_.solution.end();
        if (!exercise_.praise.isEmpty() && followed) {
            praise.sentence = exercise_.praise;
        }
        return {Feedback::Kind::solved, praise};
    }

    const Exercise& exercise_;
    std::shared_ptr<const Referee> referee_;
    Play play_;
    std::optional<Move> pending_;
    QString status_;
    int starsForfeited_ = 0;
};

} // namespace

std::unique_ptr<Drill> startMoveDrill(const Exercise& exercise, std::uint64_t seed,
                                      const std::stop_token& stop) {
    return std::make_unique<MoveDrill>(
        exercise,
        exercise.isShuffled ? History(shuffled(exercise.history->current(), seed, stop)) : *exercise.history,
        stop);
}

} // namespace classmate::course
