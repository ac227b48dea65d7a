#include "core/engine/deepening.h"

#include "core/rules/legal_moves.h"

#include <utility>

namespace classmate::engine {
namespace {

constexpr int maxDepth = 100;

MoveList rootMoves(const Position& position, const std::vector<Move>& onlyMoves) {
    const MoveList legal = legalMoves(position);
    MoveList chosen;
    for (const Move move : legal) {
        if (std::ranges::find(onlyMoves, move) != onlyMoves.end()) {
            chosen.add(move);
        }
    }
    return chosen.empty() ? legal : chosen;
}

} // namespace

Deepening::Deepening(Search& search, const SearchLimits& limits, const Budget& budget,
                     const Listener& listener)
    : search_(search), limits_(limits), budget_(budget), listener_(listener) {
    for (const Move move : rootMoves(search.root(), limits.onlyMoves)) {
        lines_.push_back({search.glanceAt(move), 0, {move}});
    }
    sortBestFirst(lines_);
    leaders_ = std::min<std::size_t>(std::max(limits.lines, 1), lines_.size());
}

SearchReport Deepening::run() {
    const int lastDepth = lines_.empty() ? 0 : std::clamp(limits_.depth.value_or(maxDepth), 1, maxDepth);
    for (int depth = 1; depth <= lastDepth; ++depth) {
        const Move favourite = lines_.front().moves.front();
        searchDepth(depth);
        if (search_.isStopped()) {
            break;
        }
        sortBestFirst(std::span(lines_).first(leaders_));
        finishedDepth_ = depth;
        stability_ = lines_.front().moves.front() == favourite ? stability_ + 1 : 0;
        search_.obeyNodeLimit();
        search_.settleBudget();
        tell(lines_.front().moves.front());
        if (hasThoughtEnough()) {
            break;
        }
    }
    search_.settleBudget();
    return report();
}

void Deepening::searchDepth(int depth) {
    for (std::size_t index = 0; index < lines_.size() && !search_.isStopped(); ++index) {
        if (index < leaders_) {
            scoreExactly(lines_[index], depth, -Score::infinity());
        } else if (!challenge(index, depth)) {
            continue;
        }
        if (!search_.isStopped() && index + 1 < lines_.size()) {
            search_.settleBudget();
            tell(lines_[index + 1].moves.front());
        }
    }
}

/// Guesses a narrow window round the last score, which is quicker, and widens it until the score is inside.
/// A score that is not above `floor` is of no interest, and leaves the line as it was.
void Deepening::scoreExactly(Line& line, int depth, Score floor) {
    const Move move = line.moves.front();
    const Score guess = floor == -Score::infinity() ? line.score : floor;
    int margin = depth < 4 ? 2 * Score::mateValue : 14 + (std::abs(guess.value()) / 16);
    Window window{std::max(guess - margin, floor), std::min(guess + margin, Score::infinity())};
    while (true) {
        const Score score = search_.scoreOf(move, window, depth);
        if (search_.isStopped() || score <= floor) {
            return;
        }
        margin += margin / 2;
        if (score <= window.alpha) {
            window.alpha = std::max(score - margin, floor);
            continue;
        }
        // A bound is kept too, in case the search is stopped before it knows more. It brings no moves.
        line.score = score;
        line.depth = depth;
        if (score < window.beta) {
            line.moves.resize(1);
            line.moves.insert(line.moves.end(), search_.continuation().begin(), search_.continuation().end());
            return;
        }
        window.beta = std::min(score + margin, Score::infinity());
    }
}

/// Whether that move has taken the place of the last leader.
bool Deepening::challenge(std::size_t index, int depth) {
    const auto lastLeader = std::ranges::min_element(std::span(lines_).first(leaders_), {}, &Line::score);
    const Score bar = lastLeader->score;
    const Move move = lines_[index].moves.front();
    const auto clearsBarAt = [&](int plies) {
        return search_.scoreOf(move, Window::above(bar), plies) > bar && !search_.isStopped();
    };
    const bool isLate = depth >= 4 && index >= leaders_ + 2 && !isNoisy(search_.root(), move);
    if ((isLate && !clearsBarAt(depth - 1 - (depth / (index >= leaders_ + 6 ? 5 : 8)))) ||
        !clearsBarAt(depth)) {
        return false;
    }
    Line line{bar, 0, {move}};
    scoreExactly(line, depth, bar);
    if (line.score <= bar) {
        return false;
    }
    // The move that it beat is the likeliest to come back, so it goes first among the rest.
    lines_[index] = std::exchange(*lastLeader, std::move(line));
    const auto rest = std::span(lines_).first(index + 1).subspan(leaders_);
    std::ranges::rotate(rest, rest.end() - 1);
    return true;
}

bool Deepening::hasThoughtEnough() const {
    const bool isForced = limits_.clock && lines_.size() == 1;
    return isForced || budget_.hasUsed(160 - (15 * std::min(stability_, 6)));
}

SearchReport Deepening::report() const {
    const auto leaders = std::span(lines_).first(leaders_);
    SearchReport report{
        {leaders.begin(), leaders.end()}, finishedDepth_, std::nullopt, budget_.nodes(), budget_.elapsed()};
    sortBestFirst(report.lines);
    return report;
}

void Deepening::tell(Move next) const {
    if (listener_) {
        SearchReport progress = report();
        progress.currentMove = next;
        listener_(progress);
    }
}

} // namespace classmate::engine
