#include "ui/window/main_window.h"

#include "core/activities/presenting/presenter.h"
#include "core/activities/roster/reception.h"
#include "core/session/on_show.h"
#include "ui/access/commands.h"
#include "ui/editor/position_prompt.h"
#include "ui/pages/classroom/class_page.h"
#include "ui/pages/games/games_page.h"
#include "ui/pages/help_page.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/openings/openings_page.h"
#include "ui/pages/play_page.h"
#include "ui/pages/presenting/present_page.h"
#include "ui/pages/progress/progress_page.h"
#include "ui/pages/puzzles/puzzles_page.h"
#include "ui/pages/roster/reception_page.h"
#include "ui/pages/settings_page.h"
#include "ui/pages/solve/solve_page.h"
#include "ui/pages/today/today_page.h"
#include "ui/pages/window_access.h"
#include "ui/panels/rail.h"
#include "ui/theme/controls.h"
#include "ui/window/page_stack.h"
#include "ui/window/trouble_strip.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>

namespace classmate {
namespace {

/// It follows the pages of the rail.
constexpr int receptionNumber = pageNames.values.size();
constexpr int presentationNumber = receptionNumber + 1;

QWidget* makePlayPage(const PageContext& context) {
    auto* page = new PlayPage(context.session.coach(), context);
    context.linkLessonsIn(*page);
    NewGameForm* form = &page->newGameForm();
    QObject::connect(form, &NewGameForm::editorWanted, page, [=, &theme = context.theme](const Setup& setup) {
        PositionPrompt::open(*page, theme, setup, [form](const Position& start) { form->setStart(start); });
    });
    return page;
}

} // namespace

MainWindow::MainWindow(Session& session)
    : session_(session), rail_(new Rail(session.settings(), session.profiles())),
      pages_(new PageStack(styler_)) {
    setWindowTitle("Classmate");
    setWindowIcon(QIcon(":/icons/classmate.svg"));
    new WindowAccess(*this);
    // Its layout would ask for more as the window grows, and so keep it from shrinking again.
    setMinimumSize(960, 540);
    // Before the theme, whose lengths depend on the size.
    if (!restoreGeometry(session.settings().get().windowGeometry)) {
        setGeometry(firstPlaceOn(screen()->availableGeometry()));
    }
    applyTheme();
    connect(&session.settings(), &Settings::changed, this, &MainWindow::applyTheme);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(rail_);
    auto* column = new QVBoxLayout;
    column->addWidget(new TroubleStrip(session.data(), narrator_));
    column->addWidget(pages_, 1);
    layout->addLayout(column);
    addPages();

    onKeys(*this, Command::exit, [this] { close(); });
    onKeys(*this, Command::present, [this] { togglePresenting(); });
    onKeys(*this, Command::manual, [this] { session_.go(Page::help); });
    setAcceptDrops(true);
    // The person may have changed files while they were elsewhere.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this] { session_.data().check(); });
    connect(&session, &Session::presentingChanged, this, &MainWindow::followPresenting);
    connect(&session.router(), &Router::arrived, this, &MainWindow::followSession);
    followSession();
}

QRect MainWindow::firstPlaceOn(const QRect& screen) {
    // The system adds its frame and title bar, whose sizes it tells only once the window is on show.
    const QRect room = screen.adjusted(8, 44, -8, -8);
    QRect place({}, QSize(1280, 800).boundedTo(room.size()));
    place.moveCenter(room.center());
    return place;
}

MainWindow::~MainWindow() {
    // The pages use the members, which would otherwise go first.
    delete pages_;
}

void MainWindow::addPages() {
    const auto add = [this](Page page, PageStack::Maker make) {
        pages_->add(rail_->labelOf(page), std::move(make));
    };
    add(Page::today, [this] { return new TodayPage(context_); });
    add(Page::learn, [this] { return new LearnPage(session_.learn(), context_); });
    add(Page::play, [this] { return makePlayPage(context_); });
    add(Page::puzzles, [this] { return new PuzzlesPage(session_.puzzles(), context_); });
    add(Page::games, [this] { return new GamesPage(context_); });
    add(Page::solve, [this] { return new SolvePage(session_.solve(), context_); });
    add(Page::progress, [this] { return new ProgressPage(context_); });
    add(Page::settings, [this] { return new SettingsPage(context_); });
    add(Page::openings, [this] { return new OpeningsPage(context_); });

    pages_->addAgain(indexOf(Page::games));
    add(Page::classroom, [this] { return new ClassPage(context_); });
    add(Page::help, makeHelpPage);
    pages_->add({}, [this] { return new ReceptionPage(context_); });
    connect(rail_, &Rail::otherLearnerWanted, &session_.reception(), &Reception::ask);
    connect(&session_.reception(), &Reception::changed, this, &MainWindow::followSession);
    pages_->add({}, [this] { return new PresentPage(context_); });
    connect(rail_, &Rail::pageChosen, this, [this](Page page) { session_.go(page); });
}

void MainWindow::followSession() {
    if (session_.isPresenting()) {
        return;
    }
    rail_->setCurrent(session_.page());
    const bool isAsking = session_.reception().isAsking();
    QWidget& page = pages_->turnTo(isAsking ? receptionNumber : indexOf(session_.page()));
    // Only now, because the rail is styled when it is first shown, and only once there is a page.
    rail_->setHidden(isAsking);
    page.setFocus();
}

void MainWindow::togglePresenting() {
    if (session_.isPresenting()) {
        session_.presenter().leave();
        return;
    }
    // What lies behind the question may be another learner's.
    if (session_.reception().isAsking()) {
        return;
    }
    const QList<BoardWidget*> boards = pages_->currentWidget()->findChildren<BoardWidget*>();
    const auto shown = std::ranges::find_if(boards, &QWidget::isVisible);
    presentWhatIsOnShow(session_,
                        shown == boards.end() ? std::nullopt : std::optional((*shown)->squares().bottom()));
}

/// The page is hidden meanwhile, which stops its clocks and takes its keys and words out of reach.
void MainWindow::followPresenting() {
    if (session_.isPresenting()) {
        rememberGeometry();
        usualState_ = windowState();
        pages_->turnTo(presentationNumber).setFocus();
        rail_->hide();
        setWindowState(windowState() | Qt::WindowFullScreen);
    } else if (const auto state = std::exchange(usualState_, std::nullopt)) {
        setWindowState(*state);
        followSession();
    }
}

QStringList MainWindow::focusPath() const {
    QStringList path;
    for (const QWidget* widget = focusWidget(); widget != nullptr; widget = widget->parentWidget()) {
        if (!widget->objectName().isEmpty()) {
            path.prepend(widget->objectName());
        }
    }
    return path;
}

void MainWindow::focusOn(const QStringList& path) {
    QWidget* widget = pages_->currentWidget();
    for (const QString& name : path) {
        auto* inner = widget->findChild<QWidget*>(name);
        widget = inner != nullptr ? inner : widget;
    }
    widget->setFocus();
}

void MainWindow::rememberGeometry() {
    if (!usualState_) {
        session_.settings().set(&Preferences::windowGeometry, saveGeometry());
    }
}

void MainWindow::applyTheme() {
    styler_.setAppearance(session_.settings().get().appearance);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return WindowAccess::moveFocus(*pages_, next);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // What is dropped belongs to a learner, so it has to be known which.
    if (!session_.reception().isAsking() && (event->mimeData()->hasUrls() || event->mimeData()->hasText())) {
        // A move would let the other program delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    context_.take(event->mimeData());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    rememberGeometry();
    event->setAccepted(session_.sitting().askToLeave());
}

} // namespace classmate
