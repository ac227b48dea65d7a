#include "core/activities/today/today_activity.h"

#include "core/activities/today/greeting.h"
#include "core/course/built_in.h"
#include "core/progress/mistakes.h"
#include "core/progress/practice_time.h"
#include "core/progress/schooling.h"
#include "core/repertoire/schedule.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

namespace classmate {

namespace {

Page pageOf(const PlanStep& step) {
    using enum PlanStep::Kind;
    switch (step.kind) {
    case lesson:
    case miniGame: return Page::learn;
    case game: return Page::play;
    case openings: return Page::openings;
    case repetition:
    case puzzles: break;
    }
    return Page::puzzles;
}

/// However long each is.
bool isSameWork(const PlanStep& one, const PlanStep& other) {
    return one.kind == other.kind && one.lesson == other.lesson && one.skill == other.skill;
}

bool leadsOn(const Notice::Offer& offer) {
    return QByteArrayList{"goOn", "endDemo", "nextPuzzle", "anotherSet", "otherPuzzles"}.contains(offer.name);
}

} // namespace

TodayActivity::TodayActivity(Settings& settings, Profiles& profiles, Repertoires& repertoires)
    : settings_(settings), profiles_(profiles), repertoires_(repertoires) {
    connect(&profiles_, &Profiles::switched, this, &TodayActivity::load);
    load();
}

void TodayActivity::refresh() {
    if (!load()) {
        addSteps(settings_.get().planMinutes);
    }
    running_.reset();
    store();
}

void TodayActivity::replan() {
    load();
    std::erase_if(steps_, [](const PlanStep& step) { return !step.isDone; });
    addSteps(settings_.get().planMinutes - minutes());
    std::erase_if(steps_, [this](const PlanStep& step) {
        return !step.isDone && std::ranges::any_of(skipped_, std::bind_front(isSameWork, step));
    });
    store();
}

void TodayActivity::setMinutes(int minutes) {
    settings_.set(&Preferences::planMinutes, minutes);
    replan();
}

void TodayActivity::addMore() {
    constexpr int moreMinutes = 5;
    addSteps(moreMinutes);
    store();
}

void TodayActivity::addSteps(int minutes) {
    const LearnerRecord learner = profiles_.record();
    running_.reset();
    spreadRepetitions(learner, repetitionsIn(settings_.get().planMinutes));
    std::ranges::copy(planFor(learner, minutes, openingsDueFor(learner, repertoires_)),
                      std::back_inserter(steps_));
    if (begun_.isValid()) {
        begun_ = learner.now();
    }
}

void TodayActivity::goOn() {
    if (const auto index = next()) {
        start(*index);
    } else {
        emit wanted(Page::today);
    }
}

void TodayActivity::start(std::size_t index) {
    const LearnerRecord learner = profiles_.record();
    // To take the plan as it is offered is an answer too.
    if (isWelcoming()) {
        learner.recordExperience(Experience::none);
    }
    if (!begun_.isValid()) {
        begun_ = learner.now();
    }
    running_ = index;
    store();
    emit wanted(steps_.at(index).destination());
}

bool TodayActivity::resumeOn(Page page) {
    if (!running_ || pageOf(steps_[*running_]) != page) {
        return false;
    }
    steps_[*running_].isDone ? emit wanted(Page::today) : start(*running_);
    return true;
}

void TodayActivity::skip() {
    if (const auto index = next()) {
        begun_ = begun_.isValid() ? begun_ : profiles_.record().now();
        skipped_.push_back(steps_[*index]);
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(*index));
        running_.reset();
        store();
    }
}

void TodayActivity::noteExercise(const QString& lesson) {
    finishFirst([&](const PlanStep& step) {
        if (step.lesson != lesson || step.kind == PlanStep::Kind::miniGame) {
            return step.lesson == lesson;
        }
        QSet<QString> done;
        for (const Activity& each : profiles_.record().log(Activity::Kind::exercise, begun_)) {
            if (each.subject.startsWith(lesson + '/')) {
                done << each.subject;
            }
        }
        return std::ssize(done) >= step.amount;
    });
}

