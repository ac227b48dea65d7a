#include "core/activities/analysis/analysis_board.h"

#include "core/activities/games/review_notices.h"
#include "core/wording/answers.h"

namespace classmate {
namespace {

Mark::Tone toneOfRank(std::size_t rank) {
    using enum Mark::Tone;
    constexpr std::array tones{help, own, highlight};
    return tones[std::min(rank, tones.size() - 1)];
}

} // namespace

AnalysisBoard::AnalysisBoard(ReviewActivity& review, OpenGames& games, const Profiles& profiles,
                             Settings& settings, const Environment& environment)
    : review_(review), profiles_(profiles), settings_(settings),
      free_(review, games, profiles, settings, environment), rating_(profiles.record().strength()) {
    connect(&review, &ReviewActivity::opened, this, [this] {
        rating_ = profiles_.record().strength();
        choseGraph_ = false;
        showsPlan_ = false;
        followReview();
    });
    connect(&review, &ReviewActivity::changed, this, &AnalysisBoard::followReview);
    connect(&settings, &Settings::changed, this, &AnalysisBoard::followReview);
    connect(&lines_, &LiveLines::updated, this, &AnalysisBoard::followLines);
    connect(&reasons_, &LineReasons::updated, this, &AnalysisBoard::deepened);
}

void AnalysisBoard::enter() {
    if (!review_.isOpen() || (review_.editor().document()->isOutdated() && !review_.isFree())) {
        free_.resume();
    }
    choseGraph_ = false;
    followReview();
}

void AnalysisBoard::setShowsLines(bool shows) {
    review_.isAnalysing() ? void(choseGraph_ = !shows) : settings_.set(&Preferences::linesInReview, shows);
    followReview();
}

void AnalysisBoard::setShowsPlan(bool shows) {
    showsPlan_ = shows;
    // Whatever lies over the card would hide it.
    review_.goTo(review_.node());
}

void AnalysisBoard::setWatched(const QObject& view, bool isWatched) {
    if (isWatched ? watchers_.insert(&view).second : watchers_.erase(&view) > 0) {
        search();
    }
}

bool AnalysisBoard::showsLines() const {
    const bool isChosen = review_.isAnalysing() ? !choseGraph_ : settings_.get().linesInReview;
    // While the learner tries again, the lines would give the answer away.
    return review_.isOpen() && review_.showsFigures() && (isChosen || !review_.game().next(NodeId::start)) &&
           !review_.retry() && !review_.correction().isActive() && !review_.game().diagram() &&
           !review_.editor().isTranscribing();
}

std::optional<LiveLines::Question> AnalysisBoard::question() const {
    const Preferences& preferences = settings_.get();
    History history = review_.game().historyAt(review_.node());
    if (!showsLines() || preferences.lineCount == 0 || automaticOutcome(history)) {
        return std::nullopt;
    }
    return LiveLines::Question{std::move(history), preferences.lineCount,
                               preferences.engines.value(preferences.analysisEngine)};
}

void AnalysisBoard::followReview() {
    search();
    emit changed();
}

void AnalysisBoard::search() {
    const auto wanted = question();
    if (wanted != lines_.question()) {
        lines_.clear();
        reasons_.clear();
    }
    if (wanted && !watchers_.empty()) {
        lines_.ask(*wanted);
        explainLines();
    } else {
        lines_.pause();
        reasons_.pause();
    }
}

void AnalysisBoard::explainLines() {
    // Before this depth the lines change faster than anyone reads.
    constexpr int worthExplaining = 6;
    if (lines_.depth() >= worthExplaining || lines_.isFinished()) {
        reasons_.follow(lines_.question()->history, lines_.lines(), rating_);
    }
}

void AnalysisBoard::followLines() {
    explainLines();
    emit deepened();
}

std::vector<AnalysisBoard::Row> AnalysisBoard::rows() const {
    std::vector<Row> rows;
    const Comment* trap = reasons_.trap();
    const auto add = [&](Line line) {
        const Move move = line.moves.front();
        const bool isTrap = trap != nullptr && trap->assessment.move() == move;
        const Comment* comment = isTrap ? std::exchange(trap, nullptr) : reasons_.commentOn(move);
        line.moves.resize(std::min(line.moves.size(), shownPlies));
        rows.push_back({std::move(line), isTrap ? Mark::Tone::danger : toneOfRank(rows.size()),
                        comment ? std::optional(*comment) : std::nullopt, reasons_.chanceOf(move), isTrap});
    };
    std::ranges::for_each(lines_.lines(), add);
    if (trap) {
        add(trap->assessment.played);
    }
    return rows;
}

Notice AnalysisBoard::notice() {
    if (!lines_.question() || (lines_.failure() && !reasons_.plan())) {
        return reviewNotice(review_);
    }
    Outlook outlook{.prefersPlan = showsPlan_};
    for (const Row& row : rows()) {
        outlook.arrows.addArrows(row.line.moves.front().from(), row.line.moves.front().to(), row.tone);
    }
    if (reasons_.plan()) {
        outlook.plan = explainPlan(*reasons_.plan());
    }
    return reviewNotice(review_, outlook);
}

std::optional<Score> AnalysisBoard::shownScore() const {
    if (lines_.lines().empty() || review_.demonstration().frame()) {
        return review_.shownScore();
    }
    const Score score = lines_.lines().front().score;
    return review_.shownPosition().sideToMove() == Color::white ? score : -score;
}

void AnalysisBoard::addLine(const Line& line) {
    // A copy, because the lines go as soon as the place changes.
    const std::vector<Move> moves = line.moves;
    GameEditor& editor = review_.editor();
    const std::size_t depth = editor.game().pathTo(editor.node()).size();
    auto move = moves.begin();
    // The editor knows where a new move may go, and the rest of the line belongs to that change.
    for (bool isKnown = true; isKnown && move != moves.end(); ++move) {
        isKnown = editor.game().child(editor.node(), *move).has_value();
        editor.play(*move);
    }
    Game game = editor.game();
    if (move != moves.end()) {
        for (NodeId node = editor.node(); move != moves.end(); ++move) {
            const auto known = game.child(node, *move);
            node = known ? *known : game.add(node, *move);
        }
        editor.document()->amend(game);
    }
    editor.goTo(game.pathTo(editor.node()).at(depth));
}

} // namespace classmate
