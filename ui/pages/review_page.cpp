#include "ui/pages/review_page.h"

#include "core/activities/player_names.h"
#include "core/wording/endings.h"
#include "ui/pages/scenes.h"
#include "ui/theme/controls.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QKeyEvent>
#include <QUrl>

namespace classmate {

ReviewPage::ReviewPage(ReviewActivity& review, const PageContext& context)
    : review_(review), settings_(context.settings), board_(new BoardWidget(context.theme)),
      heading_(makeLabel("name")),
      scoreNote_(makeLabel("note", tr("Scores are in pawns, for the side that moved"))),
      moves_(new MoveRows(context.theme)), fileName_(makeParagraph("note")),
      first_(makeButton("first", tr("First"))), back_(makeButton("back", tr("Back"))),
      next_(makeButton("next", tr("Next"))), last_(makeButton("last", tr("Last"))),
      continue_(makeButton("continue", tr("Play on from here"), "primary")) {
    setParts({makeHeader(), board_, makeSteppers(), makeCards()});
    connect(&review_, &ReviewActivity::opened, this, &ReviewPage::showGame);
    connect(&review_, &ReviewActivity::changed, this, &ReviewPage::refresh);
    connect(&review_, &ReviewActivity::cued, &context.sounds, &Sounds::play);
    connect(&settings_, &Settings::changed, this, &ReviewPage::refresh);
    connect(moves_, &MoveRows::moveClicked, &review_, &ReviewActivity::goTo);
}

QWidget* ReviewPage::makeHeader() {
    QPushButton* close = makeButton("closeGame", tr("‹ Games"), "link");
    QPushButton* flip = makeButton("flip", tr("Flip board"), "link");
    onClick(close, [this] { emit closed(); }, {Qt::Key_Escape});
    onClick(flip, [this] { board_->setBottom(opposite(board_->squares().bottom())); },
            {withControl(Qt::Key_F)});
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(24);
    layout->addWidget(close);
    layout->addWidget(heading_, 1);
    layout->addWidget(flip);
    return header;
}

QWidget* ReviewPage::makeSteppers() {
    onClick(first_, [this] { review_.goTo(NodeId::start); });
    onClick(back_, [this] { review_.back(); });
    onClick(next_, [this] { review_.forward(); });
    onClick(last_, [this] { review_.goTo(review_.game().last()); });
    onClick(continue_, [this] { emit continueWanted(); });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    for (QPushButton* button : {first_, back_, next_, last_}) {
        button->setMaximumWidth(80);
        layout->addWidget(button, 1);
    }
    layout->addStretch();
    layout->addWidget(continue_);
    return row;
}

QWidget* ReviewPage::makeCards() {
    auto* movesHeading = new QHBoxLayout;
    movesHeading->addWidget(makeLabel("caption", tr("Moves")), 1);
    movesHeading->addWidget(scoreNote_);
    QFrame* movesCard = makeCard();
    auto* movesLayout = new QVBoxLayout(movesCard);
    movesLayout->setContentsMargins(15, 12, 15, 10);
    movesLayout->addLayout(movesHeading);
    movesLayout->addWidget(moves_, 1);

    QPushButton* showFile = makeButton("showFile", tr("Show in folder"), "link");
    onClick(showFile, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(review_.source().path).absolutePath()));
    });
    QPushButton* exportFacts = makeButton("exportFacts", tr("Export as Prolog facts…"), "link");
    onClick(exportFacts, [this] { askWhereToExport(); });
    fileName_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    fileName_->setFocusPolicy(Qt::NoFocus);
    QFrame* fileCard = makeCard();
    auto* fileLayout = new QGridLayout(fileCard);
    fileLayout->setContentsMargins(15, 8, 15, 12);
    fileLayout->setVerticalSpacing(2);
    fileLayout->setHorizontalSpacing(18);
    fileLayout->setColumnStretch(0, 1);
    fileLayout->addWidget(makeLabel("caption", tr("File")), 0, 0);
    fileLayout->addWidget(showFile, 0, 1);
    fileLayout->addWidget(exportFacts, 0, 2);
    fileLayout->addWidget(fileName_, 1, 0, 1, 3);

    auto* cards = new QWidget;
    auto* layout = new QVBoxLayout(cards);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(12);
    layout->addWidget(notice_);
    layout->addWidget(movesCard, 1);
    layout->addWidget(fileCard);
    return cards;
}

void ReviewPage::askWhereToExport() {
    const QString suggestion =
        QDir::home().filePath(QFileInfo(review_.source().path).completeBaseName() + ".pl");
    auto* dialog = new QFileDialog(this, tr("Export as Prolog facts"), suggestion, tr("Prolog files (*.pl)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("pl");
    connect(dialog, &QFileDialog::fileSelected, &review_, &ReviewActivity::exportFacts);
    dialog->open();
}

void ReviewPage::showGame() {
    const Game& game = review_.game();
    const auto setup = setupOf(game);
    board_->setBottom((setup ? setup->learner() : std::nullopt).value_or(Color::white));
    //: White's name, Black's name, and the result.
    heading_->setText(
        tr("%1 – %2  ·  %3")
            .arg(playerName(game, Color::white), playerName(game, Color::black), nameOf(game.result())));
    fileName_->setText(QDir::toNativeSeparators(review_.source().path));
    scoreNote_->setVisible(std::ranges::any_of(
        game.mainLine(), [&game](NodeId node) { return game.notes(node).score.has_value(); }));
}

void ReviewPage::refresh() {
    const Game& game = review_.game();
    const NodeId node = review_.node();
    const Notice notice = review_.notice();
    notice_->show(notice);
    BoardScene scene = sceneAt(game, node);
    scene.marks = notice.explanation.marks;
    board_->setScene(std::move(scene));
    board_->setShowsCoordinates(settings_.get().coordinates);
    moves_->show(game, node, {.showsScores = true});
    first_->setEnabled(node != NodeId::start);
    back_->setEnabled(node != NodeId::start);
    next_->setEnabled(game.next(node).has_value());
    last_->setEnabled(game.next(node).has_value());
    continue_->setEnabled(review_.canContinue());
}

void ReviewPage::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: back_->click(); break;
    case Qt::Key_Right: next_->click(); break;
    case Qt::Key_Home:
    case Qt::Key_Up: first_->click(); break;
    case Qt::Key_End:
    case Qt::Key_Down: last_->click(); break;
    default: event->ignore();
    }
}

} // namespace classmate