void TodayActivity::notePuzzles(std::optional<PuzzleTheme> theme, bool wereOwnMistakes) {
    finishFirst([=](const PlanStep& step) {
        return wereOwnMistakes ? step.kind == PlanStep::Kind::repetition
                               : step.kind == PlanStep::Kind::puzzles &&
                                     (step.skill ? themeOf(*step.skill) : std::nullopt) == theme;
    });
}

void TodayActivity::noteGame() {
    finishFirst([](const PlanStep& step) { return step.kind == PlanStep::Kind::game; });
}

void TodayActivity::noteOpenings() {
    finishFirst([](const PlanStep& step) { return step.kind == PlanStep::Kind::openings; });
}

void TodayActivity::finishFirst(const std::function<bool(const PlanStep&)>& fits) {
    if (!begun_.isValid()) {
        return;
    }
    if (const auto step =
            std::ranges::find_if(steps_, [&](const PlanStep& each) { return !each.isDone && fits(each); });
        step != steps_.end()) {
        step->isDone = true;
        store();
    }
}

std::optional<std::size_t> TodayActivity::next() const {
    const auto step = std::ranges::find(steps_, false, &PlanStep::isDone);
    return step == steps_.end() ? std::nullopt : std::optional<std::size_t>(step - steps_.begin());
}

int TodayActivity::minutes() const {
    return std::transform_reduce(steps_.begin(), steps_.end(), 0, std::plus(),
                                 std::mem_fn(&PlanStep::minutes));
}

bool TodayActivity::isWelcoming() const {
    const LearnerRecord learner = profiles_.record();
    return !learner.experience() && learner.history().empty() &&
           learner.select("SELECT 1 FROM stars WHERE profile = ? LIMIT 1").empty();
}

Explanation TodayActivity::greeting() const {
    return greetingFor(profiles_.record(), steps_, isWelcoming());
}

Notice TodayActivity::guided(Notice notice, Page page, bool isAtRest) {
    if (!running_ || pageOf(steps_[*running_]) != page) {
        return notice;
    }
    const auto main = std::ranges::find(notice.offers, true, &Notice::Offer::isMain);
    if (steps_[*running_].isDone && isAtRest) {
        // A button that also leads on would be mistaken for Continue.
        if (main != notice.offers.end()) {
            main->isMain = false;
        }
        std::erase_if(notice.offers, [](const Notice::Offer& offer) { return leadsOn(offer); });
        notice.offers.insert(notice.offers.begin(), {"continue", tr("Continue"), [this] { goOn(); }, true});
    } else if (main != notice.offers.end() && leadsOn(*main)) {
        main->name = "continue";
        main->label = tr("Continue");
    }
    return notice;
}

bool TodayActivity::load() {
    const QJsonObject stored = QJsonDocument::fromJson(settings_.get().plan.toUtf8()).object();
    steps_.clear();
    skipped_.clear();
    running_.reset();
    begun_ = QDateTime::fromString(stored["begun"].toString(), Qt::ISODate);
    if (begun_.date() != profiles_.record().today()) {
        begun_ = {};
        return false;
    }
    for (const auto& each : stored["skipped"].toArray()) {
        if (const auto step = planStepFrom(each.toObject())) {
            skipped_.push_back(*step);
        }
    }
    for (const auto& each : stored["steps"].toArray()) {
        if (const auto step = planStepFrom(each.toObject())) {
            running_ = each.toObject()["running"].toBool() ? steps_.size() : running_;
            steps_.push_back(*step);
        }
    }
    return true;
}

void TodayActivity::store() {
    if (begun_.isValid()) {
        QJsonArray steps;
        for (const PlanStep& step : steps_) {
            QJsonObject stored = toJson(step);
            stored["running"] = running_ == static_cast<std::size_t>(steps.size());
            steps << stored;
        }
        QJsonArray skipped;
        for (const PlanStep& step : skipped_) {
            skipped << toJson(step);
        }
        const QJsonObject plan{
            {"begun", begun_.toString(Qt::ISODate)}, {"steps", steps}, {"skipped", skipped}};
        settings_.set(&Preferences::plan, QString(QJsonDocument(plan).toJson(QJsonDocument::Compact)));
    }
    emit changed();
}

} // namespace classmate
