#include "core/activities/games/retries.h"

#include "core/coach/key_moments.h"

namespace classmate {

void Retries::start(std::size_t ply) {
    editor_.goTo(*editor_.game().parent(editor_.game().mainLine().at(ply)));
    current_ = Retry{ply};
    emit changed();
}

void Retries::play(Move move) {
    current_->move = move;
    current_->step = Retry::Step::checking;
    if (move == fault().move()) {
        judge(fault());
        return;
    }
    analysis_.assessMove(history(), move, fault().best,
                         [this](const Assessment& verdict) { judge(verdict); });
    emit changed();
}

void Retries::judge(const Assessment& verdict) {
    const bool isRight = putsRight(fault(), verdict) || avoidsTheLoss(fault(), verdict);
    current_->step = isRight ? Retry::Step::right : Retry::Step::wrong;
    current_->verdict = verdict;
    if (isRight) {
        solved_.insert(current_->ply);
    }
    emit changed();
}

void Retries::revealAnswer() {
    const Line& best = fault().best;
    start(current_->ply);
    current_->step = Retry::Step::revealed;
    current_->move = best.moves.front();
    current_->verdict = assess(history(), best, best);
    emit changed();
}

void Retries::makeWay() {
    if (current_ && current_->step == Retry::Step::wrong) {
        start(current_->ply);
    }
}

} // namespace classmate
