#pragma once

#include "ui/pages/page_context.h"

#include <QStackedWidget>

namespace classmate {

/// The library, or the board with the game that is open. It is the Analyse page too, which always has one.
class GamesPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit GamesPage(const PageContext& context);

private:
    QWidget* makeLibraryPage();
    QWidget* makeReviewPage();
    void refresh();
    void paste();

    PageContext context_;
    /// Each is null until it is first shown.
    QWidget* libraryPage_ = nullptr;
    QWidget* reviewPage_ = nullptr;
};

} // namespace classmate
