#include "core/activities/play/play_record.h"

#include "core/text/words.h"

#include <utility>

namespace classmate {
namespace {

void appendTo(std::string& comment, const std::string& text) {
    if (comment.find(text) == std::string::npos) {
        comment += (comment.empty() ? "" : " ") + text;
    }
}

} // namespace

PlayRecord::PlayRecord(const GameSetup& setup, const QDateTime& now) : PlayRecord(setup, Game(setup.start)) {
    game_.tags() = tagsFor(setup, now);
    for (const Move move : setup.opening) {
        present_ = game_.add(present_, move);
    }
    goTo(present_);
}

PlayRecord::PlayRecord(GameSetup setup, Game saved) : setup_(std::move(setup)), game_(std::move(saved)) {
    goTo(game_.last());
    restoreTailFromComment(game_, present_);
    hasBegun_ = game_.next(NodeId::start).has_value();
}

std::size_t PlayRecord::givenPlies() const {
    const auto firstOther = std::ranges::mismatch(setup_.opening, history_.moves()).in1;
    return static_cast<std::size_t>(firstOther - setup_.opening.begin());
}

bool PlayRecord::isRestingPoint(NodeId node) const {
    return setup_.isSelfPlay() || setup_.isPerson(game_.position(node).sideToMove());
}

std::optional<NodeId> PlayRecord::undoTarget() const {
    auto node = game_.parent(present_);
    while (node && !isRestingPoint(*node)) {
        node = game_.parent(*node);
    }
    return node && game_.pathTo(*node).size() >= givenPlies() ? node : std::nullopt;
}

std::optional<NodeId> PlayRecord::redoTarget() const {
    auto node = game_.next(present_);
    while (node && !isRestingPoint(*node) && game_.next(*node)) {
        node = game_.next(*node);
    }
    return node;
}

std::vector<Score> PlayRecord::scoresOf(Color color) const {
    std::vector<Score> scores;
    for (const NodeId node : game_.pathTo(present_)) {
        if (const auto score = game_.notes(node).score; score && game_.position(node).sideToMove() != color) {
            scores.push_back(color == Color::white ? *score : -*score);
        }
    }
    return scores;
}

std::optional<Clock> PlayRecord::clock() const {
    if (!setup_.timeControl) {
        return std::nullopt;
    }
    ByColor<Clock::Duration> remaining{{setup_.timeControl->base, setup_.timeControl->base}};
    for (const NodeId node : game_.pathTo(present_)) {
        Clock::Duration& movers = remaining[opposite(game_.position(node).sideToMove())];
        movers = game_.notes(node).clock.value_or(movers);
    }
    if (outcome() && outcome()->ending == Ending::timeout) {
        remaining[sideToMove()] = Clock::Duration::zero();
    }
    return Clock(remaining, setup_.timeControl->increment);
}

void PlayRecord::play(Move move, const Notes& notes) {
    hasBegun_ = true;
    outcome_.reset();
    const auto known = game_.child(present_, move);
    if (const auto replaced = game_.next(present_); replaced && replaced != known) {
        game_.notes(*replaced).commentBefore = Words::tr("Taken back.").toStdString();
    }
    present_ = known ? *known : game_.add(present_, move);
    game_.promote(present_);
    Notes& noted = game_.notes(present_);
    noted.commentBefore.clear();
    noted.score = notes.score;
    noted.scoreDepth.reset();
    noted.clock = notes.clock;
    if (known && setup_.isPerson(sideToMove())) {
        appendTo(noted.comment, Words::tr("Taken back, and played again.").toStdString());
    }
    history_.play(move);
    if (const auto outcome = automaticOutcome(history_)) {
        finish(*outcome);
    }
}

void PlayRecord::annotate(NodeId node, const std::string& text, std::optional<std::uint8_t> glyph) {
    appendTo(game_.notes(node).comment, text);
    if (glyph) {
        game_.notes(node).glyphs = {*glyph};
    }
}

void PlayRecord::finish(Outcome outcome) {
    moveTailIntoComment(game_, present_);
    outcome_ = outcome;
    end_ = present_;
}

void PlayRecord::goTo(NodeId node) {
    present_ = node;
    history_ = game_.historyAt(node);
    // Redo can reach a mate that an earlier line ended in.
    if (const auto outcome = automaticOutcome(history_); outcome && !outcome_) {
        finish(*outcome);
    }
}

std::size_t PlayRecord::pliesReplacedBy(std::optional<Move> move) const {
    const auto next = game_.next(present_);
    return next && game_.move(*next) != move ? game_.mainLine().size() - history_.moves().size() : 0;
}

PlayRecord PlayRecord::withoutUndo() const {
    PlayRecord whole = *this;
    if (const auto next = game_.next(present_); next && !outcome_) {
        appendTo(whole.game_.notes(*next).comment, Words::tr("Taken back.").toStdString());
    }
    whole.goTo(game_.last());
    return whole;
}

Game PlayRecord::toSave() const {
    Game saved = game_;
    if (!outcome_) {
        moveTailIntoComment(saved, present_);
    }
    setOutcome(saved, outcome_);
    return saved;
}

} // namespace classmate
