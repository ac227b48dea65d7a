#include "core/activities/openings/opening_drill.h"

#include "core/activities/openings/soundness.h"
#include "core/repertoire/drill_line.h"

namespace classmate {

namespace {

std::vector<Comment> objectionsAfter(const History& line, const Repertoire& repertoire,
                                     const std::stop_token& stop) {
    std::vector<Comment> objections;
    for (const Move move : repertoire.movesFrom(line.current())) {
        if (const auto objection = stop.stop_requested() ? std::nullopt : objectionTo(line, move, stop)) {
            objections.push_back(*objection);
        }
    }
    return objections;
}

} // namespace

OpeningDrill::OpeningDrill(Repertoires& repertoires, const Profiles& profiles, const Environment& environment)
    : repertoires_(repertoires), profiles_(profiles), random_(environment.seed),
      input_([this] { return takesMoves() ? std::optional(line_) : std::nullopt; }), pause_(environment) {
    connect(&input_, &MoveInput::moved, this, &OpeningDrill::take);
    connect(&input_, &MoveInput::remarked, this, &OpeningDrill::changed);
    connect(&profiles, &Profiles::switched, this, &OpeningDrill::close);
}

void OpeningDrill::start(std::optional<Color> side, int count) {
    sides_ = side;
    drilled_ = {{repertoires_.of(Color::white), repertoires_.of(Color::black)}};
    std::vector<OpeningCard> cards = cardsToAsk(true);
    if (cards.empty()) {
        cards = cardsToAsk(false);
    }
    open_.clear();
    for (const OpeningCard& card : cards) {
        if (card.repetition && std::ssize(open_) < count) {
            open_.push_back({card, Round::known});
        }
    }
    for (const OpeningCard& card : cards) {
        if (!card.repetition) {
            open_.push_back({card, Round::fresh});
        }
    }
    if (open_.empty()) {
        close();
        return;
    }
    pause_.cancel();
    tally_ = {.all = std::min(count, static_cast<int>(open_.size()))};
    askedWith_ = {};
    side_ = open_.front().card.position.sideToMove();
    line_ = History();
    lastAnswer_.reset();
    chooseNext();
}

/// The colours take turns, so that a long list of one does not hold up the other.
std::vector<OpeningCard> OpeningDrill::cardsToAsk(bool onlyDue) {
    const LearnerRecord learner = profiles_.record();
    std::multimap<std::size_t, OpeningCard> byTurn;
    for (const SharedRepertoire& repertoire : drilled_.values) {
        std::size_t turn = 0;
        for (const OpeningCard& card : cardsOf(*repertoire, learner)) {
            if (sides_ != opposite(repertoire->side()) && (!onlyDue || card.isDueOn(learner.today()))) {
                byTurn.emplace(turn++, card);
            }
        }
    }
    std::vector<OpeningCard> cards;
    std::ranges::transform(byTurn, std::back_inserter(cards), [](const auto& entry) { return entry.second; });
    return cards;
}

void OpeningDrill::take(Move move) {
    const auto node = repertoire().nodeOf(line_.current(), move);
    if (!node || repertoire().isWarning(*node)) {
        input_.cue(Cue::refusal);
        show(move);
        return;
    }
    count(move, true);
    tally_.done += phase_ == Phase::asking || isRepeating() ? 1 : 0;
    input_.cue(cueFor(line_.current(), move));
    line_.play(move);
    lastAnswer_ = node;
    chooseNext();
}

void OpeningDrill::reveal() {
    if (phase_ == Phase::asking) {
        show(std::nullopt);
    }
}

void OpeningDrill::count(Move answer, bool wasFound) {
    if (phase_ != Phase::asking || isRepeating()) {
        return;
    }
    ++tally_.asked;
    tally_.found += wasFound ? 1 : 0;
    recordAnswer(profiles_.record(), asked_.card, answer, wasFound);
    ++askedWith_[side_];
    if (tally_.asked == tally_.all) {
        std::erase_if(open_, [](const Question& question) { return question.round == Round::fresh; });
    }
    if (!wasFound) {
        open_.push_back({asked_.card, Round::repeat});
    }
}

void OpeningDrill::show(std::optional<Move> tried) {
    count(answer(), false);
    miss_ = {tried};
    worker_.start([this, tried, line = line_, answer = answer()](const Worker::Job& job) {
        const Miss judged{tried, tried ? commentOnOpeningMove(line, *tried, job.stop()) : std::nullopt,
                          commentOnOpeningMove(line, answer, job.stop())};
        job.reply([this, judged] {
            miss_ = judged;
            if (judged.onAnswer && isUnsound(*judged.onAnswer)) {
                objections_.push_back(*judged.onAnswer);
            }
            emit changed();
        });
    });
    enter(Phase::showing);
}

const Comment* OpeningDrill::objection(Move move) const {
    const auto found =
        std::ranges::find(objections_, move, [](const Comment& each) { return each.assessment.move(); });
    return found == objections_.end() ? nullptr : &*found;
}

bool OpeningDrill::hasAnsweredUnsoundly() const {
    return lastAnswer_ && objection(repertoire().tree().move(*lastAnswer_)) != nullptr;
}

void OpeningDrill::finish() {
    tally_.stillDue = static_cast<int>(cardsToAsk(true).size());
    phase_ = Phase::over;
    emit finished();
    enter(Phase::over);
}

void OpeningDrill::chooseNext() {
    if (open_.empty()) {
        worker_.cancel();
        hasAnsweredUnsoundly() ? enter(Phase::lineOver) : finish();
        return;
    }
    ByColor<std::vector<Position>> wanted;
    for (const Question& question : open_) {
        if (question.round == open_.front().round) {
            wanted[question.card.position.sideToMove()].push_back(question.card.position);
        }
    }
    // Where this line ends, the next is for the colour that has had less practice.
    const Color other = opposite(side_);
    const bool turns =
        wanted[side_].empty() || (!wanted[other].empty() && askedWith_[other] < askedWith_[side_]);
    worker_.start([this, wanted, both = drilled_, line = line_, side = side_,
                   nextSide = turns ? other : side_, rating = profiles_.record().strength(),
                   seed = random_.next()](const Worker::Job& job) {
        Random random(seed);
        auto next = lineToOneOf(wanted[side], *both[side], line, rating, random);
        if (!next) {
            next = lineToOneOf(wanted[nextSide], *both[nextSide], History(), rating, random);
        }
        const Repertoire& repertoire = *both[next->current().sideToMove()];
        job.reply([this, next, objections = objectionsAfter(*next, repertoire, job.stop())] {
            nextObjections_ = objections;
            goOnTo(*next);
        });
    });
    enter(Phase::waiting);
}

void OpeningDrill::goOnTo(const History& next) {
    next_ = next;
    const std::size_t length = next.moves().size();
    if (!lastAnswer_) {
        ask();
    } else if (!hasAnsweredUnsoundly() && length == line_.moves().size() + 1 &&
               next.positions()[length - 1] == line_.current()) {
        pause_.start(std::chrono::milliseconds(500), [this] {
            input_.cue(cueFor(line_.current(), *next_.lastMove()));
            ask();
        });
    } else {
        enter(Phase::lineOver);
    }
}

void OpeningDrill::nextLine() {
    if (phase_ == Phase::lineOver) {
        lastAnswer_.reset();
        open_.empty() ? finish() : ask();
    }
}

void OpeningDrill::ask() {
    line_ = next_;
    objections_ = nextObjections_;
    side_ = line_.current().sideToMove();
    const auto question = std::ranges::find_if(
        open_, [this](const Question& each) { return each.card.position.hash() == line_.current().hash(); });
    asked_ = *question;
    open_.erase(question);
    enter(Phase::asking);
}

void OpeningDrill::close() {
    worker_.cancel();
    pause_.cancel();
    enter(Phase::closed);
}

void OpeningDrill::enter(Phase phase) {
    phase_ = phase;
    input_.dropRemark();
    emit changed();
}

} // namespace classmate
