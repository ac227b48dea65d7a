#pragma once

#include "ui/pages/games/filter_bar.h"
#include "ui/pages/games/game_rows.h"
#include "ui/pages/games/names_card.h"

#include <QLabel>
#include <QPushButton>

namespace classmate {

class BackgroundReview;

/// The list of games, with the ways to search it and to add to it.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    LibraryPage(LibraryActivity& library, BackgroundReview& reviews, const Theme& theme,
                const Environment& environment);

signals:
    void gameChosen(classmate::GameId id, std::size_t plies);
    void pasteWanted();
    void editorWanted();

private:
    QLayout* makeHeader();
    QLayout* makeFooter();
    void refresh();
    [[nodiscard]] bool isNarrowed() const;

    LibraryActivity& library_;
    NamesCard* names_;
    FilterBar* filters_;
    GameRows* rows_;
    QLabel* empty_;
    QLabel* count_;
    QPushButton* exportListed_;
    QPushButton* deleteListed_;
    QPushButton* restoreListed_;
    QPushButton* eraseListed_;
};

} // namespace classmate
