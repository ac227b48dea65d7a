#include "app/cli/stored_data.h"
#include "core/activities/games/review_backlog.h"
#include "core/activities/today/plan.h"
#include "core/notation/fen.h"
#include "core/progress/mistakes.h"
#include "core/progress/puzzle_tries.h"
#include "core/progress/weaknesses.h"
#include "core/repertoire/schedule.h"
#include "core/storage/move_text.h"
#include "core/text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QThread>

namespace classmate::cli {

namespace {

struct LearnerReport {
    QString name;
    int stars;
    int puzzleRating;
    int rating;
    int games;
    std::vector<Weakness> weaknesses;
    std::vector<WeakSpot> weakSpots;
    std::vector<PlanStep> plan;
};

Stored reviewWhatIsWaiting(Library& library, const LearnerRecord& learner) {
    const ReviewOrder order(learner);
    return backlogOf(library, order).map([&](ReviewBacklog backlog) {
        for (; !backlog.waiting.empty(); backlog.waiting.pop_front()) {
            showProgress(Words::tr("Reviewing game %L1 of %L2").arg(backlog.done() + 1).arg(backlog.all));
            if (const auto review = reviewOwnGame(library, backlog.waiting.front(), order,
                                                  {.threads = QThread::idealThreadCount()})) {
                recordReview(learner, *review);
            }
        }
        showProgress({});
    });
}

LearnerReport reportOn(const LearnerRecord& learner, const QString& name, std::vector<PlanStep> plan) {
    const auto number = [&learner](const char* sql) { return learner.select(sql).at(0).at(0).toInt(); };
    return {.name = name,
            .stars = number("SELECT sum(stars) FROM stars WHERE profile = ?"),
            .puzzleRating = qRound(puzzleRatingOf(learner).rating),
            .rating = learner.strength(),
            .games = number("SELECT count(*) FROM reviews WHERE profile = ?"),
            .weaknesses = weaknessesOf(learner),
            .weakSpots = weakSpotsOf(learner),
            .plan = std::move(plan)};
}

QJsonArray jsonOf(std::span<const FaultExample> examples) {
    QJsonArray array;
    for (const FaultExample& example : examples) {
        array << QJsonObject{{"fen", QString::fromStdString(toFen(example.before))},
                             {"played", storedMoves({&example.played, 1})},
                             {"best", storedMoves({&example.best, 1})}};
    }
    return array;
}

QJsonObject jsonOf(const WeakSpot& spot) {
    QJsonObject object{{"kind", QString::fromUtf8(codeOf(spot.kind))},
                       {"count", spot.count},
                       {"outOf", spot.outOf},
                       {"examples", jsonOf(spot.examples)}};
    if (spot.kind == WeakSpot::Kind::phase || spot.kind == WeakSpot::Kind::clock) {
        object["when"] = circumstanceCodes[spot.circumstance];
    } else {
        object["colour"] = spot.side == Color::white ? "white" : "black";
    }
    if (spot.kind == WeakSpot::Kind::opening) {
        object["opening"] = spot.opening;
    }
    return object;
}

void printAsJson(const LearnerReport& report) {
    QJsonArray weaknesses;
    for (const Weakness& weakness : report.weaknesses) {
        weaknesses << QJsonObject{{"skill", QString::fromUtf8(codeOf(weakness.skill))},
                                  {"count", weakness.count},
                                  {"games", weakness.games},
                                  {"examples", jsonOf(weakness.examples)}};
    }
    QJsonArray weakSpots;
    for (const WeakSpot& spot : report.weakSpots) {
        weakSpots << jsonOf(spot);
    }
    QJsonArray plan;
    for (const PlanStep& step : report.plan) {
        plan << QJsonObject{{"kind", codeOf(step.kind)},
                            {"skill", step.skill ? QString::fromUtf8(codeOf(*step.skill)) : QJsonValue()},
                            {"title", titleOf(step)},
                            {"why", reasonFor(step)},
                            {"minutes", step.minutes}};
    }
    const QJsonObject object{
        {"name", report.name},     {"stars", report.stars}, {"puzzleRating", report.puzzleRating},
        {"rating", report.rating}, {"games", report.games}, {"weaknesses", weaknesses},
        {"weakSpots", weakSpots},  {"plan", plan}};
    printLine(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString());
}

void printInWords(const LearnerReport& report) {
    const auto printItem = [](const QString& title, const QString& sentence) {
        printText("  " + Words::tr("%1: %2").arg(title, sentence));
    };
    printText(report.name);
    printItem(Words::tr("Stars"), QString::number(report.stars));
    printItem(Words::tr("Puzzle rating"), QString::number(report.puzzleRating));
    printItem(Words::tr("Playing strength"), QString::number(report.rating));
    printItem(Words::tr("Games reviewed"), QString::number(report.games));
    printText('\n' + Words::tr("Weaknesses"));
    for (const Weakness& weakness : report.weaknesses) {
        printItem(nameOf(weakness.skill), describe(weakness));
    }
    for (const WeakSpot& spot : report.weakSpots) {
        printItem(nameOf(spot), describe(spot));
    }
    if (report.games < fewestGamesForWeakness) {
        printText("  " + Words::tr("It takes %1 reviewed games to tell.").arg(fewestGamesForWeakness));
    } else if (report.weaknesses.empty() && report.weakSpots.empty()) {
        printText("  " + Words::tr("No kind of mistake stands out in the recent games."));
    }
    printText('\n' + Words::tr("What to do next"));
    for (const PlanStep& step : report.plan) {
        printText("  " + Words::tr("%1 (%2 min)").arg(titleOf(step), QString::number(step.minutes)));
        printText("    " + reasonFor(step));
    }
}

} // namespace

Action setUpReport(CLI::App& command) {
    const auto data = std::make_shared<StoredData>(command);
    const auto json = std::make_shared<bool>();
    command.add_flag("--json", *json, Words::tr("Print JSON, and not words.").toStdString());
    return [data, json] {
        return data->openExisting([&json](Session& session, Library& library, const Profile& profile) {
            const LearnerRecord learner = session.profiles().recordOf(profile.id);
            if (const Stored reviewed = reviewWhatIsWaiting(library, learner); !reviewed) {
                return refuse(Words::tr("The list of games could not be made: %1").arg(reviewed.error()));
            }
            const Settings settings(session.data().folder().settingsOf(profile.id));
            const int openingsDue = openingsDueFor(learner, session.data().repertoires());
            const LearnerReport report =
                reportOn(learner, profile.name, planFor(learner, settings.get().planMinutes, openingsDue));
            *json ? printAsJson(report) : printInWords(report);
            return ExitCode::success;
        });
    };
}

} // namespace classmate::cli
