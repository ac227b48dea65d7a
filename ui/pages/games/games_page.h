#pragma once

#include "core/activities/games/library_activity.h"
#include "core/activities/games/review_activity.h"
#include "ui/pages/page_context.h"

#include <QMimeData>
#include <QStackedWidget>

namespace classmate {

/// The library, and the review of the game that has been opened.
class GamesPage : public QStackedWidget {
    Q_OBJECT

public:
    GamesPage(const LibraryPlace& place, const PageContext& context, const Environment& environment);
    ~GamesPage() override;

    /// False, with a warning on show, if the open game has changes that cannot be saved.
    bool showLibrary();
    /// After a visit to another page: the review that was open, if it still stands, and else the library.
    void resume();
    void openFile(const QString& path);
    /// Files or text, dropped or pasted.
    void take(const QMimeData& offered);

    void setProfile(const QString& id);
    void reindex() { library_.reindex(); }

    [[nodiscard]] LibraryActivity& library() { return library_; }
    [[nodiscard]] ReviewActivity& review() { return review_; }

signals:
    void continueWanted(const classmate::Game& game, classmate::NodeId node, const QString& path);
    /// One of the files in games/ has been rewritten.
    void edited(const classmate::Game& game, const QString& path);
    void reviewed(const classmate::ReviewedGame& game);

private:
    void addLibraryPage();
    void addReviewPage();
    void showReview();
    void paste();

    PageContext context_;
    const Environment& environment_;
    Library store_;
    LibraryActivity library_{store_};
    ReviewActivity review_;
    /// Each is null until it is first shown.
    QWidget* libraryPage_ = nullptr;
    QWidget* reviewPage_ = nullptr;
};

} // namespace classmate
