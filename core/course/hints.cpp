#include "core/course/hints.h"

#include "core/course/kingless.h"
#include "core/wording/events.h"
#include "core/wording/hints.h"

namespace classmate::course {
namespace {

struct StepsTowards {
    const Drill& drill;

    std::vector<HintStep> operator()(Attempt attempt) const {
        const Marks ring = Marks().add(Mark::Shape::ring, attempt.from, Mark::Tone::help);
        if (attempt.from == attempt.to) {
            const Marks file =
                Marks().add(Mark::Shape::fill, Bitboard::of(attempt.to.file()), Mark::Tone::help);
            return {{{Words::tr("Look in line with the letter %1").arg(letterOf(attempt.to.file())),
                      Words::tr("One of the shaded squares is right."), file},
                     1},
                    {{Words::tr("Here it is"),
                      Words::tr("Click the ringed square, %1.").arg(nameOf(attempt.to)), ring},
                     2}};
        }
        const PerPiece title{Words::tr("Move your pawn on %1"),   Words::tr("Move your knight on %1"),
                             Words::tr("Move your bishop on %1"), Words::tr("Move your rook on %1"),
                             Words::tr("Move your queen on %1"),  Words::tr("Move your king on %1")};
        const PerPiece promoting{.knight = Words::tr("Follow the arrow, and choose a knight."),
                                 .bishop = Words::tr("Follow the arrow, and choose a bishop."),
                                 .rook = Words::tr("Follow the arrow, and choose a rook."),
                                 .queen = Words::tr("Follow the arrow, and get a queen.")};
        const Board board = drill.view().board;
        std::vector<HintStep> steps;
        if (board.pieces(board.pieceOn(attempt.from).color).several()) {
            steps.push_back({{title.of(board.typeOn(attempt.from)).arg(nameOf(attempt.from)),
                              Words::tr("Where should the ringed piece go?"), ring},
                             1});
        }
        steps.push_back(
            {{Words::tr("Move from %1 to %2").arg(nameOf(attempt.from), nameOf(attempt.to)),
              attempt.promotion ? promoting.of(*attempt.promotion) : Words::tr("Follow the arrow."),
              Marks().addArrows(attempt.from, attempt.to, Mark::Tone::help)},
             2});
        return steps;
    }

    std::vector<HintStep> operator()(const Typed& typed) const {
        return {
            {{Words::tr("It starts with %1").arg(typed.text.front()), Words::tr("What comes after that?")},
             1},
            {{Words::tr("Type %1").arg(typed.text), Words::tr("Then press Enter.")}, 2}};
    }

    std::vector<HintStep> operator()(Chosen chosen) const {
        return {
            {{Words::tr("This is the answer"), drill.options()[static_cast<qsizetype>(chosen.option)]}, 2}};
    }

    std::vector<HintStep> operator()(TimeUp /*input*/) const { return {}; }
    std::vector<HintStep> operator()(GoOn /*input*/) const { return {}; }
};

/// Each move of a game has an idea of its own, which no one sentence of the author's could give.
Explanation coachsHintFor(const History& game, Move move, const std::stop_token& stop) {
    constexpr std::uint64_t hintNodes = 30'000;
    Engine engine(coachEngine);
    const Searches searches(engine, hintNodes, stop);
    return explainHint(hintTowards(searches, game, searches.lineAfter(game, move)), Hint::Step::idea);
}

} // namespace

std::optional<Explanation> answerOf(const Drill& drill, const std::stop_token& stop) {
    const std::optional<Input> advice = drill.advice(stop);
    if (!advice) {
        return std::nullopt;
    }
    Explanation answer{Words::tr("A right answer")};
    QString name;
    if (const auto* typed = std::get_if<Typed>(&*advice)) {
        name = typed->text;
    } else if (const auto* chosen = std::get_if<Chosen>(&*advice)) {
        name = drill.options()[static_cast<qsizetype>(chosen->option)];
    } else if (const Attempt attempt = std::get<Attempt>(*advice); attempt.from == attempt.to) {
        name = nameOf(attempt.to);
        answer.marks.add(Mark::Shape::ring, attempt.to, Mark::Tone::help);
    } else {
        const std::vector<Move> moves = drill.moves();
        const auto move = std::ranges::find(moves, attempt, attemptOf);
        answer.marks.addArrows(attempt.from, attempt.to, Mark::Tone::help);
        answer.sentence =
            Words::tr("This was right: %1")
                .arg(describeMove(drill.view().board,
                                  move == moves.end() ? Move(attempt.from, attempt.to) : *move));
        return answer;
    }
    answer.sentence = Words::tr("“%1” was right.").arg(name);
    return answer;
}

std::vector<HintStep> hintsFor(const Exercise& exercise, const Drill& drill, const std::stop_token& stop) {
    const auto advice = drill.advice(stop);
    std::vector<HintStep> steps = advice ? std::visit(StepsTowards{drill}, *advice) : std::vector<HintStep>();
    const Exercise::Branch* clue = branchAt(exercise.clues, drill.played());
    const QString later = clue ? clue->words : exercise.laterHint;
    if (const QString idea = drill.played().empty() ? exercise.hint : later; !idea.isEmpty()) {
        steps.insert(steps.begin(), {{Words::tr("Think about this"), idea}, 0});
    } else if (isOneOf<Guess>(exercise.goal) && !drill.isTelling()) {
        const Move next = exercise.solution[drill.played().size()];
        steps.insert(steps.begin(), {coachsHintFor(*drill.game(), next, stop), 0});
    }
    return steps;
}

} // namespace classmate::course
