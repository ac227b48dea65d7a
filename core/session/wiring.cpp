#include "core/session/wiring.h"

#include "core/activities/analysis/analysis_board.h"
#include "core/activities/authoring/lesson_editor.h"
#include "core/activities/classroom/class_activity.h"
#include "core/activities/explorer/explorer_activity.h"
#include "core/activities/explorer/my_openings.h"
#include "core/activities/games/background_review.h"
#include "core/activities/games/library_activity.h"
#include "core/activities/games/review_activity.h"
#include "core/activities/homework/homework_desk.h"
#include "core/activities/homework/homework_guide.h"
#include "core/activities/learn/learn_activity.h"
#include "core/activities/openings/opening_notices.h"
#include "core/activities/play/play_activity.h"
#include "core/activities/presenting/presenter.h"
#include "core/activities/puzzles/puzzle_activity.h"
#include "core/activities/roster/reception.h"
#include "core/activities/today/today_activity.h"
#include "core/progress/practice_time.h"
#include "core/session/guidance.h"
#include "core/session/profile_keeper.h"

namespace classmate {

namespace {

/// For a sender that is the controller or a part of it.
template <typename Sender, typename Signal, typename Action>
void when(const Sender& sender, Signal signal, Action action) {
    QObject::connect(&sender, signal, &sender, std::move(action));
}

/// For a controller that holds sentences which have already been worded.
void onRewording(Session& session, const QObject& controller, const std::function<void()>& reword) {
    QObject::connect(&session.sitting(), &Sitting::rewordingWanted, &controller, reword);
}

template <typename Controller>
void followWishes(Session& session, const Controller& controller) {
    QObject::connect(&controller, &Controller::wanted, &session, &Session::go);
}

void turnBetween(Session& session, Page from, Page to) {
    if (session.page() == from) {
        session.router().turnTo(to);
    }
}

void countPractice(Session& session, const MoveInput& input) {
    when(input, &MoveInput::moved, [&] { recordPracticeMinute(session.profiles().record()); });
}

void followGames(Session& session, LibraryWatch& watch) {
    QObject::connect(&session.data().games(), &OpenGames::saved, &watch, &LibraryWatch::lookAgain);
    QObject::connect(&session.library(), &LibraryActivity::gamesChanged, &watch, &LibraryWatch::lookAgain);
}

void tellOfImport(Session& session, const GameDeparture& imported) {
    const Notice::Offer offer = session.openings().offerToShow(imported.side, imported.departure);
    LibraryActivity::Message message = session.library().message();
    message.text = (message.text + ' ' + describe(imported)).trimmed();
    message.offers.push_back(offer);
    session.library().tell(message);
    // A single game opens at once, over the list and its message.
    if (session.page() == Page::games && session.review().isOpen()) {
        session.review().interject({.kind = Notice::Kind::coach,
                                    .explanation = {offer.label, describe(imported)},
                                    .offers = {offer}});
    }
}

void tellOfUnopenedGame(Session& session, const QString& cause) {
    if (session.page() == Page::classroom) {
        session.classroom().visit().refuse(
            Session::tr("That game cannot be opened here. It may have been played on another computer."));
    } else if (session.review().isOpen()) {
        session.review().interject(
            {Notice::Kind::problem, {Session::tr("That game cannot be opened"), cause}});
    } else {
        session.library().tell({cause, true});
    }
}

} // namespace

void wire(Session& session, TodayActivity& today) {
    followWishes(session, today);
    QObject::connect(&session.profiles(), &Profiles::switched, &today, [&] {
        if (session.page() == Page::today) {
            today.refresh();
        }
    });
}

void wire(Session& session, PlayActivity& play) {
    QObject::connect(&play.game(), &PlayedGame::missed, &session.data(), &DataKeeper::tell);
    when(play.game(), &PlayedGame::advanced, [&] {
        if (session.page() == Page::play && play.record().outcome() && play.record().setup().learner()) {
            session.today().noteGame();
        }
    });
    countPractice(session, play.input());
    when(play.input(), &MoveInput::moved, [&] {
        for (const auto& seat : play.record().setup().seats.values) {
            if (seat && session.profiles().find(seat->profile)) {
                recordPracticeMinute(session.profiles().recordOf(seat->profile));
            }
        }
    });
    session.homeworkGuide().watch(play.game());
    when(play, &PlayActivity::reviewWanted, [&] {
        session.review().show(play.game().document());
        session.router().turnTo(Page::games);
    });
    onRewording(session, play, [&] {
        play.demonstration().stop();
        play.dismiss();
    });
}

void wire(Session& session, LibraryActivity& library) {
    QObject::connect(&library, &LibraryActivity::gamesChanged, &session.backgroundReview(),
                     &BackgroundReview::lookAgain);
    QObject::connect(&library, &LibraryActivity::removing, &session.play().game(), &PlayedGame::release);
    QObject::connect(&library, &LibraryActivity::correctionWanted, &session.review(),
                     &ReviewActivity::correct);
    when(library.imports(), &ImportQueue::imported,
         [&](const ImportQueue::Source& /*source*/, const ImportReport& report, bool isLast) {
             session.openings().departures().noteImport(report.newGames, isLast);
         });
    when(library.names(), &PlayerNames::namesChanged,
         [&] { session.openings().departures().lookAtImport(); });
    QObject::connect(&session.data().games(), &OpenGames::saved, &library, [&] {
        if (session.page() == Page::games && !session.review().isOpen() &&
            session.data().games().saveError().isEmpty()) {
            library.reindex();
        }
    });
    when(library, &LibraryActivity::openWanted, [&](GameId id) {
        if (!session.review().isOpen()) {
            session.review().open(id);
        }
    });
    QObject::connect(&session.sitting(), &Sitting::learnerChanged, &library, [&] {
        library.tell({});
        library.setFilter({.profile = session.profiles().current().id});
    });
    onRewording(session, library, [&] {
        library.tell({});
        library.reindex();
    });
}

void wire(Session& session, ReviewActivity& review) {
    when(review, &ReviewActivity::failed, [&](const QString& cause) { tellOfUnopenedGame(session, cause); });
    when(review, &ReviewActivity::closed, [&] {
        session.library().reindex();
        turnBetween(session, Page::analyse, Page::games);
    });
    when(review, &ReviewActivity::opened, [&] {
        if (review.visited()) {
            turnBetween(session, Page::classroom, Page::games);
        }
    });
    when(review, &ReviewActivity::visitEnded, [&] { turnBetween(session, Page::games, Page::classroom); });
    when(review, &ReviewActivity::corrected, [&](const Game& game) {
        review.close();
        session.library().importCorrected(game);
    });
    when(review, &ReviewActivity::playWanted,
         [&](const OpenGames::Document& document, NodeId node, const GameSetup& setup) {
             session.play().game().continueFrom(document, node, setup);
             session.router().turnTo(Page::play);
         });
    QObject::connect(&session.router(), &Router::turned, &review, [&] {
        if (session.page() == Page::games || session.page() == Page::analyse) {
            review.setAnalysing(session.page() == Page::analyse);
        }
    });
    QObject::connect(&session.sitting(), &Sitting::learnerChanged, &review, [&] {
        session.page() == Page::analyse ? session.analysis().free().resume() : review.close();
    });
    onRewording(session, review, [&] {
        if (review.retry()) {
            review.retries().start(review.retry()->ply);
        } else if (review.isOpen()) {
            review.goTo(review.node());
        }
    });
}

void wire(Session& session, BackgroundReview& reviewer) {
    QObject::connect(&session.play().game(), &PlayedGame::advanced, &reviewer, [&] {
        if (session.play().record().outcome()) {
            reviewer.lookAgain();
        }
    });
}

void wire(Session& session, ExplorerActivity& explorer) {
    followGames(session, explorer.watch());
}

void wire(Session& session, MyOpenings& myOpenings) {
    followGames(session, myOpenings.watch());
}

void wire(Session& session, LearnActivity& learn) {
    when(learn, &LearnActivity::puzzlesWanted, [&](PuzzleTheme theme) { session.go(ToPuzzles{theme}); });
    when(learn.round(), &ExerciseRound::ended, [&] { recordPracticeMinute(session.profiles().record()); });
    when(learn, &LearnActivity::changed, [&] {
        if (learn.lesson() && !learn.test() && learn.file().isEmpty() &&
            learn.round().phase() == ExerciseRound::Phase::over) {
            session.today().noteExercise(learn.lesson()->id);
        }
    });
    countPractice(session, learn.round().input());
    session.homeworkGuide().watch(learn);
    onRewording(session, learn, [&] { learn.retranslate(); });
}

void wire(Session& session, LessonEditor& editor) {
    onRewording(session, editor, [&] { editor.retranslate(); });
}

void wire(Session& session, PuzzleActivity& puzzles) {
    when(puzzles, &PuzzleActivity::setFinished, [&] {
        const PuzzleSource& source = puzzles.source();
        puzzles.isPlacing() ? followPlacement(session)
                            : session.today().notePuzzles(source.theme, source.ownMistakes);
    });
    when(puzzles, &PuzzleActivity::placed, [&] {
        puzzles.choose({});
        session.go(Page::today);
    });
    countPractice(session, puzzles.round().input());
    session.homeworkGuide().watch(puzzles);
    onRewording(session, puzzles, [&] { puzzles.retranslate(); });
}

void wire(Session& session, OpeningsActivity& openings) {
    followWishes(session, openings);
    when(openings.drill(), &OpeningDrill::finished, [&] { session.today().noteOpenings(); });
    when(openings.departures(), &RecentDepartures::foundInImport,
         [&](const GameDeparture& game) { tellOfImport(session, game); });
    countPractice(session, openings.input());
    countPractice(session, openings.drill().input());
    onRewording(session, openings, [&] { openings.tell({}); });
}

void wire(Session& session, HomeworkDesk& desk) {
    onRewording(session, desk, [&] {
        desk.collector().dismiss();
        desk.tell({});
    });
}

void wire(Session& session, MyHomework& homework) {
    onRewording(session, homework, [&] { homework.inbox().tell({}); });
}

void wire(Session& session, HomeworkGuide& guide) {
    followWishes(session, guide);
}

void wire(Session& session, Presenter& presenter) {
    QObject::connect(&presenter, &Presenter::switched, &session, &Session::presentingChanged);
    QObject::connect(&session.router(), &Router::turned, &presenter, [&] { presenter.stop(); });
}

void wire(Session& session, ProfileKeeper& keeper) {
    when(keeper, &ProfileKeeper::restored, [&] {
        // The backup may have taken the place of the current profile, which then has new settings.
        session.data().useCurrentSettings();
        // It may hold a later state of the game on the board.
        if (const OpenGames::Document& played = session.play().game().document();
            played && played->isOutdated()) {
            session.play().game().resume();
        }
        session.backgroundReview().lookAgain();
    });
}

void wire(Session& session, Reception& reception) {
    followWishes(session, reception);
}

} // namespace classmate
