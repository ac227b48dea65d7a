#include "tests/activities/rig/activity_rig.h"

#include "core/files/whole_file.h"
#include "core/text/language.h"
#include "tests/session/rig/mistakes.h"
#include "tests/support/chess.h"

namespace classmate::test {

void ActivityRig::speak(const QString& language) const {
    session().settings().set(&Preferences::language, language);
    require([&language] { return currentLanguage() == language.left(2); });
}

QString ActivityRig::writeFile(const QString& name, const QByteArray& bytes) const {
    if (!writeAtomically(path(name), bytes)) {
        qFatal("%s cannot be written.", qPrintable(name));
    }
    return path(name);
}

void ActivityRig::openExercise(const QString& id) const {
    learn().openBuiltIn(id.section('/', 0, 0));
    waitForExercise();
    learn().goToExercise(id.section('/', 1).toUInt() - 1);
    waitForExercise();
}

void ActivityRig::perform(const course::Input& input) const {
    if (const auto* typed = std::get_if<course::Typed>(&input)) {
        exercise().input().tryTyped(typed->text);
    } else if (const auto* attempt = std::get_if<Attempt>(&input)) {
        exercise().input().tryMove(*attempt);
    } else {
        exercise().take(input);
    }
    waitForExercise();
}

void ActivityRig::solveExercise() const {
    do {
        perform(exercise().drill()->advice({}).value());
    } while (exercise().phase() != ExerciseRound::Phase::over &&
             (!exercise().notice() || exercise().notice()->kind == Notice::Kind::coach));
}

void ActivityRig::waitForExercise() const {
    if (!waitUntil([this] {
            return learn().lesson() ? exercise().phase() != ExerciseRound::Phase::waiting
                                    : !learn().isCheckingFile();
        })) {
        qFatal("The exercise did not answer.");
    }
}

bool ActivityRig::openPuzzle(const QByteArray& fen, const QByteArray& moves, const QByteArray& themes,
                             const PuzzleSource& source) const {
    if (!ImportedPuzzles(path()).importFile(
            writeFile("one.csv", "mine," + fen + ',' + moves + ",3000,,,," + themes))) {
        return false;
    }
    learner().recordPlacement(3000);
    puzzles().choose(source);
    return waitFor(PuzzleRound::Phase::solving) && round().task()->puzzle()->id == "mine";
}

bool ActivityRig::solvePuzzle() const {
    if (!waitFor(PuzzleRound::Phase::solving)) {
        return false;
    }
    for (const Hint& step : std::vector(round().task()->hints)) {
        if (!waitFor(PuzzleRound::Phase::solving)) {
            return false;
        }
        round().input().tryMove({step.move.from(), step.move.to(), step.move.promotion()});
    }
    return waitFor(PuzzleRound::Phase::finished);
}

bool ActivityRig::waitFor(PuzzleRound::Phase phase) const {
    return waitUntil([&] { return round().phase() == phase; });
}

bool accept(const Notice& notice, std::string_view offer) {
    const auto found = std::ranges::find(notice.offers, offer, &Notice::Offer::name);
    if (found != notice.offers.end()) {
        found->accept();
    }
    return found != notice.offers.end();
}

void recordScholarsMate(const LearnerRecord& learner, const QString& key) {
    recordReview(learner,
                 {key, learner.today(), 40, {faultIn(allowedScholarsMate())}, {allowedScholarsMate()}});
}

} // namespace classmate::test
