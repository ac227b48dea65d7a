#include "core/session/sitting.h"

#include "core/activities/classroom/class_activity.h"
#include "core/activities/games/background_review.h"
#include "core/activities/play/play_activity.h"
#include "core/files/ending_files.h"
#include "core/players/player_words.h"
#include "core/session/session.h"
#include "core/text/language.h"

namespace classmate {

Sitting::Sitting(Session& session) : session_(session), language_(session.settings().get().language) {
    connect(&session.router(), &Router::turned, this, &Sitting::rememberPage);
    connect(&session.profiles(), &Profiles::switched, this, &Sitting::followLearner);
    connect(&session.data().games(), &OpenGames::saved, this,
            [this] { hasWarnedOfLoss_ = hasWarnedOfLoss_ && session_.data().isAtRisk(); });
}

void Sitting::begin(const QString& language) {
    const Settings& settings = session_.settings();
    DataKeeper& data = session_.data();
    if (const QString code = language.isEmpty() ? language_ : language; !code.isEmpty()) {
        useLanguage(code);
    }
    // A folder that has gone is no reason to stop anyone, so only Settings tells of it.
    useSyzygyFiles(settings.get().syzygyFolder);
    const auto followLook = [&settings] { useAnimalNames(!settings.get().appearance.isPlain); };
    followLook();
    connect(&settings, &Settings::changed, this, followLook);
    // Queued, because the control that makes the change goes with its view.
    connect(&settings, &Settings::changed, this, &Sitting::followLanguage, Qt::QueuedConnection);
    // Nothing polls: these are the moments at which trouble with the files shows.
    connect(&settings, &Settings::changed, &data, &DataKeeper::check, Qt::QueuedConnection);
    connect(&session_.play().game(), &PlayedGame::advanced, &data, &DataKeeper::check, Qt::QueuedConnection);
    // It has to hear of the first game.
    session_.coach();
    session_.play().game().resume(data.attend());
    if (session_.environment().reviewsUnasked) {
        // Not while the window opens.
        QTimer::singleShot(session_.environment().pauses ? 500 : 0, this, &Sitting::startBackgroundWork);
    }
}

bool Sitting::askToLeave() {
    if (session_.saveAll() || std::exchange(hasWarnedOfLoss_, true)) {
        return true;
    }
    session_.data().tell(
        tr("Your latest moves, notes or progress are not saved. If you leave again, they are lost."));
    return false;
}

void Sitting::startBackgroundWork() {
    session_.backgroundReview().start();
    if (session_.profiles().current().id.isEmpty() && session_.profiles().all().size() > 1) {
        session_.classroom().prepare();
    }
}

void Sitting::rememberPage() {
    if (const Page page = session_.page(); page != Page::settings && page != Page::help) {
        session_.settings().set(&Preferences::lastPage, pageNames[page]);
    }
}

void Sitting::followLearner() {
    session_.play().game().leave();
    session_.data().useCurrentSettings();
    session_.play().game().resume();
    emit learnerChanged();
}

void Sitting::followLanguage() {
    if (const QString wanted = session_.settings().get().language;
        std::exchange(language_, wanted) != wanted) {
        useLanguage(wanted);
        emit rewordingWanted();
        emit languageChanged();
    }
}

} // namespace classmate
