#pragma once

#include "ui/panels/player_picker.h"
#include "ui/panels/start_picker.h"

#include <QPushButton>

namespace classmate {

/// The card that sets a game up: the players, the clock and the first position.
class NewGameForm : public QFrame {
    Q_OBJECT

public:
    NewGameForm();

    /// Two people choose who they are among the `learners`, if there are any.
    void show(const GameSetup& setup, const QStringList& engineNames, const std::vector<Profile>& learners);
    /// Chooses it as the first position.
    void setStart(const Position& position);
    /// For a game that has been chosen elsewhere, and needs only a yes.
    void focusOnStart();

signals:
    void accepted(const classmate::GameSetup& setup);
    void cancelled();
    void editorWanted(const classmate::Setup& setup);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeOptions();
    QLayout* makeButtons();
    void followPlayers();
    void swapSides();
    void submit();

    [[nodiscard]] GameSetup playersAndClock() const;

    QStringList engineNames_;
    ByColor<PlayerPicker*> pickers_;
    QComboBox* clock_;
    QPushButton* begin_;
    StartPicker* start_ = new StartPicker;
};

} // namespace classmate
