#include "core/activities/analysis/line_reasons.h"

#include "core/coach/coach.h"

namespace classmate {
namespace {

Move firstMoveOf(const Line& line) {
    return line.moves.front();
}

/// A reason rests on these, so the moves after them may change without another look.
std::span<const Move> headOf(const Line& line) {
    return std::span(line.moves).first(std::min<std::size_t>(line.moves.size(), 6));
}

} // namespace

void LineReasons::follow(const History& history, std::vector<Line> lines, int rating) {
    if (rating != rating_ || !std::ranges::equal(history.positions(), history_.positions())) {
        clear();
        history_ = history;
        rating_ = rating;
    }
    lines_ = std::move(lines);
    goOn();
}

void LineReasons::pause() {
    worker_.cancel();
    isThinking_ = false;
}

void LineReasons::clear() {
    pause();
    lines_.clear();
    people_.reset();
    explained_.clear();
    plan_.reset();
    best_.reset();
    trap_.reset();
    hasSoughtTrap_ = false;
}

void LineReasons::goOn() {
    if (isThinking_ || lines_.empty()) {
        return;
    }
    const auto bare = std::ranges::find_if(
        lines_, [this](const Line& line) { return commentOn(firstMoveOf(line)) == nullptr; });
    const auto stale = std::ranges::find_if(lines_, [this](const Line& line) { return !isExplained(line); });
    if (!best_ || firstMoveOf(*best_) != firstMoveOf(lines_.front())) {
        explain(lines_.front());
    } else if (!people_) {
        askPeople();
    } else if (bare != lines_.end()) {
        explain(*bare);
    } else if (!hasSoughtTrap_) {
        seekTrap();
    } else if (stale != lines_.end()) {
        explain(*stale);
    }
}

void LineReasons::take(const Step& step) {
    isThinking_ = true;
    worker_.start([this, step, history = history_](const Worker::Job& job) {
        if (!engine_) {
            engine_.emplace(coachEngine);
        }
        job.reply([this, keep = step({*engine_, Coach::nodes, job.stop()}, history)] {
            keep();
            isThinking_ = false;
            goOn();
            emit updated();
        });
    });
}

void LineReasons::askPeople() {
    take([this, rating = rating_](const Searches& /*searches*/, const History& history) {
        return [this, people = People(history, rating)] { people_ = people; };
    });
}

void LineReasons::explain(const Line& line) {
    const bool isBest = line == lines_.front();
    if (!isBest) {
        best_->score = lines_.front().score;
    }
    take([this, line, isBest, best = best_, grade = gradeOf(line)](const Searches& searches,
                                                                   const History& history) {
        const Line checked = checkedLine(searches, history, line);
        return [this, checked,
                found = Explained{line, grade, commentOnLine(history, isBest ? checked : *best, checked)},
                plan = isBest ? std::optional(planAlong(history, checked)) : std::nullopt] {
            Explained kept = found;
            // What a move does stays true at any depth. What it wins or loses may not.
            if (const Comment* earlier = commentOn(firstMoveOf(checked));
                earlier != nullptr && earlier->kind == Comment::Kind::followsIdea &&
                found.comment.kind == Comment::Kind::sound) {
                kept.comment = *earlier;
            }
            std::erase_if(explained_, [&](const Explained& old) {
                return firstMoveOf(old.line) == firstMoveOf(checked);
            });
            explained_.push_back(std::move(kept));
            if (plan) {
                plan_ = plan;
                best_ = checked;
            }
        };
    });
}

void LineReasons::seekTrap() {
    take([this, people = *people_](const Searches& searches, const History& history) {
        return [this, trap = findTrap(searches, history, people)] {
            trap_ = trap;
            hasSoughtTrap_ = true;
        };
    });
}

Grade LineReasons::gradeOf(const Line& line) const {
    return classmate::gradeOf(dropOf(lines_.front().score, line.score));
}

bool LineReasons::isExplained(const Line& line) const {
    return std::ranges::any_of(explained_, [&](const Explained& each) {
        return std::ranges::equal(headOf(each.line), headOf(line)) && each.grade == gradeOf(line) &&
               each.line.score.matePlies() == line.score.matePlies();
    });
}

const Comment* LineReasons::commentOn(Move move) const {
    const auto found =
        std::ranges::find(explained_, move, [](const Explained& each) { return firstMoveOf(each.line); });
    return found == explained_.end() ? nullptr : &found->comment;
}

std::optional<double> LineReasons::chanceOf(Move move) const {
    return people_ ? std::optional(people_->chanceOf(move)) : std::nullopt;
}

const Comment* LineReasons::trap() const {
    if (!trap_ || lines_.empty()) {
        return nullptr;
    }
    // The engine looks deeper than the coach, and has the last word.
    const auto line = std::ranges::find(lines_, trap_->assessment.move(), firstMoveOf);
    return isFault(gradeOf(line == lines_.end() ? trap_->assessment.played : *line)) ? &*trap_ : nullptr;
}

} // namespace classmate
