#pragma once

#include "core/activities/puzzles/puzzle_activity.h"
#include "ui/pages/puzzles/side_card.h"

#include <QPushButton>

namespace classmate {

/// The rounds of the learner's repeated set, or else the choices for a new one.
class SetCard : public SideCard {
    Q_OBJECT

public:
    explicit SetCard(PuzzleActivity& puzzles);

    /// With the rounds, if there is a set.
    void open();

private:
    void showRounds(const std::optional<PuzzleSet>& set);

    PuzzleActivity& puzzles_;
    QWidget* form_ = new QWidget;
    QLabel* rounds_;
    QComboBox* theme_;
    QComboBox* level_;
    QComboBox* size_;
    QPushButton* goOn_;
    QPushButton* make_;
    QPushButton* renew_;
};

} // namespace classmate
