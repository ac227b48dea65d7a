#include "core/coach/comment.h"
#include "core/coach/purpose.h"
#include "core/course/drills.h"
#include "core/course/kingless.h"
#include "core/course/rulings.h"
#include "core/rules/legal_moves.h"
#include "core/text/move_names.h"
#include "core/text/words.h"
#include "core/wording/comments.h"
#include "core/wording/events.h"
#include "core/wording/ideas.h"

namespace classmate::course {

namespace {

/// For each search. A master's move is often deep, so it is more than other exercises get.
constexpr std::uint64_t guessNodes = 120'000;

/// The game's line, as far as the engine agrees with it. Searching the later positions first leaves their
/// scores in the hash table, which shows the point of a sacrifice that a plain search would miss.
Line lineOfGame(const Searches& searches, const History& history, std::span<const Move> moves) {
    constexpr std::size_t pliesAhead = 6;
    for (std::size_t plies = std::min(moves.size() - 1, pliesAhead); plies > 1; --plies) {
        History later = history;
        for (const Move move : moves.first(plies)) {
            later.play(move);
        }
        std::ignore = searches.scaledBy(0.25).bestAmong(later);
    }
    return searches.lineAfter(history, moves.front());
}

/// Winning chances hardly differ once a game is won, so the scores must be close as well.
bool isAsGood(Score guessed, Score inGame) {
    constexpr int closeScore = 80;
    constexpr int partOfLead = 3;
    if (inGame.isMating()) {
        return guessed.isMating();
    }
    return inGame - guessed <= std::max(closeScore, inGame.value() / partOfLead);
}

/// What the guess has overlooked, in words that do not give the move away.
Explanation nudgeAfter(const Assessment& guess) {
    const QString advice = Words::tr("Look at every check, capture and threat.");
    if (guess.best.score.isMating()) {
        return {guess.played.score.isMating() ? Words::tr("There is a quicker checkmate")
                                              : Words::tr("You can force checkmate"),
                advice};
    }
    if (guess.reason == Reason::missedMaterial) {
        return {Words::tr("There is more to win"), advice};
    }
    return {Words::tr("There is a stronger move"),
            Words::tr("Look for the other side’s weakest point, and for a piece of yours that can do more.")};
}

class GuessDrill final : public Drill {
public:
    explicit GuessDrill(const Exercise& exercise) : exercise_(exercise), history_(*exercise.history) {}

    [[nodiscard]] std::unique_ptr<Drill> clone() const override {
        return std::make_unique<GuessDrill>(*this);
    }

    Feedback take(const Input& input) override {
        if (isTelling()) {
            playNext();
            return {isGiven(ply_) ? Feedback::Kind::pending : Feedback::Kind::goesOn};
        }
        const auto move = moveIn(input, history_);
        if (!move) {
            return move.error();
        }
        guess_ = *move;
        return {Feedback::Kind::pending};
    }

    Feedback judge(const std::stop_token& stop) override {
        Engine engine(coachEngine);
        const Searches searches(engine, guessNodes, stop);
        const std::optional<Move> guess = std::exchange(guess_, std::nullopt);
        const QString name = nameOfMove(history_.current(), gamesMove());
        if (!guess) {
            return tell(Words::tr("%1 is played for you").arg(name), {}, searches);
        }
        if (*guess == gamesMove()) {
            return tell(Words::tr("Yes, the move was %1").arg(name), {}, searches);
        }
        if (const auto objection = objectionTo(*guess, searches)) {
            ++misses_;
            return *objection;
        }
        return tell(Words::tr("Your move is good too"), Words::tr("The move of the game was %1.").arg(name),
                    searches);
    }

    [[nodiscard]] std::optional<Input> advice(const std::stop_token& /*stop*/) const override {
        if (isTelling()) {
            return GoOn{};
        }
        return attemptOf(gamesMove());
    }

    [[nodiscard]] View view() const override {
        History shown = history_;
        if (guess_) {
            shown.play(*guess_);
        }
        return viewOf(shown, ply_ == 0 && !guess_ ? exercise_.marks : Marks());
    }

    [[nodiscard]] const History* game() const override { return &history_; }
    [[nodiscard]] bool isTelling() const override { return ply_ % 2 == 1; }

    [[nodiscard]] std::vector<Move> moves() const override {
        const MoveList legal = legalMoves(history_.current());
        return {legal.begin(), legal.end()};
    }

