#include "ui/window/main_window.h"

#include "core/activities/play_notices.h"
#include "ui/pages/games_page.h"
#include "ui/pages/play_page.h"
#include "ui/pages/settings_page.h"
#include "ui/theme/controls.h"

#include <QCloseEvent>
#include <QScreen>
#include <QShortcut>

namespace classmate {

MainWindow::MainWindow(const QString& dataFolder, Environment environment)
    : environment_(std::move(environment)), settings_(dataFolder + "/settings.ini"),
      databaseFile_(dataFolder), play_(settings_, dataFolder + "/games", environment_) {
    setWindowTitle("Classmate");
    setWindowIcon(PieceArt::icon({Color::black, PieceType::knight}));
    setAttribute(Qt::WA_StyledBackground);
    setRole(*this, "window");
    applyTheme();
    connect(&settings_, &Settings::changed, this, &MainWindow::applyTheme);
    addPages(dataFolder + "/games");
    connect(new QShortcut(withControl(Qt::Key_Q), this), &QShortcut::activated, this, &QWidget::close);

    if (!restoreGeometry(settings_.get().windowGeometry)) {
        resize(QSize(1280, 800).boundedTo(screen()->availableSize()));
    }
    play_.resume();
    showPage(Page::play);
}

MainWindow::~MainWindow() {
    // The pages use the members, which would otherwise go first.
    delete pages_;
}

void MainWindow::addPages(const QString& gamesFolder) {
    const PageContext context{settings_, theme_, sounds_};
    rail_ = new Rail;
    pages_ = new QStackedWidget;
    games_ = new GamesPage(gamesFolder, context);
    const auto add = [this](const char* name, const QString& label, std::optional<PieceType> piece,
                            QWidget* page) {
        rail_->addPage(name, label, piece);
        pages_->addWidget(page);
    };
    add("playPage", tr("Play"), PieceType::knight, new PlayPage(coach_, context));
    add("gamesPage", tr("Games"), PieceType::rook, games_);
    add("settingsPage", tr("Settings"), std::nullopt, new SettingsPage(settings_));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(rail_);
    layout->addWidget(pages_);

    connect(rail_, &Rail::pageChosen, this, [this](int page) { showPage(static_cast<Page>(page)); });
    connect(&play_, &PlayActivity::advanced, this, [this] { warnedOfLoss_ = false; });
    connect(&play_, &PlayActivity::reviewWanted, this, &MainWindow::openFile);
    connect(games_, &GamesPage::continueWanted, this,
            [this](const Game& game, NodeId node, const QString& path) {
                play_.continueFrom(game, node, path);
                showPage(Page::play);
            });
}

void MainWindow::showPage(Page page) {
    rail_->setCurrent(indexOf(page));
    pages_->setCurrentIndex(indexOf(page));
    pages_->currentWidget()->setFocus();
    if (page == Page::games) {
        games_->showSavedGames();
    }
}

void MainWindow::openFile(const QString& path) {
    showPage(Page::games);
    games_->openFile(path);
}

void MainWindow::applyTheme() {
    const bool dark = settings_.get().darkTheme;
    if (std::exchange(appliedDark_, dark) != dark) {
        theme_.apply(dark ? Colors::dark() : Colors::light(), *this);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!play_.ensureSaved() && !std::exchange(warnedOfLoss_, true)) {
        event->ignore();
        showPage(Page::play);
        play_.interject(unsavedQuestion(play_, [this] { close(); }));
        return;
    }
    settings_.set(&Preferences::windowGeometry, saveGeometry());
}

} // namespace classmate
