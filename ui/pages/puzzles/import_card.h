#pragma once

#include "core/activities/puzzles/puzzle_importer.h"
#include "ui/pages/puzzles/side_card.h"

#include <QProgressBar>
#include <QPushButton>

namespace classmate {

/// Says how to get more puzzles, and shows their import.
class ImportCard : public SideCard {
    Q_OBJECT

public:
    explicit ImportCard(PuzzleImporter& importer);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    PuzzleImporter& importer_;
    QLabel* count_;
    QProgressBar* bar_ = new QProgressBar;
    QPushButton* choose_;
    QPushButton* stop_;
    QPushButton* remove_;
    bool isSureToRemove_ = false;
};

} // namespace classmate
