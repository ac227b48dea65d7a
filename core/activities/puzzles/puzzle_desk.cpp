#include "core/activities/puzzles/puzzle_desk.h"

#include "core/text/words.h"

namespace classmate {

ThemeWords wordsFor(const PuzzleSource& source) {
    switch (source.training) {
    case Training::run:
        return {PuzzleDesk::tr("Run"), PuzzleDesk::tr("Harder and harder, until three misses")};
    case Training::timedRun:
        return {PuzzleDesk::tr("Run with a clock"),
                PuzzleDesk::tr("As many as you can before the time is up")};
    case Training::repeatedSet:
        return {PuzzleDesk::tr("My set"), PuzzleDesk::tr("The same puzzles again, until you are quick")};
    case Training::inTheHead:
        return {PuzzleDesk::tr("In your head"), PuzzleDesk::tr("The pieces stay still while you play")};
    case Training::none: break;
    }
    if (source.ownMistakes) {
        return {PuzzleDesk::tr("My mistakes"), PuzzleDesk::tr("Key moments of your own games")};
    }
    return source.tag.empty()
               ? wordsFor(source.theme)
               : ThemeWords{excerptOf(source.tag), PuzzleDesk::tr("A theme of your imported file")};
}

PuzzleDesk::PuzzleDesk(const Settings& settings, Profiles& profiles, QString dataFolder,
                       const Environment& environment)
    : settings_(settings), profiles_(profiles), dataFolder_(std::move(dataFolder)), environment_(environment),
      dice_(environment.seed), round_(environment) {
    connect(&round_, &PuzzleRound::changed, this, &PuzzleDesk::followRound);
}

std::chrono::seconds PuzzleDesk::allowed(std::chrono::seconds time) const {
    return settings_.get().extraTime ? 2 * time : time;
}

PuzzleWish PuzzleDesk::wishFor(const PuzzleSource& source, bool isGentle,
                               std::optional<PuzzleLevel> level) const {
    constexpr Table<PuzzleLevel, int, 3> shifts{{-300, 0, 300}};
    const LearnerRecord record = learner();
    PuzzleWish wish =
        isGentle ? gentleWish(record, Schooling(record), source.theme)
                 : PuzzleWish{qRound(puzzleRatingOf(record).rating), source.theme, triedPuzzlesOf(record)};
    wish.rating += shifts[level.value_or(settings_.get().puzzleLevel)];
    wish.tag = source.tag;
    return wish;
}

void PuzzleDesk::deal(PuzzleWish wish, Rules rules) {
    wish.seen += offered_;
    worker_.start([=, this, folder = dataFolder_, seed = dice_.next()](const Worker::Job& job) {
        ImportedPuzzles imported(folder);
        if (const std::vector<Puzzle> picked = pickPuzzles(wish, 1, imported, Random(seed)); picked.empty()) {
            job.reply([this] { emit sourceWanted({}); });
        } else {
            job.reply([this, rules, task = taskFor(picked.front())] { start(task, rules); });
        }
    });
    round_.hold();
}

void PuzzleDesk::deal(const std::variant<Puzzle, OwnMistake>& source) {
    worker_.start([this, source](const Worker::Job& job) {
        job.reply([this, task = std::visit([](const auto& each) { return taskFor(each); }, source)] {
            start(task, Rules::usual);
        });
    });
    round_.hold();
}

void PuzzleDesk::pick(const PuzzleWish& wish, int count,
                      const std::function<void(const std::vector<Puzzle>&)>& onPicked) {
    worker_.start([=, this, folder = dataFolder_, seed = dice_.next()](const Worker::Job& job) {
        ImportedPuzzles imported(folder);
        job.reply([this, onPicked, picked = pickPuzzles(wish, count, imported, Random(seed))] {
            picked.empty() ? emit sourceWanted({}) : onPicked(picked);
        });
    });
    round_.hold();
}

void PuzzleDesk::start(const PuzzleTask& task, Rules rules) {
    if (const Puzzle* puzzle = task.puzzle()) {
        offered_.insert(QString::fromStdString(puzzle->id));
    }
    round_.start(task, rules);
}

void PuzzleDesk::clear() {
    cancel();
    results_.clear();
    offered_.clear();
    round_.clear();
}

void PuzzleDesk::setInView(bool isInView) {
    isInView_ = isInView;
    followRound();
}

Clock::Duration PuzzleDesk::thinkingTime() const {
    return thinkingSince_ ? thought_ + (environment_.now() - *thinkingSince_) : thought_;
}

void PuzzleDesk::resetThinkingTime() {
    thought_ = {};
    thinkingSince_.reset();
    followRound();
}

void PuzzleDesk::followRound() {
    thought_ = thinkingTime();
    thinkingSince_ = isInView_ && round_.isUndecided() ? std::optional(environment_.now()) : std::nullopt;
}

} // namespace classmate
