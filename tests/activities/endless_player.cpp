// Plays a game against itself in a data folder, and waits to be killed. After each move it prints how many
// half-moves the board shows.

#include "core/activities/play_activity.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace classmate;
    const QCoreApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1);
    const Environment environment{.seed = QCoreApplication::arguments().value(2).toULongLong(),
                                  .pauses = false};
    Settings settings(folder + "/settings.ini");
    PlayActivity play(settings, folder + "/games", environment);
    QObject::connect(&play, &PlayActivity::cued, [&play] {
        std::cout << play.record().history().moves().size() << '\n' << std::flush;
    });
    play.start({.players = {{OpponentSpec::classic(1), OpponentSpec::classic(1)}}});
    play.setAway(false);
    return QCoreApplication::exec();
}
