#include "core/activities/learn/learn_activity.h"

#include "core/activities/adviser.h"
#include "core/activities/learn/lesson_notices.h"
#include "core/course/built_in.h"
#include "core/course/solution.h"
#include "core/progress/schooling.h"

#include <QFileInfo>

namespace classmate {
namespace {

tl::expected<Course, LessonFaults> readAndCheck(const QString& path, const std::stop_token& stop) {
    auto read = readCourse({path});
    LessonFaults faults;
    for (const Lesson* lesson : read ? read->lessons() : std::vector<const Lesson*>()) {
        if (const auto demo = course::checkDemo(*lesson); !demo) {
            faults << demo.error();
        }
        for (const Exercise& exercise : lesson->exercises()) {
            if (const auto solution = course::solve(exercise, 0, stop); !solution) {
                faults << solution.error();
            }
        }
    }
    return faults.isEmpty() ? std::move(read) : tl::unexpected(faults);
}

} // namespace

LearnActivity::LearnActivity(Settings& settings, Profiles& profiles, const Environment& environment)
    : settings_(settings), profiles_(profiles), seeds_(environment.seed), round_(settings, environment) {
    connect(&round_, &ExerciseRound::changed, this, &LearnActivity::changed);
    connect(&round_, &ExerciseRound::ended, this, &LearnActivity::record);
    connect(&profiles_, &Profiles::switched, this, [this] {
        useCourse({}, {});
        isResumed_ = false;
        stage_.clear();
        emit changed();
    });
}

const Course& LearnActivity::course() const {
    if (!builtIn_) {
        builtIn_ = &builtInCourse();
    }
    return course_ ? *course_ : *builtIn_;
}

void LearnActivity::retranslate() {
    builtIn_ = nullptr;
    if (isChecking_) {
        return;
    }
    const QString file = file_;
    const QString exercise = lesson_ && !test_ ? lesson_->exercises()[index_].id : QString();
    const auto test = test_ ? std::optional(test_->bookmark()) : std::nullopt;
    useCourse(course_, file);
    if (!file.isEmpty()) {
        load(file, exercise, test);
    } else if (isResumed_ && !returnTo(test) && !returnTo(exercise)) {
        emit changed();
    }
}

void LearnActivity::showStage(const Stage& stage) {
    stage_ = stage.id;
    emit changed();
}

const Stage& LearnActivity::shownStage() const {
    const Course& all = course();
    if (const auto chosen = std::ranges::find(all.stages, stage_, &Stage::id); chosen != all.stages.end()) {
        return *chosen;
    }
    const Lesson* next = lessonToTake();
    return next ? all.stageOf(*next) : all.stages.front();
}

void LearnActivity::resume() {
    if (isResumed_) {
        // It has played on while another page was shown.
        if (round_.demo().isOn()) {
            showDemo();
        }
        return;
    }
    const Preferences left = settings_.get();
    if (!left.lessonFile.isEmpty()) {
        load(left.lessonFile, left.lastExercise);
    } else if (!returnTo(left.lastExercise)) {
        // Someone who has done nothing yet should not have to choose.
        const Lesson* first = course().lessons().front();
        const bool isNew = lessonToTake() == first && standingIn(*first, starsOf()).done == 0;
        isNew ? open(*first) : showPath();
    }
}

bool LearnActivity::returnTo(const QString& exercise) {
    const Lesson* lesson = course().find(exercise.section('/', 0, 0));
    if (!lesson) {
        return false;
    }
    const auto found = std::ranges::find(lesson->exercises(), exercise, &Exercise::id);
    lesson_ = lesson;
    startExercise(found == lesson->exercises().end() ? 0 : found - lesson->exercises().begin());
    return true;
}

bool LearnActivity::returnTo(const std::optional<StageTest::Bookmark>& test) {
    const auto& stages = course().stages;
    const auto stage = test ? std::ranges::find(stages, test->stage, &Stage::id) : stages.end();
    if (stage == stages.end() ||
        StageTest::questionsIn(*stage) < std::max<std::ptrdiff_t>(1, std::ssize(test->answers))) {
        return false;
    }
    setTest(*stage, test->seed, test->answers);
    return true;
}

void LearnActivity::openBuiltIn(const QString& lesson) {
    useCourse({}, {});
    const Lesson* found = course().find(lesson);
    found ? open(*found) : showPath();
}

void LearnActivity::open(const Lesson& lesson) {
    const auto& all = lesson.exercises();
    const auto undone =
        std::ranges::find(all, 0, [stars = starsOf()](const Exercise& each) { return stars(each.id); });
    leaveLesson();
    lesson_ = &lesson;
    startExercise(undone == all.end() ? 0 : undone - all.begin());
    if (index_ == 0) {
        showDemo();
    }
}

void LearnActivity::goToExercise(std::size_t index) {
    if (lesson_ && !test_ && index < lesson_->exercises().size()) {
        startExercise(index);
    }
}

void LearnActivity::startExercise(std::size_t index) {
    checker_.cancel();
    isChecking_ = false;
    faults_.clear();
    milestone_ = Milestone::none;
    index_ = index;
    stage_ = test_ ? test_->stage().id : course().stageOf(*lesson_).id;
    remember();
    if (const Exercise* exercise = &lesson_->exercises()[index]; test_) {
        round_.start({test_, exercise}, ExerciseRound::Mode::test);
    } else {
        round_.start({course_, exercise}, ExerciseRound::Mode::practice);
    }
}

bool LearnActivity::canShowDemo() const {
    return lesson_ != nullptr && lesson_->demo() && !round_.isClockRunning();
}

void LearnActivity::showDemo() {
    if (canShowDemo()) {
        round_.showDemo(*lesson_->demo());
    }
}

void LearnActivity::goOn() {
    if (test_ && test_->answers().size() == index_) {
        recordAnswer(false);
    }
    if (test_ && test_->isOver()) {
        round_.stop();
        milestone_ = Milestone::test;
        emit changed();
    } else if (milestone_ == Milestone::none && index_ + 1 < lesson_->exercises().size()) {
        startExercise(index_ + 1);
    } else {
        openNextLesson();
    }
}

void LearnActivity::openNextLesson() {
    const Lesson* next = course().after(*lesson_);
    next ? open(*next) : showPath();
}

void LearnActivity::startTest(const Stage& stage) {
    setTest(stage, seeds_.next(), {});
}

void LearnActivity::setTest(const Stage& stage, std::uint64_t seed, const std::vector<bool>& answers) {
    leaveLesson();
    test_ = std::make_shared<StageTest>(stage, titleOfTest(course().numberOf(stage)), seed);
    for (const bool isRight : answers) {
        test_->answer(isRight);
    }
    lesson_ = &test_->paper();
    if (!test_->isOver()) {
        startExercise(answers.size());
        return;
    }
    startExercise(answers.size() - 1);
    goOn();
}

void LearnActivity::showPath() {
    leaveLesson();
    remember();
    emit changed();
}

void LearnActivity::leaveLesson() {
    round_.stop();
    lesson_ = nullptr;
    test_.reset();
    milestone_ = Milestone::none;
}

void LearnActivity::openFile(const QString& path, const QString& lesson) {
    load(QFileInfo(path).absoluteFilePath(), lesson);
}

void LearnActivity::tryOut(Course course, const QString& exercise) {
    trialStars_.emplace();
    useCourse(std::make_shared<const Course>(std::move(course)), {});
    if (!returnTo(exercise)) {
        showPath();
    }
}

void LearnActivity::closeFile() {
    useCourse({}, {});
    showPath();
}

void LearnActivity::load(const QString& path, const QString& place,
                         const std::optional<StageTest::Bookmark>& test) {
    leaveLesson();
    faults_.clear();
    isChecking_ = isResumed_ = true;
    checker_.start([=, this](const Worker::Job& job) {
        job.reply([=, this, read = readAndCheck(path, job.stop())] {
            isChecking_ = false;
            if (!read) {
                // The place is not forgotten: the file may only be unplugged, or half edited.
                faults_ = read.error();
                faults_.replaceInStrings(path, QFileInfo(path).fileName());
                emit changed();
                return;
            }
            useCourse(std::make_shared<const Course>(*read), path);
            if (const Lesson* lesson = course().find(place)) {
                open(*lesson);
            } else if (!returnTo(test) && !returnTo(place)) {
                showPath();
            }
        });
    });
    emit changed();
}

void LearnActivity::useCourse(std::shared_ptr<const Course> course, const QString& file) {
    checker_.cancel();
    leaveLesson();
    isChecking_ = false;
    faults_.clear();
    course_ = std::move(course);
    file_ = file;
}

void LearnActivity::remember() {
    isResumed_ = true;
    if (isTrial()) {
        return;
    }
    settings_.change([this](Preferences& preferences) {
        preferences.lessonFile = file_;
        preferences.lastExercise = lesson_ && !test_ ? lesson_->exercises()[index_].id : QString();
    });
}

void LearnActivity::record() {
    if (test_) {
        recordAnswer(round_.stars() > 0);
        return;
    }
    if (round_.stars() == 0) {
        return;
    }
    const Stage& stage = course().stageOf(*lesson_);
    const bool wasComplete = standingIn(*lesson_, starsOf()).isComplete();
    const bool wasFinished = standingIn(stage, starsOf()).isFinished();
    const QString key = keyOf(round_.exercise().id);
    if (trialStars_) {
        trialStars_->insert(key, round_.stars());
    } else {
        profiles_.record().recordStars(key, round_.stars());
    }
    if (const auto score = round_.drill()->score(); score && !isTrial()) {
        profiles_.record().recordScore(key, *score);
    }
    const bool isLast = index_ + 1 == lesson_->exercises().size();
    if (!isTrial() && stage.lessons.size() > 1 && !wasFinished && standingIn(stage, starsOf()).isFinished()) {
        milestone_ = Milestone::stage;
    } else if (standingIn(*lesson_, starsOf()).isComplete() && (isLast || !wasComplete)) {
        milestone_ = Milestone::lesson;
    }
}

void LearnActivity::recordAnswer(bool isRight) {
    test_->answer(isRight);
    if (test_->isOver() && test_->stars() > 0) {
        profiles_.record().recordStars(keyOf(test_->paper().id), test_->stars());
        stage_.clear();
    }
}

void LearnActivity::restart() {
    goToExercise(index_);
}

const Lesson* LearnActivity::lessonToTake() const {
    const Lesson* next = course_ ? nextLesson(*course_, starsOf()) : adviseLesson(profiles_.record());
    return next != nullptr ? course().find(next->id) : nullptr;
}

StarsOf LearnActivity::starsOf() const {
    return [earned = trialStars_ ? *trialStars_ : starsEarnedBy(profiles_.record()),
            prefix = keyOf({})](const QString& exercise) { return earned.value(prefix + exercise); };
}

std::optional<int> LearnActivity::bestScore() const {
    return profiles_.record().bestScore(keyOf(lesson_->exercises()[index_].id));
}

std::optional<Notice> LearnActivity::notice() {
    return lessonNotice(*this);
}

} // namespace classmate
