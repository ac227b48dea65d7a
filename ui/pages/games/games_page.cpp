#include "ui/pages/games/games_page.h"

#include "core/activities/games/library_activity.h"
#include "core/activities/games/review_activity.h"
#include "core/notation/fen.h"
#include "ui/access/commands.h"
#include "ui/editor/position_prompt.h"
#include "ui/pages/games/library_page.h"
#include "ui/pages/games/review_page.h"

#include <QClipboard>
#include <QGuiApplication>

namespace classmate {

GamesPage::GamesPage(const PageContext& context) : context_(context) {
    onKeys(*this, Command::paste, [this] { paste(); });
    connect(&context.session.review(), &ReviewActivity::opened, this, &GamesPage::refresh);
    connect(&context.session.review(), &ReviewActivity::closed, this, &GamesPage::refresh);
    refresh();
}

QWidget* GamesPage::makeLibraryPage() {
    Session& session = context_.session;
    auto* list =
        new LibraryPage(session.library(), session.backgroundReview(), context_.theme, session.environment());
    connect(list, &LibraryPage::gameChosen, &session.review(), &ReviewActivity::openAt);
    connect(list, &LibraryPage::pasteWanted, this, &GamesPage::paste);
    connect(list, &LibraryPage::editorWanted, this, [this, list, &session] {
        PositionPrompt::open(*list, context_.theme, Setup::initial(), [&session](const Position& position) {
            session.go(ToText{QString::fromStdString(toFen(position))});
        });
    });
    return list;
}

QWidget* GamesPage::makeReviewPage() {
    auto* review = new ReviewPage(context_.session.analysis(), context_);
    context_.linkLessonsIn(*review);
    return review;
}

void GamesPage::refresh() {
    const bool isReview = context_.session.review().isOpen();
    QWidget*& view = isReview ? reviewPage_ : libraryPage_;
    if (view == nullptr) {
        view = isReview ? makeReviewPage() : makeLibraryPage();
        addWidget(view);
    }
    setCurrentWidget(view);
    setFocusProxy(view);
    if (isVisible()) {
        view->setFocus();
    }
}

void GamesPage::paste() {
    context_.take(QGuiApplication::clipboard()->mimeData());
}

} // namespace classmate
