#include "core/coach/coach.h"
#include "core/wording/comments.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/judged_games.h"
#include "tests/support/chess.h"
#include "tests/support/samples.h"

#include <QFile>

#include <algorithm>
#include <ctime>
#include <map>

namespace classmate::bench {

Verdict benchIdeas(const Options& options) {
    const std::vector<Game> games = heldOutGames("analysed.pgn", options.games);
    if (games.empty()) {
        return skip("../shared/data/lichess/analysed.pgn is absent");
    }
    Share withIdea;
    std::map<std::string_view, int> leads;
    for (const Game& game : games) {
        for (const Assessment& move : reviewOf(game)) {
            if (isFault(move.grade)) {
                continue;
            }
            const std::vector<Idea> ideas = commentOn(move)->ideas;
            withIdea.count(!ideas.empty());
            if (!ideas.empty()) {
                ++leads[codeOf(ideas.front().kind)];
            }
        }
    }
    const auto [kind, times] =
        *std::ranges::max_element(leads, {}, [](const auto& lead) { return lead.second; });
    const Share commonest{times, withIdea.all};
    report("  sound moves with an idea: " + withIdea.text());
    report("  led by the commonest kind, " + QString::fromUtf8(kind) + ": " + commonest.text());
    return check(withIdea.percent() >= 90 && commonest.percent() <= 20, "at least 90%, and at most 20%");
}

Verdict benchStrategy(const Options& /*options*/) {
    const QString path = test::sharedPath("coach/strategy.tsv");
    if (!QFile::exists(path)) {
        return skip("../shared/data/coach/strategy.tsv is absent");
    }
    const QList<QStringList> rows = test::readTable(path);
    Engine engine(coachEngine);
    Share named;
    for (qsizetype row = 1; row < rows.size(); row += 2) {
        const History history(test::positionOf(rows[row][0]));
        const Move move = test::moveOf(history.current(), rows[row][1]);
        const std::vector<Idea> ideas = commentOn(assess({engine, Coach::nodes}, history, move))->ideas;
        const auto fits = [kinds = rows[row][3].split(' ')](const Idea& idea) {
            return kinds.contains(QString::fromUtf8(codeOf(idea.kind)));
        };
        named.count(
            std::ranges::any_of(std::span(ideas).first(std::min<std::size_t>(2, ideas.size())), fits));
    }
    report("  the authors' theme is among the first two ideas: " + named.text());
    return check(named.percent() >= 70, "at least 70%");
}

Verdict benchCommenting(const Options& options) {
    const std::vector<Game> games = heldOutGames("games.pgn", options.games.value_or(4));
    if (games.empty()) {
        return skip("../shared/data/lichess/games.pgn is absent");
    }
    Engine engine(coachEngine);
    std::vector<double> times;
    for (const Game& game : games) {
        Coach coach(Learner::rated(1200));
        History history;
        for (const NodeId node : game.mainLine()) {
            const std::clock_t start = std::clock();
            if (const auto comment = coach.comment({engine, Coach::nodes}, history, game.move(node))) {
                explainComment(*comment);
            }
            times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
            history.play(game.move(node));
        }
    }
    std::ranges::sort(times);
    const double median = times[times.size() / 2];
    report(QString::asprintf("  %zu moves, processor time: median %.0f ms, at worst %.0f ms", times.size(),
                             median, times.back()));
    return check(median <= 150, "a median of at most 150 ms");
}

} // namespace classmate::bench
