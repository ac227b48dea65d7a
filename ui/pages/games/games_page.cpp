#include "ui/pages/games/games_page.h"

#include "core/notation/fen.h"
#include "ui/access/commands.h"
#include "ui/editor/position_prompt.h"
#include "ui/pages/games/library_page.h"
#include "ui/pages/games/review_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QUrl>

namespace classmate {

GamesPage::GamesPage(const LibraryPlace& place, const PageContext& context, const Environment& environment)
    : context_(context), environment_(environment), store_(place),
      review_(store_, context.settings, environment) {
    onKeys(*this, Command::paste, [this] { paste(); });
    connect(&library_, &LibraryActivity::openWanted, this, [this](GameId id) {
        if (currentWidget() == libraryPage_) {
            review_.open(id);
        }
    });
    connect(&review_, &ReviewActivity::opened, this, &GamesPage::showReview);
    connect(&review_, &ReviewActivity::failed, this,
            [this](const QString& cause) { library_.tell({cause, true}); });
    connect(&review_, &ReviewActivity::reviewed, this, &GamesPage::reviewed);
    connect(&review_.editor(), &GameEditor::saved, this, [this] {
        if (const GameEditor& editor = review_.editor();
            editor.saveError().isEmpty() && !editor.stored().path.isEmpty()) {
            emit edited(editor.game(), editor.stored().path);
        }
    });
}

GamesPage::~GamesPage() {
    // They use the members, which would otherwise go first.
    delete reviewPage_;
    delete libraryPage_;
}

void GamesPage::addLibraryPage() {
    auto* list = new LibraryPage(library_, context_.theme, environment_);
    addWidget(libraryPage_ = list);
    connect(list, &LibraryPage::gameChosen, &review_, &ReviewActivity::open);
    connect(list, &LibraryPage::pasteWanted, this, &GamesPage::paste);
    connect(list, &LibraryPage::editorWanted, this, [this, list] {
        PositionPrompt::open(*list, context_.theme, Setup::initial(), [this](const Position& position) {
            library_.importText(QString::fromStdString(toFen(position)));
        });
    });
}

bool GamesPage::showLibrary() {
    if (!review_.close()) {
        return false;
    }
    if (libraryPage_ == nullptr) {
        addLibraryPage();
    }
    setCurrentWidget(libraryPage_);
    setFocusProxy(libraryPage_);
    if (isVisible()) {
        libraryPage_->setFocus();
    }
    library_.reindex();
    return true;
}

void GamesPage::resume() {
    if (reviewPage_ != nullptr && currentWidget() == reviewPage_ && !isOutdated(review_.editor().stored())) {
        showReview();
    } else {
        showLibrary();
    }
}

void GamesPage::addReviewPage() {
    auto* review = new ReviewPage(review_, context_);
    addWidget(reviewPage_ = review);
    context_.linkLessonsIn(*review);
    connect(review, &ReviewPage::closeWanted, this, &GamesPage::showLibrary);
    connect(review, &ReviewPage::continueWanted, this, [this] {
        if (showLibrary()) {
            emit continueWanted(review_.game(), review_.node(), review_.editor().stored().path);
        }
    });
}

void GamesPage::showReview() {
    if (reviewPage_ == nullptr) {
        addReviewPage();
    }
    setCurrentWidget(reviewPage_);
    setFocusProxy(reviewPage_);
    if (isVisible()) {
        reviewPage_->setFocus();
    }
}

void GamesPage::openFile(const QString& path) {
    if (showLibrary()) {
        library_.openFile(path);
    }
}

void GamesPage::take(const QMimeData& offered) {
    if (!showLibrary()) {
        return;
    }
    bool hasFiles = false;
    for (const QUrl& url : offered.urls()) {
        if (url.isLocalFile()) {
            hasFiles = true;
            library_.openFile(url.toLocalFile());
        }
    }
    if (hasFiles) {
        return;
    }
    const QString text = offered.text().trimmed();
    if (text.isEmpty()) {
        library_.tell({tr("There is nothing to paste. Copy a game (PGN) or a position (FEN) first."), true});
    } else if (text.startsWith("http") && !text.contains('\n')) {
        library_.tell({tr("That is a web address, and Classmate works offline. Download the game as PGN, and "
                          "import that."),
                       true});
    } else {
        library_.importText(offered.text());
    }
}

void GamesPage::paste() {
    const QMimeData nothing;
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    take(copied ? *copied : nothing);
}

void GamesPage::setProfile(const QString& id) {
    library_.setFilter({.profile = id});
    if (libraryPage_ != nullptr) {
        showLibrary();
    }
}

} // namespace classmate
