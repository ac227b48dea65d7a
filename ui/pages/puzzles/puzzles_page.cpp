#include "ui/pages/puzzles/puzzles_page.h"

#include "core/session/guidance.h"
#include "ui/access/commands.h"
#include "ui/board/board_widget.h"
#include "ui/pages/layouts.h"
#include "ui/pages/page_keys.h"
#include "ui/pages/puzzles/import_card.h"
#include "ui/pages/puzzles/puzzle_bars.h"
#include "ui/pages/puzzles/set_card.h"
#include "ui/pages/puzzles/source_rows.h"
#include "ui/pages/puzzles/worksheet_card.h"
#include "ui/pages/scenes.h"
#include "ui/panels/choice_row.h"
#include "ui/panels/notice_card.h"
#include "ui/theme/card_stack.h"
#include "ui/theme/controls.h"

namespace classmate {

PuzzlesPage::PuzzlesPage(PuzzleActivity& puzzles, const PageContext& context)
    : session_(context.session), puzzles_(puzzles), settings_(context.settings),
      board_(new BoardWidget(context.theme)), footer_(new PuzzleFooter(puzzles_, context.theme)),
      notice_(new NoticeCard), sources_(new SourceRows(context.theme)),
      level_(new ChoiceRow("puzzleLevel", namesOfPuzzleLevels())),
      worksheet_(new WorksheetCard(puzzles.worksheet())), import_(new ImportCard(puzzles.importer())),
      set_(new SetCard(puzzles)), column_(new CardStack), hint_(makeButton("puzzleHint", tr("Hint"))),
      solution_(makeButton("showSolution", tr("Show the solution"))),
      skip_(makeButton("skipPuzzle", tr("Skip"))) {
    // Tall enough for most explanations, so that the buttons below do not move away from the mouse.
    notice_->setLeastHeight(196);
    auto* buttons = lineUp<WrappingRow>({{hint_, 2}, {solution_, 3}, {skip_, 2}}, 8);
    column_->addWidget(makeCardColumn({{notice_}, {buttons}, {makeSourcesCard(), 1}}));
    for (SideCard* card : std::initializer_list<SideCard*>{worksheet_, import_, set_}) {
        column_->addWidget(card);
        connect(card, &SideCard::closed, this, [this] { showCard(nullptr); });
    }
    setParts({new PuzzleHeader(puzzles_), board_, footer_, column_});
    connectGestures();
    bindKeys(context.sounds);

    connect(&puzzles_, &PuzzleActivity::changed, this, &PuzzlesPage::refresh);
    context.linkLessonsIn(*this);
    refresh();
}

QWidget* PuzzlesPage::makeSourcesCard() {
    QPushButton* print = makeButton("printWorksheet", tr("Print a worksheet"), "link");
    onClick(
        print,
        [this] {
            worksheet_->suggest(puzzles_.source().theme, puzzles_.rating(), puzzles_.stock().themes);
            showCard(worksheet_);
        },
        keysOf(Command::worksheet));
    QPushButton* more = makeButton("morePuzzles", tr("More puzzles"), "link");
    onClick(more, [this] { showCard(import_); });
    const auto showImport = [this, more] {
        const auto fraction = puzzles_.importer().fraction();
        more->setText(fraction ? tr("Importing: %1%").arg(qRound(100 * *fraction)) : tr("More puzzles"));
    };
    connect(&puzzles_.importer(), &PuzzleImporter::changed, more, showImport);
    showImport();
    auto* links = lineUp<WrappingRow>({{print}, {}, {more}}, 16);
    links->setContentsMargins(8, 0, 8, 0);

    QFrame* card = makeCard();
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(7, 12, 7, 8);
    layout->setSpacing(6);
    layout->addLayout(indented(makeLabel("caption", tr("What to practise"))));
    layout->addWidget(sources_, 1);
    level_->setAccessibleName(tr("How hard"));
    level_->layout()->setContentsMargins(8, 0, 8, 0);
    layout->addWidget(level_);
    layout->addLayout(links);
    return card;
}

void PuzzlesPage::connectGestures() {
    onClick(hint_, [this] { puzzles_.round().hint(); }, keysOf(Command::hint));
    onClick(solution_, [this] { puzzles_.round().showSolution(); });
    onClick(skip_, [this] { puzzles_.next(); }, keysOf(Command::startNew));
    connect(sources_, &SourceRows::chosen, this, [this](const PuzzleSource& source) {
        if (source.training == Training::repeatedSet) {
            showSet();
        } else {
            puzzles_.choose(source);
            board_->setFocus();
        }
    });
    connect(level_, &ChoiceRow::chosen, this,
            [this](int level) { puzzles_.setLevel(static_cast<PuzzleLevel>(level)); });
    connect(&puzzles_, &PuzzleActivity::roundsWanted, this, &PuzzlesPage::showSet);
}

void PuzzlesPage::refresh() {
    using enum PuzzleRound::Phase;
    const PuzzleRound::Phase phase = puzzles_.round().phase();
    notice_->show(guided(session_, puzzles_.notice()));
    hint_->setEnabled((phase == solving || phase == refuted) && puzzles_.series().allowsHelp());
    solution_->setEnabled(hint_->isEnabled());
    skip_->setEnabled(puzzles_.series().allowsSkip());
    level_->setChoice(indexOf(puzzles_.level()));
    level_->setVisible(puzzles_.followsLevel());
    sources_->show(puzzles_.source(), puzzles_.stock(), puzzles_.tallies());
    showBoard();
}

void PuzzlesPage::showBoard() {
    PuzzleRound& round = puzzles_.round();
    const Frame frame = round.frame();
    BoardScene scene =
        round.phase() == PuzzleRound::Phase::idle ? BoardScene() : sceneOf(frame.position, frame.lastMove);
    scene.marks = frame.explanation.marks;
    scene.showsDestinations = settings_.get().info != InfoMode::off && !round.isInTheHead();
    if (round.phase() == PuzzleRound::Phase::solving) {
        scene.options = moveOptionsFor(round.position());
    }
    scene.options.areImagined = round.isInTheHead();
    if (const PuzzleTask* task = round.task()) {
        board_->setBottom(task->solver());
    }
    board_->setScene(std::move(scene));
    board_->setShowsCoordinates(settings_.get().coordinates || round.isInTheHead());
}

void PuzzlesPage::showSet() {
    set_->open();
    showCard(set_);
}

void PuzzlesPage::showCard(QWidget* card) {
    column_->setCurrentWidget(card ? card : column_->widget(0));
    (card ? card : board_)->setFocus();
}

void PuzzlesPage::bindKeys(Sounds& sounds) {
    const auto isFinished = [this] { return puzzles_.round().phase() == PuzzleRound::Phase::finished; };
    auto* keys = new PageKeys(*this, *board_, *notice_);
    keys->takeMoves(puzzles_.round().input(), footer_->entry(), sounds);
    const auto mainOffer = [this] { return guided(session_, puzzles_.notice()).mainAction(); };
    keys->on(
        Command::goOn, [mainOffer] { mainOffer()(); },
        [mainOffer] { return static_cast<bool>(mainOffer()); });
    keys->on(Command::stepBack, [this] { puzzles_.round().step(-1); }, isFinished);
    keys->on(Command::stepForward, [this] { puzzles_.round().step(1); }, isFinished);
    keys->on(Command::cancel, [this] {
        showCard(nullptr);
        board_->cancelGesture();
        puzzles_.round().tryAgain();
    });
}

void PuzzlesPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        showCard(nullptr);
        refresh();
    }
    puzzles_.setInView(true);
}

} // namespace classmate
