#include "tests/session/rig/made_class.h"

#include "core/classroom/school_class.h"
#include "core/course/built_in.h"
#include "core/homework/homework_book.h"
#include "core/homework/homework_progress.h"
#include "core/progress/chances.h"
#include "core/progress/puzzle_tries.h"
#include "core/puzzles/built_in.h"
#include "core/rules/legal_moves.h"
#include "core/rules/random.h"

namespace classmate::test {

namespace {

constexpr std::array clubThemes{
    PuzzleTheme::hangingPiece, PuzzleTheme::mateIn1,          PuzzleTheme::fork,        PuzzleTheme::pin,
    PuzzleTheme::skewer,       PuzzleTheme::discoveredAttack, PuzzleTheme::backRankMate};

/// Those that test no other skill.
const std::vector<const Puzzle*>& puzzlesOnlyOn(PuzzleTheme theme) {
    static const auto byTheme = [] {
        ByPuzzleTheme<std::vector<const Puzzle*>> all;
        for (const Puzzle& puzzle : builtInPuzzles()) {
            if (const std::vector<Skill> skills = puzzle.themes().skills();
                skills.size() == 1 && themeOf(skills[0])) {
                all[*themeOf(skills[0])].push_back(&puzzle);
            }
        }
        return all;
    }();
    return byTheme[theme];
}

class Diary {
public:
    Diary(LearnerRecord learner, std::uint64_t seed) : learner_(std::move(learner)), dice_(seed) {
        for (const PuzzleTheme theme : clubThemes) {
            ability_[theme] = (theme == PuzzleTheme::pin ? 0.1 : 0.55) + (0.45 * dice_.fraction());
        }
        for (const Lesson* lesson : builtInCourse().lessons()) {
            std::ranges::transform(lesson->exercises(), std::back_inserter(exercises_), &Exercise::id);
        }
    }

    void write(int days) {
        const auto lastDay = static_cast<int>(dice_.below(4) * dice_.below(4));
        for (int ago = days; ago >= lastDay; --ago) {
            if (ago == lastDay || dice_.below(7) < 4) {
                practise(learner_.today().addDays(-ago));
            }
        }
        learner_.add(rows_);
    }

private:
    void log(QDate day, int minute, Activity::Kind kind, const QString& subject, int result) {
        rows_.push_back(learner_.logged({QDateTime(day, QTime(0, minute)), kind, subject, result, 2}));
    }

    void practise(QDate day) {
        for (int minute = 0; minute < 10; ++minute) {
            log(day, minute, Activity::Kind::minute, "", 1);
        }
        for (int minute = 0; minute < 2; ++minute) {
            const QString& exercise = exercises_[((2 * days_) + minute) % exercises_.size()];
            rows_.push_back(learner_.row(ProgressTable::stars, {exercise, mostStars}));
            log(day, minute, Activity::Kind::exercise, exercise, mostStars);
        }
        for (int number = 0; number < 5; ++number) {
            tryPuzzle(day);
        }
        if (++days_ % 2 == 0) {
            playGame(day);
        }
    }

    void tryPuzzle(QDate day) {
        const PuzzleTheme theme = clubThemes[dice_.below(clubThemes.size() - 1)];
        const std::vector<const Puzzle*>& puzzles = puzzlesOnlyOn(theme);
        const Puzzle& puzzle = *puzzles[tried_[theme]++ % puzzles.size()];
        const bool isSolved = dice_.fraction() < ability_[theme];
        rating_ += isSolved ? 2 : -3;
        rows_.push_back(learner_.row(
            ProgressTable::puzzleTries,
            {++tries_, QString::fromStdString(puzzle.id), ThemeSet{theme}.stored(), storedDate(day),
             indexOf(isSolved ? PuzzleResult::solved : PuzzleResult::missed), rating_, 80, 0.06}));
    }

    void playGame(QDate day) {
        using enum Circumstance;
        const auto result = static_cast<LevelResult::Kind>(dice_.below(3));
        ReviewedGame game{.key = storedDate(day) + '-' + learner_.profile() + ".pgn",
                          .date = day,
                          .accuracy = 70,
                          .met = {Skill::fork, Skill::hangingPiece},
                          .moves = {{10, 15, 10}},
                          .side = dice_.pick(bothColors),
                          .opening = "Italian Game",
                          .result = result,
                          .plies = 70};
        for (const Circumstance phase : {opening, middlegame, middlegame, endgame}) {
            const PuzzleTheme theme = clubThemes[dice_.below(clubThemes.size() - 1)];
            const Puzzle& puzzle = *puzzlesOnlyOn(theme)[dice_.below(puzzlesOnlyOn(theme).size())];
            const MoveList moves = legalMoves(puzzle.start());
            const Move best = puzzle.solution().front();
            const bool isTactic = dice_.fraction() > ability_[theme];
            game.faults.push_back({.missed = isTactic ? std::vector{*skillOf(theme)} : std::vector<Skill>(),
                                   .circumstances = {phase},
                                   .before = puzzle.start(),
                                   .played = {moves[0] == best ? moves[moves.size() - 1] : moves[0]},
                                   .best = best});
        }
        std::ranges::copy(rowsOfReview(learner_, game), std::back_inserter(rows_));
        log(day, 30, Activity::Kind::game, game.key, indexOf(result));
    }

    LearnerRecord learner_;
    Random dice_;
    ByPuzzleTheme<double> ability_{};
    ByPuzzleTheme<std::size_t> tried_{};
    QStringList exercises_;
    ProgressRows rows_;
    int days_ = 0;
    int tries_ = 0;
    int rating_ = 600 + static_cast<int>(dice_.below(400));
};

} // namespace

QStringList addLearners(Profiles& profiles, const QStringList& names) {
    std::vector<NewProfile> newcomers;
    QStringList ids;
    for (const QString& name : names) {
        ids << newcomers.emplace_back(NewProfile{name}).id;
    }
    if (const Stored added = profiles.addAll(newcomers); !added) {
        qFatal("%s", qPrintable(added.error()));
    }
    return ids;
}

void recordPuzzlesOn(const LearnerRecord& learner, PuzzleTheme theme, int tried, int solved) {
    for (int number = 0; number < tried; ++number) {
        recordPuzzleTry(learner, *puzzlesOnlyOn(theme).at(number),
                        number < solved ? PuzzleResult::solved : PuzzleResult::missed);
    }
}

void addPractisedClass(Profiles& profiles, int learners, int days) {
    QStringList names;
    for (int number = 1; number <= learners; ++number) {
        names << QString("Learner %1").arg(number);
    }
    for (std::uint64_t seed = 0; const QString& id : addLearners(profiles, names)) {
        Diary(profiles.recordOf(id), ++seed).write(days);
    }
}

void setForkHomework(ProgressStore& store, Profiles& profiles, const std::vector<int>& done) {
    const SchoolClass school(profiles);
    Homework homework{
        .id = newProfileId(),
        .classId = school.id(),
        .className = school.name(),
        .title = "Ten forks",
        .due = store.now().date().addDays(3),
        .tasks = {{.kind = HomeworkTask::Kind::puzzles, .theme = PuzzleTheme::fork, .puzzles = 10}}};
    ProgressRows ticks;
    for (const Profile& member : school.members()) {
        for (int number = 0; number < done[homework.pupils.size() % done.size()]; ++number) {
            ticks.push_back(rowOfTick(profiles.recordOf(member.id), homework.id, 0,
                                      {QString::number(number), 1, store.now()}));
        }
        homework.pupils.push_back({member.id, member.givenName, member.picture});
    }
    keepInBook(store, homework);
    store.add(ticks);
}

} // namespace classmate::test
