#pragma once

#include "ui/pages/review_page.h"
#include "ui/panels/game_rows.h"

#include <QStackedWidget>

namespace classmate {

/// The list of saved games, and the one that has been opened.
class GamesPage : public QStackedWidget {
    Q_OBJECT

public:
    GamesPage(QString folder, const PageContext& context);

    void showSavedGames();
    /// Opens the file's game, or lists them if it holds several.
    void openFile(const QString& path);

signals:
    void continueWanted(const classmate::Game& game, classmate::NodeId node, const QString& path);

private:
    QWidget* makeListPage();
    void showList();
    void receive(const std::vector<GameSummary>& games);
    void showError(const QString& cause);

    QString folder_;
    /// The file whose games are listed in place of the saved ones.
    QString listedFile_;
    GameList list_;
    ReviewActivity review_;
    QLabel* title_;
    QLabel* note_;
    QLabel* alert_;
    GameRows* rows_;
    ReviewPage* reviewPage_;
};

} // namespace classmate
