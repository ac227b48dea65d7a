#include "core/repertoire/schedule.h"

#include "core/notation/fen.h"
#include "core/storage/move_text.h"

namespace classmate {

namespace {

/// Without the counters, which differ between orders of moves.
QString storedPosition(const Position& position) {
    return QString::fromStdString(toFen(position)).section(' ', 0, 3);
}

} // namespace

std::vector<OpeningCard> cardsOf(const Repertoire& repertoire, const LearnerRecord& learner) {
    QHash<QString, Database::Row> drilled;
    for (const auto& row :
         learner.select("SELECT fen, answer, streak, due FROM opening_cards WHERE profile = ?")) {
        drilled.insert(row[0].toString(), row);
    }
    const QDate today = learner.today();
    std::multimap<std::pair<QDate, bool>, OpeningCard> byTurn;
    for (const NodeId stop : repertoire.stops()) {
        OpeningCard card{repertoire.tree().position(stop)};
        const std::vector<Move> moves = repertoire.movesFrom(card.position);
        if (!repertoire.isOwnTurn(card.position) || moves.empty()) {
            continue;
        }
        if (const auto row = drilled.constFind(storedPosition(card.position));
            row != drilled.cend() && storedMoves(moves).split(' ').contains((*row)[1].toString())) {
            card.repetition = Repetition{(*row)[2].toInt(), dateIn((*row)[3])};
        }
        byTurn.emplace(std::pair(card.repetition ? card.repetition->due : today, !card.repetition), card);
    }
    std::vector<OpeningCard> cards;
    std::ranges::transform(byTurn, std::back_inserter(cards), [](const auto& entry) { return entry.second; });
    return cards;
}

int openingsDueFor(const LearnerRecord& learner, Repertoires& repertoires) {
    const auto isDue = [today = learner.today()](const OpeningCard& card) { return card.isDueOn(today); };
    std::ptrdiff_t due = 0;
    for (const Color side : {Color::white, Color::black}) {
        due += std::ranges::count_if(cardsOf(*repertoires.of(learner.profile(), side), learner), isDue);
    }
    return static_cast<int>(due);
}

void recordAnswer(const LearnerRecord& learner, const OpeningCard& card, Move answer, bool wasFound) {
    const QDate today = learner.today();
    const Repetition next = card.repetition.value_or(Repetition{0, today}).after(wasFound, today);
    learner.add(
        {learner.row(ProgressTable::openingCards, {storedPosition(card.position), storedMoves({&answer, 1}),
                                                   next.streak, storedDate(next.due)})});
}

} // namespace classmate
