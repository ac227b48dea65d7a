#include "core/engine/table_search.h"

#include "core/endings/syzygy.h"
#include "core/engine/budget.h"
#include "core/rules/legal_moves.h"
#include "core/rules/status.h"

#include <condition_variable>
#include <thread>
#include <utility>

namespace classmate {

namespace {

using Listener = std::function<void(const SearchReport&)>;

/// The least that a win counts for, where it is certain but its length is not known.
constexpr Score certainWin = Score::centipawns(1000);

/// The quickest mate against the longest defence. Nothing if a rule would draw the game first.
std::optional<std::vector<Move>> movesToMate(History history, const std::stop_token& stop) {
    std::vector<Move> moves;
    while (statusOf(history) == Status::ongoing) {
        const Position& position = history.current();
        bool isKnown = true;
        moves.push_back(std::ranges::max(legalMoves(position), {}, [&](Move move) {
            const auto score = tableScoreOf(position, move, stop);
            isKnown = isKnown && score;
            return std::pair(score, move.promotion());
        }));
        if (!isKnown) {
            return std::nullopt;
        }
        history.play(moves.back());
    }
    return isCheckmate(history.current()) ? std::optional(moves) : std::nullopt;
}

/// How long a search against time waits for a table, which is then made in the background for a later move.
class Patience {
public:
    Patience(const SearchLimits& limits, const std::stop_token& stop)
        : onStop_(stop, [this] { source_.request_stop(); }) {
        constexpr std::chrono::milliseconds longest = std::chrono::hours(1);
        const auto time = std::min(limits.time.value_or(longest),
                                   limits.clock ? engine::planTime(*limits.clock).usual : longest);
        if (time < longest) {
            timer_ = std::jthread([this, time](const std::stop_token& cancel) {
                std::mutex mutex;
                std::unique_lock lock(mutex);
                std::condition_variable_any().wait_for(lock, cancel, time / 2, [] { return false; });
                source_.request_stop();
            });
        }
    }

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

    /// Less the time that has gone.
    [[nodiscard]] SearchLimits leftOf(SearchLimits limits) const {
        const auto gone =
            std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start_);
        if (limits.time) {
            *limits.time -= std::min(*limits.time, gone);
        }
        if (limits.clock) {
            limits.clock->remaining -= std::min(limits.clock->remaining, gone);
        }
        return limits;
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::stop_source source_;
    std::stop_callback<std::function<void()>> onStop_;
    std::jthread timer_;
};

/// What the tables say of a move, where they give no line to the mate.
enum class Worth : std::uint8_t { win, idleWin, unknown, draw, loss };

constexpr std::array bestFirst{Worth::win, Worth::idleWin, Worth::unknown, Worth::draw, Worth::loss};

Score ceilingOf(Worth worth) {
    constexpr Table<Worth, Score, 5> ceilings{
        {Score::infinity(), certainWin, Score::infinity(), Score(), -certainWin}};
    return ceilings[worth];
}

Score floorOf(Worth worth) {
    constexpr Table<Worth, Score, 5> floors{
        {certainWin + 1, certainWin, -Score::infinity(), Score(), -Score::infinity()}};
    return floors[worth];
}

bool hasRepeated(const History& history) {
    const auto recent = history.positions().last(
        std::min<std::size_t>(history.positions().size(), history.current().halfmoveClock() + 1));
    return std::ranges::any_of(recent, [&](const Position& position) {
        return std::ranges::count(recent, position.hash(), &Position::hash) > 1;
    });
}

/// Sorts the moves by what the tables say, and has the engine choose among those that they call equal.
class TableSearch {
public:
    TableSearch(const History& history, const SearchLimits& limits, const std::stop_token& stop)
        : history_(history), limits_(limits), stop_(stop), patience_(limits, stop) {
        const MoveList legal = legalMoves(history.current());
        const auto isAsked = [&](Move move) { return std::ranges::count(limits.onlyMoves, move) > 0; };
        const bool asksForAll = std::ranges::none_of(legal, isAsked);
        for (const Move move : legal) {
            if (asksForAll || isAsked(move)) {
                sortIn(move);
            }
        }
        if (hasRepeated(history)) {
            setIdleWinsAside();
        }
    }