    [[nodiscard]] std::vector<Move> played() const override {
        const auto moves = std::span(exercise_.solution).first(ply_);
        return {moves.begin(), moves.end()};
    }

    [[nodiscard]] QString status() const override {
        int reached = 0;
        int all = 0;
        for (std::size_t ply = 0; ply < exercise_.solution.size(); ply += 2) {
            all += isGiven(ply) ? 0 : 1;
            reached = ply <= ply_ ? all : reached;
        }
        return Words::tr("Guess %1 of %2").arg(reached).arg(all);
    }

private:
    [[nodiscard]] Move gamesMove() const { return exercise_.solution[ply_]; }
    void playNext() { history_.play(exercise_.solution[ply_++]); }

    [[nodiscard]] const Exercise::Note* noteOn(std::size_t ply) const {
        const auto note = std::ranges::find(exercise_.notes, ply, &Exercise::Note::ply);
        return note == exercise_.notes.end() ? nullptr : &*note;
    }

    [[nodiscard]] bool isGiven(std::size_t ply) const {
        return noteOn(ply) != nullptr && noteOn(ply)->isGiven;
    }

    /// Nothing if the guess deserves credit.
    [[nodiscard]] std::optional<Feedback> objectionTo(Move move, const Searches& searches) const {
        const Line inGame = lineOfGame(searches, history_, std::span(exercise_.solution).subspan(ply_));
        const Line guessed = searches.lineAfter(history_, move);
        const Assessment guess = assess(history_, inGame, guessed);
        // The engine may underrate the game's move, and that must not let a real mistake through.
        if (!guess.reason && isAsGood(guessed.score, inGame.score) &&
            gradeOf(dropOf(searches.bestLine(history_).score, guessed.score)) < Grade::mistake) {
            return std::nullopt;
        }
        Feedback feedback = refute(guess);
        std::vector<Move> moves = played();
        moves.push_back(move);
        if (const Exercise::Branch* mistake = branchAt(exercise_.mistakes, moves)) {
            feedback.explanation = {feedback.explanation.title, mistake->words};
        }
        return feedback;
    }

    /// The coach's reason. Where that would tell a whole combination, the learner first gets one more try.
    [[nodiscard]] Feedback refute(const Assessment& guess) const {
        const bool isCombination = guess.reason && isMiss(*guess.reason);
        if (!guess.reason || (isCombination && misses_ == 0)) {
            return refutationOf(history_, guess.move(), wrong(nudgeAfter(guess)));
        }
        const Explanation reason = explainComment(commentOn(guess).value());
        if (isCombination) {
            // Its marks are for the board before the guess.
            return {Feedback::Kind::wrong, reason};
        }
        return refutationOf(history_, guess.move(),
                            wrong(reason, punished(guess.proof).value_or(Ruling{}).sequel));
    }

    [[nodiscard]] Explanation reasonForGamesMove(const Searches& searches) const {
        if (const Exercise::Note* note = noteOn(ply_)) {
            return {.sentence = note->text};
        }
        const std::vector<Idea> ideas =
            ideasBehind(history_, searches.scaledBy(0.25).lineAfter(history_, gamesMove()));
        return ideas.empty() ? Explanation{.sentence = describeMove(history_.current(), gamesMove())}
                             : explainIdea(ideas.front());
    }

    /// Plays the game's move, and says why it was played.
    Feedback tell(const QString& title, const QString& lead, const Searches& searches) {
        Explanation told = reasonForGamesMove(searches);
        playNext();
        misses_ = 0;
        const bool isLast = ply_ + 1 >= exercise_.solution.size();
        told.title = title;
        told.sentence =
            QStringList{lead, told.sentence, isLast ? exercise_.praise : QString()}.join(' ').trimmed();
        return {isLast ? Feedback::Kind::solved : Feedback::Kind::goesOn, told};
    }

    const Exercise& exercise_;
    History history_;
    /// How many moves of the solution are on the board. The learner's are the even ones.
    std::size_t ply_ = 0;
    std::optional<Move> guess_;
    /// At the present move.
    int misses_ = 0;
};

} // namespace

std::unique_ptr<Drill> startGuessing(const Exercise& exercise) {
    return std::make_unique<GuessDrill>(exercise);
}

} // namespace classmate::course
