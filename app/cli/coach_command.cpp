#include "app/cli/game_file.h"
#include "core/coach/coach.h"
#include "core/notation/move_writing.h"
#include "core/openings/openings.h"
#include "core/opponents/levels.h"
#include "core/rules/status.h"
#include "core/wording/comments.h"

namespace classmate::cli {
namespace {

void printComments(const Game& game, int rating) {
    Engine engine(coachEngine);
    const Searches searches(engine, Coach::nodes);
    const Coach fresh(Learner::rated(rating));
    ByColor<Coach> coaches{{fresh, fresh}};
    History history(game.position(NodeId::start));
    QString lastAims;
    for (const NodeId node : game.mainLine()) {
        if (endsGame(statusOf(history))) {
            break;
        }
        Coach& coach = coaches[history.current().sideToMove()];
        const auto say = [move = toNumberedSan(history.current(), game.move(node))](
                             std::string_view kind, const Explanation& words) {
            printLine(move + '\t' + std::string(kind) + '\t' + words.text().toStdString());
        };
        if (const auto threat = coach.warning(searches, history)) {
            say("threat", explainThreat(*threat));
        }
        if (const auto comment = coach.comment(searches, history, game.move(node))) {
            say(codeOf(comment->assessment.grade), explainComment(*comment));
        }
        history.play(game.move(node));
        const QString key = openingKeyOf(history);
        if (const QString aims = aimsOfOpening(key);
            !aims.isEmpty() && std::exchange(lastAims, aims) != aims) {
            say("opening", {nameOfOpening(key), aims});
        }
    }
    printLine("");
}

} // namespace

Action setUpCoach(CLI::App& command) {
    const auto level = std::make_shared<int>(defaultLevel);
    command
        .add_option("--level", *level, Words::tr("Speak as to someone who plays that level.").toStdString())
        ->check(CLI::Range(lowestLevel, highestLevel));
    return withEachGame(command, [level](const Game& game) {
        printComments(game, ratingOfLevel(*level).value_or(highestRating));
    });
}

} // namespace classmate::cli
