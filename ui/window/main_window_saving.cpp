// How the window sees to it that nothing is lost, while it is open and when it closes.

#include "core/activities/play_notices.h"
#include "core/storage/profile_tag.h"
#include "ui/pages/games/games_page.h"
#include "ui/window/main_window.h"

#include <QCloseEvent>
#include <QGuiApplication>

namespace classmate {

void MainWindow::watchDataFolder() {
    connect(&play_, &PlayActivity::fileDisturbed, &keeper_, &DataKeeper::tell);
    // Nothing polls. These are the moments at which trouble shows, or the person is back from elsewhere.
    connect(&play_, &PlayActivity::advanced, &keeper_, &DataKeeper::check, Qt::QueuedConnection);
    connect(&games_->library(), &LibraryActivity::listed, &keeper_, &DataKeeper::check, Qt::QueuedConnection);
    connect(&games_->library(), &LibraryActivity::messageChanged, &keeper_, &DataKeeper::check,
            Qt::QueuedConnection);
    connect(&games_->review().editor(), &GameEditor::saved, &keeper_, &DataKeeper::check,
            Qt::QueuedConnection);
    connect(&settings_, &Settings::changed, &keeper_, &DataKeeper::check, Qt::QueuedConnection);
    connect(qApp, &QGuiApplication::applicationStateChanged, &keeper_, &DataKeeper::check);
    connect(&keeper_, &DataKeeper::mended, this, [this] {
        std::ignore = saveAll();
        games_->library().tell({});
        games_->reindex();
    });
    keeper_.begin();
}

std::vector<Game> MainWindow::saveGames() {
    std::vector<Game> unsaved;
    if (GameEditor& editor = games_->review().editor(); !editor.flush()) {
        assignToProfile(unsaved.emplace_back(editor.game()), progress_.profile().id);
    }
    if (!play_.ensureSaved()) {
        unsaved.push_back(play_.gameToSave());
    }
    return unsaved;
}

bool MainWindow::saveAll() {
    return saveGames().empty();
}

bool MainWindow::saveForExit() {
    settings_.set(&Preferences::windowGeometry, saveGeometry());
    keeper_.check();
    return keeper_.rescue(saveGames());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    keeper_.check();
    if (!games_->review().close()) {
        event->ignore();
        rail_->setCurrent(indexOf(Page::games));
        pages_->turnTo(indexOf(Page::games));
    } else if (!play_.ensureSaved() && !std::exchange(warnedOfLoss_, true)) {
        event->ignore();
        showPage(Page::play);
        play_.interject(unsavedQuestion(play_, [this] { close(); }));
    } else if (!saveForExit() && !progress_.saveError().isEmpty() && !std::exchange(warnedOfLoss_, true)) {
        event->ignore();
        keeper_.tell(tr("Your latest progress is not saved. If you leave again, it is lost."));
    }
}

} // namespace classmate