    SearchReport run(Engine& engine, const Listener& onProgress) && {
        bool isFirst = true;
        for (const Worth worth : bestFirst) {
            const auto better = std::ranges::count_if(
                known_.lines, [&](const Line& line) { return line.score >= ceilingOf(worth); });
            if (moves_[worth].empty() || better >= std::max(limits_.lines, 1)) {
                continue;
            }
            SearchLimits limits = patience_.leftOf(limits_);
            limits.onlyMoves = moves_[worth];
            // Among draws, a short search finds the one that keeps most to play for.
            if (worth == Worth::draw || !std::exchange(isFirst, false)) {
                limits.nodes = 10'000;
            }
            const Listener tell = [&](const SearchReport& report) { onProgress(joined(worth, report)); };
            known_ = joined(worth, engine.search(history_, limits, stop_, onProgress ? tell : Listener()));
        }
        return joined(Worth::unknown, {});
    }

private:
    void sortIn(Move move) {
        History after = history_;
        after.play(move);
        const std::stop_token stop = patience_.token();
        const Score score = isCheckmate(after.current())
                                ? Score::mateInPlies(1)
                                : tableScoreOf(history_.current(), move, stop).value_or(Score());
        if (auto rest = score.isMate() ? movesToMate(after, stop) : std::nullopt) {
            rest->insert(rest->begin(), move);
            known_.lines.push_back({score, *score.matePlies(), *rest});
            known_.depth = 1;
            return;
        }
        const auto result =
            statusOf(after) == Status::ongoing ? provenResult(after, stop) : TableResult::draw;
        constexpr Table<TableResult, Worth, 3> worths{{Worth::loss, Worth::draw, Worth::win}};
        moves_[result ? worths[-*result] : Worth::unknown].push_back(move);
    }

    /// The engine may go round in circles among moves that all win, so then only the most direct counts.
    void setIdleWinsAside() {
        std::vector<Move>& wins = moves_[Worth::win];
        const auto pliesToProgress = [this](Move move) {
            const Position after = history_.current().after(move);
            const auto verdict = after.halfmoveClock() == 0 ? std::nullopt : syzygyVerdict(after);
            return verdict ? verdict->pliesToProgress : 0;
        };
        if (!wins.empty()) {
            const Move direct = std::ranges::min(wins, {}, pliesToProgress);
            std::erase(wins, direct);
            moves_[Worth::idleWin] = std::exchange(wins, {direct});
        }
    }

    /// With the score that the tables allow, and cut where a side would throw its result away.
    [[nodiscard]] Line corrected(Worth worth, Line line) const {
        line.score = std::clamp(line.score, floorOf(worth), ceilingOf(worth));
        if (worth == Worth::unknown || line.score.isMate()) {
            return line;
        }
        Position position = history_.current().after(line.moves.front());
        auto result = tableResult(position, patience_.token());
        const auto slip = std::find_if(line.moves.begin() + 1, line.moves.end(), [&](Move move) {
            position.make(move);
            const auto before = std::exchange(result, tableResult(position, patience_.token()));
            return !before || result != -*before;
        });
        line.moves.erase(slip, line.moves.end());
        return line;
    }

    [[nodiscard]] SearchReport joined(Worth worth, SearchReport report) const {
        for (Line& line : report.lines) {
            line = corrected(worth, std::move(line));
        }
        report.lines.insert(report.lines.begin(), known_.lines.begin(), known_.lines.end());
        sortBestFirst(report.lines);
        report.lines.resize(std::min<std::size_t>(report.lines.size(), std::max(limits_.lines, 1)));
        report.depth = std::max(report.depth, known_.depth);
        report.nodes += known_.nodes;
        report.elapsed += known_.elapsed;
        return report;
    }

    const History& history_;
    const SearchLimits& limits_;
    std::stop_token stop_;
    Patience patience_;
    SearchReport known_;
    Table<Worth, std::vector<Move>, 5> moves_;
};

} // namespace

std::optional<TableResult> provenResult(const History& history, const std::stop_token& stop) {
    constexpr int fiftyMoves = 100;
    const Position& position = history.current();
    const auto plies = tableScore(position, stop).value_or(Score()).matePlies();
    if (plies && position.halfmoveClock() + *plies > fiftyMoves && !movesToMate(history, stop)) {
        return std::nullopt;
    }
    return tableResult(position, stop);
}

SearchReport searchWithTables(Engine& engine, const History& history, const SearchLimits& limits,
                              const std::stop_token& stop, const Listener& onProgress) {
    const Position& position = history.current();
    const auto entersTables = [&](Move move) {
        return position.after(move).board().occupied().count() <= std::max(mostTableMen, mostSyzygyMen());
    };
    if (std::ranges::none_of(legalMoves(position), entersTables)) {
        return engine.search(history, limits, stop, onProgress);
    }
    return TableSearch(history, limits, stop).run(engine, onProgress);
}

} // namespace classmate
