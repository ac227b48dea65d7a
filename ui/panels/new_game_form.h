#pragma once

#include "core/opponents/odds.h"
#include "ui/panels/player_picker.h"

#include <QLineEdit>

namespace classmate {

/// The card that sets a game up: the players, the clock and the first position.
class NewGameForm : public QFrame {
    Q_OBJECT

public:
    NewGameForm();

    void show(const GameSetup& setup, const QStringList& engineNames);
    /// Chooses it as the first position.
    void setStart(const Position& position);

signals:
    void accepted(const classmate::GameSetup& setup);
    void cancelled();
    void editorWanted(const classmate::Setup& setup);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeOptions();
    QLayout* makeButtons();
    void fillStarts();
    void showStart(const GameSetup& setup);
    void swapSides();
    void submit();

    [[nodiscard]] GameSetup playersAndClock() const;
    /// Nothing when a FEN is wanted.
    [[nodiscard]] std::optional<Odds> odds() const;

    QStringList engineNames_;
    ByColor<PlayerPicker*> pickers_;
    QComboBox* clock_;
    QComboBox* start_;
    QLineEdit* fen_ = new QLineEdit;
    QLabel* fault_;
};

} // namespace classmate
