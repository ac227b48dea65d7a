#pragma once

#include "core/activities/move_input.h"
#include "core/activities/pause.h"
#include "core/activities/worker.h"
#include "core/coach/comment.h"
#include "core/repertoire/schedule.h"
#include "core/rules/random.h"

namespace classmate {

/// Asks for the learner's move in positions of their repertoires, line by line. The first try counts, and a
/// position that was missed comes once more at the end.
class OpeningDrill : public QObject {
    Q_OBJECT

public:
    static constexpr int usualLength = 20;

    enum class Phase : std::uint8_t {
        closed,
        /// For the first position, or for the reply.
        waiting,
        asking,
        /// The repertoire's move is on show, and the learner has to make it.
        showing,
        /// Or the coach warns of the move that was just made.
        lineOver,
        over,
    };

    /// A move that is not the repertoire's, or a plea for help.
    struct Miss {
        std::optional<Move> tried;
        // The coach's, once they are ready.
        std::optional<Comment> onTried;
        std::optional<Comment> onAnswer;
    };

    OpeningDrill(Repertoires& repertoires, const Profiles& profiles, const Environment& environment);

    /// At most so many positions that are due or new, with that colour or with both. If none is, those that
    /// will be next. It stays closed if there is nothing to ask.
    void start(std::optional<Color> side, int count = usualLength);
    void startAgain() { start(sides_); }
    void reveal();
    void nextLine();
    void close();

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] MoveInput& input() { return input_; }
    [[nodiscard]] bool takesMoves() const { return phase_ == Phase::asking || phase_ == Phase::showing; }
    [[nodiscard]] const History& line() const { return line_; }
    /// Of the line.
    [[nodiscard]] const Repertoire& repertoire() const { return *drilled_[side_]; }
    /// While a position is asked or shown.
    [[nodiscard]] Move answer() const { return repertoire().movesFrom(line_.current()).front(); }
    [[nodiscard]] bool isRepeating() const { return asked_.round == Round::repeat; }
    [[nodiscard]] const Miss& miss() const { return miss_; }
    /// The node of the learner's last move, if they have made one in this line.
    [[nodiscard]] std::optional<NodeId> lastAnswer() const { return lastAnswer_; }
    /// What the coach has against that move of the repertoire, in the position that was last asked.
    [[nodiscard]] const Comment* objection(Move move) const;
    /// No position is left to ask.
    [[nodiscard]] bool isExhausted() const { return open_.empty(); }

    struct Tally {
        int all = 0;
        int asked = 0;
        int found = 0;
        /// Those that will not come again in this drill.
        int done = 0;
        /// After the end.
        int stillDue = 0;
    };
    [[nodiscard]] const Tally& tally() const { return tally_; }

signals:
    void changed();
    void finished();

private:
    /// In the order in which they are asked.
    enum class Round : std::uint8_t { known, fresh, repeat };

    struct Question {
        OpeningCard card{Position::initial()};
        Round round = Round::known;
    };

    [[nodiscard]] std::vector<OpeningCard> cardsToAsk(bool onlyDue);
    void take(Move move);
    void count(Move answer, bool wasFound);
    void show(std::optional<Move> tried);
    [[nodiscard]] bool hasAnsweredUnsoundly() const;
    void finish();
    void chooseNext();
    void goOnTo(const History& next);
    void ask();
    void enter(Phase phase);

    Repertoires& repertoires_;
    const Profiles& profiles_;
    Random random_;
    std::optional<Color> sides_;
    ByColor<SharedRepertoire> drilled_;
    Color side_ = Color::white;
    Phase phase_ = Phase::closed;
    /// It holds every new position, so that the replies which are drawn decide which of them come today.
    std::vector<Question> open_;
    ByColor<int> askedWith_{};
    Question asked_;
    History line_;
    History next_;
    /// They are found before a position is asked, so that an unsound move is never praised.
    std::vector<Comment> objections_;
    std::vector<Comment> nextObjections_;
    std::optional<NodeId> lastAnswer_;
    Miss miss_;
    Tally tally_;
    MoveInput input_;
    Pause pause_;
    Worker worker_;
};

} // namespace classmate
