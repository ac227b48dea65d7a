#include "ui/pages/classroom/learner_view.h"

#include "core/activities/classroom/class_activity.h"
#include "core/library/game_entries.h"
#include "core/players/player_words.h"
#include "core/wording/endings.h"
#include "ui/access/commands.h"
#include "ui/pages/classroom/faces.h"
#include "ui/pages/classroom/mistakes_card.h"
#include "ui/pages/layouts.h"
#include "ui/panels/painted_rows.h"
#include "ui/theme/controls.h"

#include <QScrollArea>

namespace classmate {

class LearnerView::Rows : public PaintedRows {
public:
    Rows(const LearnerVisit& visit, const Theme& theme) : PaintedRows(theme, 56), visit_(visit) {
        setObjectName("learnersGames");
        setAccessibleName(LearnerView::tr("Games"));
        viewport()->setCursor(Qt::PointingHandCursor);
        letRowsGrow();
    }

    void refresh() {
        setRowCount(static_cast<int>(visit_.games().size()));
        setCurrentIndex(model()->index(0, 0));
    }

    [[nodiscard]] QString describeRow(int row) const override {
        return titleAt(row) + ", " + detailsOf(gameAt(row));
    }

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, QStyle::State state) const override {
        if (state.testFlag(QStyle::State_HasFocus)) {
            paintChosen(painter, area.adjusted(0, 1, 0, -1), 8);
        } else if (state.testFlag(QStyle::State_MouseOver)) {
            paintPlate(painter, area.adjusted(0, 1, 0, -1), theme().colors().background, 8);
        }
        paintEntry(painter, area.adjusted(8, 0, -8, 0), titleAt(row), detailsOf(gameAt(row)));
    }

    [[nodiscard]] int heightOfRow(int row, int width) const override {
        return heightOfEntry(titleAt(row), detailsOf(gameAt(row)), width - 16) + 14;
    }

    void keyPressEvent(QKeyEvent* event) override {
        isKeyOf(Command::goOn, *event) && currentIndex().isValid() ? emit clicked(currentIndex())
                                                                   : PaintedRows::keyPressEvent(event);
    }

private:
    [[nodiscard]] const GameEntry& gameAt(int row) const { return visit_.games().at(row).entry; }

    [[nodiscard]] QString titleAt(int row) const {
        const GameEntry& game = gameAt(row);
        const Color other = opposite(game.ownSide.value_or(Color::white));
        QString title =
            game.result == Result::draw ? LearnerView::tr("Drew with %1") : LearnerView::tr("Played %1");
        if (game.result == winFor(other)) {
            title = LearnerView::tr("Lost to %1");
        } else if (game.result == winFor(opposite(other))) {
            title = LearnerView::tr("Won against %1");
        }
        return title.arg(game.setup ? playerName(*game.setup, other) : playerName(game.names[other], other));
    }

    const LearnerVisit& visit_;
};

LearnerView::LearnerView(const PageContext& context)
    : visit_(context.session.classroom().visit()), face_(new Faces(48)), name_(makeParagraph("pageTitle")),
      mistakes_(new MistakesCard(context, tr("Recent mistakes"), MistakesCard::Caption::date)),
      aboutGames_(makeParagraph("note")), games_(new Rows(visit_, context.theme)) {
    name_->setObjectName("visitedLearner");
    name_->setAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    auto* column = new QScrollArea;
    column->setObjectName("column");
    column->setWidget(mistakes_);
    column->setWidgetResizable(true);
    column->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column->setFocusPolicy(Qt::NoFocus);
    QFrame* games = makeCard();
    games->setLayout(lineUp<QVBoxLayout>(
        {{indented(makeLabel("title", tr("Games")))}, {indented(aboutGames_)}, {games_, 1}}, 6));
    games->layout()->setContentsMargins(10, 14, 10, 10);
    for (QWidget* part : std::initializer_list<QWidget*>{column, games}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    auto* layout = lineUp<QVBoxLayout>({{lineUp<QHBoxLayout>({{face_}, {name_, 1}}, 10)},
                                        {lineUp<QHBoxLayout>({{column, 3}, {games, 2}}, 14), 1}},
                                       10);
    layout->setContentsMargins(22, 4, 22, 14);
    setLayout(layout);
    setFocusProxy(games_);

    connect(games_, &Rows::clicked, this, [this, &session = context.session](const QModelIndex& index) {
        session.go(ToGamesOf{visit_.learner().id, visit_.games().at(index.row()).key, ToGamesOf::start});
    });
    connect(&visit_, &LearnerVisit::begun, this, &LearnerView::showLearner);
    connect(&visit_, &LearnerVisit::begun, column, [column] { column->ensureVisible(0, 0); });
    connect(&visit_, &LearnerVisit::listed, this, &LearnerView::showGames);
    showLearner();
}

void LearnerView::showLearner() {
    face_->setLearners({visit_.learner()});
    name_->setText(visit_.learner().name);
    mistakes_->setMistakes(visit_.mistakes());
    showGames();
}

void LearnerView::showGames() {
    games_->refresh();
    QString about = visit_.games().empty() ? tr("No finished game of theirs is on this computer.")
                                           : tr("What you do here counts as nobody’s practice.");
    if (!visit_.failure().isEmpty()) {
        about = tr("The list of games could not be made: %1").arg(visit_.failure());
    }
    aboutGames_->setText(visit_.isListed() ? about : tr("One moment…"));
}

} // namespace classmate
