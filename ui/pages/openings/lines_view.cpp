#include "ui/pages/openings/lines_view.h"

#include "core/activities/games/review_activity.h"
#include "core/activities/openings/opening_notices.h"
#include "ui/pages/analysis/tab_card.h"
#include "ui/pages/explorer/explorer_card.h"
#include "ui/pages/explorer/my_openings_card.h"
#include "ui/pages/layouts.h"
#include "ui/pages/openings/finding_cards.h"
#include "ui/pages/openings/repertoire_menu.h"
#include "ui/pages/openings/tree_card.h"
#include "ui/pages/scenes.h"

namespace classmate {

LinesView::LinesView(OpeningsActivity& openings, const PageContext& context)
    : openings_(openings), editor_(openings.editor()), session_(context.session),
      board_(new BoardWidget(context.theme)) {
    setParts({makeHeader(), board_, makeFooter(), makeCards(context)});
    bindKeys(context.sounds);
    connect(&editor_, &RepertoireEditor::moved, this, &LinesView::followLine);
    connect(board_, &BoardWidget::drawn, &editor_, &RepertoireEditor::setDrawing);
    connect(&openings_, &OpeningsActivity::changed, this, &LinesView::refresh);
    followLine();
    refresh();
}

QWidget* LinesView::makeHeader() {
    side_->setAccessibleName(tr("Your colour"));
    connect(side_, &ChoiceRow::chosen, this, [this](int side) { editor_.open(static_cast<Color>(side)); });
    QPushButton* more = makeButton("moreForLines", tr("Import and more"), "link");
    onClick(more, [more, menu = new RepertoireMenu(session_, *this)] {
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    entry_->hideUntilTyped();
    return widgetOf(lineUp<WrappingRow>({{side_}, {}, {entry_}, {more}}, 14));
}

QWidget* LinesView::makeFooter() {
    onClick(first_, [this] { editor_.goTo(History()); });
    onClick(back_, [this] { editor_.back(); });
    onClick(next_, [this] { editor_.forward(); });
    onClick(last_, [this] { editor_.goToEnd(); });
    onClick(play_, [this] {
        const auto moves = editor_.line().moves();
        session_.go(ToSparring{editor_.side(), {moves.begin(), moves.end()}});
    });
    onClick(practise_, [this] { openings_.drill().start(editor_.side()); }, keysOf(Command::startNew));
    return widgetOf(lineUp<WrappingRow>({{lineUp<QHBoxLayout>({{first_}, {back_}, {next_}, {last_}}), 1},
                                         {lineUp<QHBoxLayout>({{play_}, {practise_}}), 1}},
                                        6));
}

QWidget* LinesView::makeCards(const PageContext& context) {
    auto* lines = new TreeCard(openings_, context);
    auto* toDo = new ToDoCard(openings_, context.theme);
    connect(lines, &TreeCard::done, board_, qOverload<>(&QWidget::setFocus));
    connect(toDo, &FindingCard::done, board_, qOverload<>(&QWidget::setFocus));
    auto* tabs = new TabCard;
    tabs->add("movesTab", tr("Moves"), lines);
    tabs->add("gapsTab", tr("Gaps"), toDo);
    tabs->add("myGamesTab", tr("My games"), makeMyGames(context.theme));
    tabs->add("explorerTab", tr("Explorer"), makeExplorer(context.theme));
    return makeCardColumn({{notice_}, {tabs, 1}}, 10);
}

QWidget* LinesView::makeMyGames(const Theme& theme) {
    auto* scores = new MyOpeningsCard(session_.myOpenings(), theme);
    auto* departures = new DeparturesCard(openings_, theme);
    connect(scores, &MyOpeningsCard::lineChosen, this, [this](Color side, const std::vector<Move>& moves) {
        History line;
        for (const Move move : moves) {
            line.play(move);
        }
        editor_.open(side, line);
        board_->setFocus();
    });
    connect(departures, &FindingCard::done, board_, qOverload<>(&QWidget::setFocus));
    // The tabs' card frames both.
    setRole(*scores, "");
    // One list at a time, because a small window has no room for two.
    departures->hide();
    auto* choice = new ChoiceRow("myGamesList", {tr("My results"), tr("My last games")});
    choice->setAccessibleName(tr("My games"));
    choice->setContentsMargins(16, 8, 16, 0);
    choice->setChoice(0);
    connect(choice, &ChoiceRow::chosen, this, [scores, departures](int list) {
        scores->setVisible(list == 0);
        departures->setVisible(list == 1);
    });
    return makeCardColumn({{choice}, {scores, 1}, {departures, 1}}, 0);
}

QWidget* LinesView::makeExplorer(const Theme& theme) {
    auto* explorer = new ExplorerCard(session_.explorer(Page::openings), theme);
    // To look at a move is not yet to take it up.
    connect(explorer, &ExplorerCard::moveChosen, this, [this](Move move) {
        History longer = editor_.line();
        longer.play(move);
        editor_.goTo(longer);
    });
    connect(explorer, &ExplorerCard::gameChosen, this, [this](GameId id, int ply) {
        session_.go(Page::games);
        session_.review().openAt(id, ply);
    });
    return explorer;
}

void LinesView::bindKeys(Sounds& sounds) {
    auto* keys = new PageKeys(*this, *board_, *notice_);
    keys->takeMoves(openings_.input(), *entry_, sounds);
    keys->on(Command::stepBack, [this] { editor_.back(); });
    keys->on(Command::stepForward, [this] { editor_.forward(); });
    keys->on(Command::firstMove, [this] { editor_.goTo(History()); });
    keys->on(Command::lastMove, [this] { editor_.goToEnd(); });
    keys->on(Command::lineAbove, [this] { editor_.goToAlternative(-1); });
    keys->on(Command::lineBelow, [this] { editor_.goToAlternative(1); });
    keys->on(Command::cancel, [this] { board_->cancelGesture(); });
    onKeys(*this, Command::remove, [this] { editor_.removeMove(); });
    onKeys(*this, Command::undo, [this] { editor_.undo(); });
}

void LinesView::followLine() {
    session_.myOpenings().setColor(editor_.side());
    session_.explorer(Page::openings).followSide(editor_.side());
    session_.explorer(Page::openings).setPosition(editor_.line());
}

void LinesView::refresh() {
    const Preferences& preferences = session_.settings().get();
    const History& line = editor_.line();
    const Notice notice = lineNotice(openings_);
    notice_->show(notice);
    BoardScene scene = sceneOf(line.current(), line.lastMove());
    scene.marks = notice.explanation.marks;
    scene.options = moveOptionsFor(line.current());
    scene.showsDestinations = preferences.info != InfoMode::off;
    board_->setBottom(editor_.side());
    board_->setScene(std::move(scene));
    board_->showDrawing(editor_.drawing());
    board_->setShowsCoordinates(preferences.coordinates);
    side_->setChoice(indexOf(editor_.side()));
    first_->setEnabled(line.lastMove().has_value());
    back_->setEnabled(line.lastMove().has_value());
    next_->setEnabled(editor_.nextMove().has_value());
    last_->setEnabled(next_->isEnabled());
    play_->setEnabled(line.start() == Position::initial() && !automaticOutcome(line));
    const OpeningsActivity::Cards& cards = openings_.cards();
    //: %1 is how many positions are due.
    practise_->setText(cards.due > 0 ? tr("Practise (%1)").arg(cards.due) : tr("Practise"));
    practise_->setEnabled(cards.all > 0);
}

void LinesView::showEvent(QShowEvent* event) {
    openings_.setInView(true, this);
    BoardFrame::showEvent(event);
}

void LinesView::hideEvent(QHideEvent* event) {
    openings_.setInView(false, this);
    BoardFrame::hideEvent(event);
}

} // namespace classmate
