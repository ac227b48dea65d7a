#include "ui/pages/games/review_words.h"

#include "core/coach/accuracy.h"
#include "core/formats/pgn_tags.h"
#include "core/openings/openings.h"
#include "core/players/game_setup.h"
#include "core/players/player_words.h"
#include "core/wording/endings.h"

namespace classmate {

namespace {

constexpr const char* headingGap = "  ·  ";

} // namespace

QString nameInReview(const Game& game, Color side, const QString& visited) {
    const auto setup = visited.isEmpty() ? std::nullopt : setupOf(game);
    return setup && setup->learner() == side ? visited : playerName(game, side);
}

Heading headingPartsOf(const Game& game, const QString& visited) {
    const QString title = titleOf(game);
    const QString oddResult = tagOf(game, writtenResultTag);
    const bool isUnfinished = game.result() == Result::unfinished && oddResult.isEmpty();
    if (!game.next(NodeId::start) && isUnfinished) {
        return {title.isEmpty() ? Words::tr("A position") : title, {}};
    }
    //: White's name, then Black's.
    const QString players = Words::tr("%1 – %2").arg(nameInReview(game, Color::white, visited),
                                                     nameInReview(game, Color::black, visited));
    // A study's chapter is no game that someone has yet to finish.
    const QString result =
        game.result() == Result::unfinished && !isUnfinished ? oddResult : nameOf(game.result());
    QStringList facts{isUnfinished && !title.isEmpty() ? QString() : result,
                      openingOf(game.historyAt(game.last()))};
    facts.removeAll(QString());
    return {title.isEmpty() ? players : title, facts.join(headingGap)};
}

QString headingOf(const Game& game) {
    const auto [name, facts] = headingPartsOf(game);
    return facts.isEmpty() ? name : name + headingGap + facts;
}

QString accuracyText(std::span<const Assessment> moves, Color side) {
    const auto accuracy = accuracyOf(moves, side);
    //: A percentage.
    return accuracy ? Words::tr("%1%").arg(qRound(*accuracy)) : QString("–");
}

QString faultCountText(std::span<const Assessment> moves, Color side) {
    const auto count = [&](Grade grade) {
        return static_cast<int>(std::ranges::count_if(moves, [&](const Assessment& move) {
            return move.before.sideToMove() == side && !move.isGiven && move.grade == grade;
        }));
    };
    QStringList parts;
    if (const int blunders = count(Grade::blunder); blunders > 0) {
        parts << Words::tr("%n blunder(s)", nullptr, blunders);
    }
    if (const int mistakes = count(Grade::mistake); mistakes > 0) {
        parts << Words::tr("%n mistake(s)", nullptr, mistakes);
    }
    if (const int inaccuracies = count(Grade::inaccuracy); inaccuracies > 0) {
        parts << Words::tr("%n inaccuracy(s)", nullptr, inaccuracies);
    }
    return parts.isEmpty() && !moves.empty() ? Words::tr("No mistakes") : parts.join(", ");
}

} // namespace classmate
