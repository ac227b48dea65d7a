#include "core/session/guidance.h"

#include "core/activities/adviser.h"
#include "core/activities/homework/homework_guide.h"
#include "core/activities/learn/learn_activity.h"
#include "core/activities/openings/openings_activity.h"
#include "core/activities/play/play_activity.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/activities/today/today_activity.h"
#include "core/session/session.h"

namespace classmate {

Notice guided(Session& session, Notice notice) {
    const Page page = session.page();
    if (const auto side = page == Page::play ? session.play().record().setup().learner() : std::nullopt;
        side && (notice.kind == Notice::Kind::gameOver || notice.kind == Notice::Kind::celebration) &&
        session.play().record().outcome()) {
        notice = session.openings().withDeparture(std::move(notice), *side, session.play().record().history(),
                                                  session.play().record().givenPlies());
    }
    const bool isAtRest =
        (page == Page::openings && session.openings().drill().phase() == OpeningDrill::Phase::over) ||
        (page == Page::learn && session.learn().round().phase() == ExerciseRound::Phase::over) ||
        (page == Page::puzzles && session.puzzles().isSetOver()) ||
        (page == Page::play && session.play().phase() == PlayActivity::Phase::over);
    if (auto onward = isAtRest ? session.homeworkGuide().guided(notice, page) : std::nullopt) {
        return *std::move(onward);
    }
    return session.today().guided(std::move(notice), page, isAtRest);
}

void answerWelcome(Session& session, Experience experience) {
    session.profiles().record().recordExperience(experience);
    followPlacement(session);
}

void followPlacement(Session& session) {
    if (session.play().record().isBlank()) {
        session.play().game().startAndRemember(
            {{{std::nullopt, OpponentSpec::level(adviseLevel(session.profiles().record()).level)}},
             session.settings().get().setup.timeControl});
    }
    session.today().replan();
}

} // namespace classmate
