#include "core/coach/grade.h"
#include "core/coach/searches.h"
#include "core/course/built_in.h"
#include "core/course/solution.h"
#include "core/notation/fen.h"
#include "core/rules/status.h"
#include "core/starters/starters.h"
#include "core/text/move_names.h"
#include "core/uci/external_engine.h"
#include "tests/bench/benchmarks.h"
#include "tests/support/programs.h"

namespace classmate::bench {

namespace {

/// In points of winning chances. It is where the coach starts to call a move an inaccuracy.
constexpr double largestDrop = 5;

class Examiner {
public:
    explicit Examiner(const QString& stockfish) : engine_(stockfish) {}

    /// What is wrong with the moves at those places of a line, one entry for each.
    QStringList faultsIn(History history, std::span<const Move> moves,
                         const std::function<bool(std::size_t)>& isTaught) {
        QStringList faults;
        for (std::size_t ply = 0; ply < moves.size(); history.play(moves[ply++])) {
            examined_ += isTaught(ply) ? 1 : 0;
            // A quick look clears most moves, and only a deep one condemns any.
            if (isTaught(ply) && faultOf(history, moves[ply], 40'000, largestDrop * 0.7)) {
                faults << faultOf(history, moves[ply], 1'000'000, largestDrop).value_or("");
            }
        }
        faults.removeAll("");
        return faults;
    }

    void note(const QString& where, const QStringList& faults) {
        for (const QString& fault : faults) {
            report("  " + where + ": " + fault);
            ++faulted_;
        }
    }

    [[nodiscard]] Verdict verdict() const {
        report(QString("  %1 of %2 moves are faulted").arg(faulted_).arg(examined_));
        return check(faulted_ == 0,
                     QString("no taught move is more than %1 points below the best").arg(largestDrop));
    }

private:
    std::optional<QString> faultOf(const History& before, Move move, std::uint64_t nodes, double mostDrop) {
        History after = before;
        after.play(move);
        if (isCheckmate(after.current())) {
            return std::nullopt;
        }
        const Line best = engine_.analyse(before, {.nodes = nodes}).value().lines.at(0);
        if (best.moves.front() == move) {
            return std::nullopt;
        }
        const Line played = lineOfLastMove(
            after, endsGame(statusOf(after))
                       ? std::nullopt
                       : std::optional(engine_.analyse(after, {.nodes = nodes}).value().lines.at(0)));
        const double drop = dropOf(best.score, played.score);
        if (drop <= mostDrop) {
            return std::nullopt;
        }
        const Position& position = before.current();
        return QString("%1 (%2) is %3 points below %4 (%5) in %6")
            .arg(nameOfMove(position, move))
            .arg(played.score.value())
            .arg(drop, 0, 'f', 1)
            .arg(nameOfMove(position, best.moves.front()))
            .arg(best.score.value())
            .arg(QString::fromStdString(toFen(position)));
    }

    ExternalEngine engine_;
    int examined_ = 0;
    int faulted_ = 0;
};

/// Such a lesson shows what is allowed, or how it is written. It does not say that the move is a good one,
/// unless it asks for mate or a gain.
bool isAboutARule(const Lesson& lesson) {
    const Skill skill = lesson.skill.value();
    return isRule(skill) || skill == Skill::notation || skill == Skill::draws;
}

QStringList faultsOfExercise(Examiner& examiner, const Exercise& exercise) {
    const course::Solution solution = course::solve(exercise).value();
    const History start = exercise.isShuffled ? History(*Position::from(solution.start)) : *exercise.history;
    return examiner.faultsIn(start, solution.moves, [&exercise](std::size_t ply) {
        return ply % 2 == 0 && std::ranges::none_of(exercise.notes, [ply](const Exercise::Note& note) {
                   return note.ply == ply && note.isGiven;
               });
    });
}

/// One side of a demo may go wrong on purpose, so that the other can show the idea.
QStringList faultsOfDemo(Examiner& examiner, const Demo& demo) {
    QStringList faults;
    for (std::size_t side = 0; side < std::min<std::size_t>(2, demo.moves.size()); ++side) {
        const QStringList own =
            examiner.faultsIn(*demo.history, demo.moves, [side](std::size_t ply) { return ply % 2 == side; });
        if (own.isEmpty()) {
            return {};
        }
        faults << own;
    }
    return faults;
}

/// Only the learner's moves: the replies are what people play, mistakes and all.
void examineRepertoire(Examiner& examiner, Color side) {
    const Game lines = starterRepertoire(side);
    for (std::vector<NodeId> waiting{NodeId::start}; !waiting.empty();) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        const bool isOwn = lines.position(node).sideToMove() == side;
        for (auto child = lines.next(node); child; child = lines.alternative(*child)) {
            examiner.note(side == Color::white ? "white" : "black",
                          examiner.faultsIn(lines.historyAt(node), std::array{lines.move(*child)},
                                            [isOwn](std::size_t) { return isOwn; }));
            waiting.push_back(*child);
        }
    }
}

} // namespace

Verdict benchCourse(const Options& options) {
    const QString stockfish = test::peerProgram("stockfish");
    if (stockfish.isEmpty()) {
        return skip("it needs stockfish");
    }
    Examiner examiner(stockfish);
    for (const Lesson* lesson : builtInCourse().lessons()) {
        if (!options.lessons.isEmpty() && !options.lessons.contains(lesson->id)) {
            continue;
        }
        if (lesson->demo() && lesson->demo()->history && !isAboutARule(*lesson)) {
            examiner.note(lesson->id + "/demo", faultsOfDemo(examiner, *lesson->demo()));
        }
        for (const Exercise& exercise : lesson->exercises()) {
            using namespace course;
            if (needsKings(exercise.goal) &&
                !(isAboutARule(*lesson) && isOneOf<MoveThat, Read, Write>(exercise.goal))) {
                examiner.note(exercise.id, faultsOfExercise(examiner, exercise));
            }
        }
    }
    return examiner.verdict();
}

Verdict benchRepertoires(const Options& /*options*/) {
    const QString stockfish = test::peerProgram("stockfish");
    if (stockfish.isEmpty()) {
        return skip("it needs stockfish");
    }
    Examiner examiner(stockfish);
    for (const Color side : bothColors) {
        examineRepertoire(examiner, side);
    }
    return examiner.verdict();
}

} // namespace classmate::bench
