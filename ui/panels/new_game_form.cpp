#include "ui/panels/new_game_form.h"

#include "ui/theme/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace classmate {

NewGameForm::NewGameForm()
    : pickers_{{new PlayerPicker(Color::white), new PlayerPicker(Color::black)}},
      clock_(makeComboBox("clockChoice")), begin_(makeButton("startGame", tr("Start the game"), "primary")) {
    setRole(*this, "card");
    QPushButton* swap = makeButton("swapSides", tr("Swap sides"), "link");
    onClick(swap, [this] { swapSides(); });
    auto* heading = new WrappingRow;
    heading->addWidget(makeLabel("title", tr("New game")), 1);
    heading->addWidget(swap);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(15, 13, 15, 15);
    layout->setSpacing(12);
    layout->addLayout(heading);
    for (const Color color : bothColors) {
        layout->addWidget(pickers_[color]);
        connect(pickers_[color], &PlayerPicker::changed, this, &NewGameForm::followPlayers);
        // Nobody sits on both sides.
        connect(pickers_[color], &PlayerPicker::seatChosen, this, [this, color] {
            if (pickers_[color]->seat() == pickers_[opposite(color)]->seat()) {
                pickers_[opposite(color)]->setSeat(std::nullopt);
            }
        });
    }
    connect(start_, &StartPicker::editorWanted, this, &NewGameForm::editorWanted);
    connect(start_, &StartPicker::changed, this, [this] {
        if (start_->isAncestorOf(window()->focusWidget())) {
            scrollIntoView(*begin_);
        }
    });
    layout->addLayout(makeOptions());
    layout->addLayout(makeButtons());
    layout->addStretch();
    setFocusProxy(pickers_[Color::white]);
}

QLayout* NewGameForm::makeOptions() {
    clock_->setAccessibleName(tr("Clock"));
    clock_->addItem(tr("No clock"));
    for (const auto& [minutes, seconds] :
         {std::pair(1, 0), {3, 2}, {5, 0}, {10, 0}, {10, 5}, {15, 10}, {30, 0}, {30, 20}}) {
        const TimeControl control{std::chrono::minutes(minutes), std::chrono::seconds(seconds)};
        clock_->addItem(
            seconds > 0
                ? tr("%n minute(s) each, and %1 more seconds for every move", nullptr, minutes).arg(seconds)
                : tr("%n minute(s) each", nullptr, minutes),
            QString::fromStdString(control.text()));
    }

    auto* layout = new QVBoxLayout;
    layout->setSpacing(5);
    layout->addWidget(makeLabel("caption", clock_->accessibleName()));
    layout->addWidget(clock_);
    layout->addWidget(start_);
    return layout;
}

QLayout* NewGameForm::makeButtons() {
    QPushButton* cancel = makeButton("cancelGame", tr("Cancel"));
    onClick(begin_, [this] { submit(); });
    onClick(cancel, [this] { emit cancelled(); });
    auto* layout = new WrappingRow;
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(begin_, 2);
    layout->addWidget(cancel, 1);
    return layout;
}

void NewGameForm::show(const GameSetup& setup, const QStringList& engineNames,
                       const std::vector<Profile>& learners) {
    engineNames_ = engineNames;
    for (const Color color : bothColors) {
        pickers_[color]->setLearners(learners);
        pickers_[color]->setSeat(setup.seats[color]);
        pickers_[color]->show(setup.players[color], engineNames);
    }
    const QString clock = setup.timeControl ? QString::fromStdString(setup.timeControl->text()) : "-";
    clock_->setCurrentIndex(std::max(0, clock_->findData(clock)));
    start_->show(setup);
}

void NewGameForm::setStart(const Position& position) {
    GameSetup setup = playersAndClock();
    setup.start = position;
    start_->show(setup);
}

void NewGameForm::focusOnStart() {
    begin_->setFocus();
    scrollIntoView(*begin_);
}

void NewGameForm::followPlayers() {
    const GameSetup setup = playersAndClock();
    start_->setLearner(setup.learner());
    for (PlayerPicker* picker : pickers_.values) {
        picker->setAsksWho(setup.isPerson(Color::white) && setup.isPerson(Color::black));
    }
}

void NewGameForm::swapSides() {
    const GameSetup before = playersAndClock();
    for (const Color color : bothColors) {
        // Halfway through, the players may be two for whom the chosen start is not offered.
        const QSignalBlocker blocker(pickers_[color]);
        pickers_[color]->show(before.players[opposite(color)], engineNames_);
        pickers_[color]->setSeat(before.seats[opposite(color)]);
    }
    followPlayers();
}

GameSetup NewGameForm::playersAndClock() const {
    return {.players = {{pickers_[Color::white]->player(), pickers_[Color::black]->player()}},
            .timeControl = TimeControl::parse(clock_->currentData().toString().toStdString()),
            .seats = {{pickers_[Color::white]->seat(), pickers_[Color::black]->seat()}}};
}

void NewGameForm::submit() {
    if (const auto setup = start_->complete(playersAndClock())) {
        emit accepted(*setup);
    }
}

void NewGameForm::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        submit();
    } else if (event->key() == Qt::Key_Escape) {
        emit cancelled();
    }
}

} // namespace classmate
