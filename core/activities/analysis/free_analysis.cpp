#include "core/activities/analysis/free_analysis.h"

#include "core/formats/game_reader.h"
#include "core/library/game_store.h"
#include "core/notation/fen.h"
#include "core/storage/collections.h"
#include "core/storage/game_file.h"
#include "core/text/position_errors.h"

#include <QBuffer>
#include <QRegularExpression>

namespace classmate {

FreeAnalysis::FreeAnalysis(ReviewActivity& review, OpenGames& games, const Profiles& profiles,
                           Settings& settings, Environment environment)
    : review_(review), games_(games), profiles_(profiles), settings_(settings),
      environment_(std::move(environment)) {
    connect(&review.editor(), &GameEditor::moved, this, &FreeAnalysis::followEditor);
    // Queued, because a save comes in the middle of an edit.
    connect(&games, &OpenGames::saved, this, &FreeAnalysis::rememberFile, Qt::QueuedConnection);
}

void FreeAnalysis::start(const History& moves) {
    Game game(moves);
    game.tags().set("Event", Words::tr("Analysis").toStdString());
    setDateAndTime(game.tags(), environment_.date());
    assignToProfile(game, profiles_.current().id);
    open(games_.open(std::move(game)), moves.moves());
}

void FreeAnalysis::resume() {
    const bool isKnown = document_ && profile_ == profiles_.current().id;
    if (isKnown && (document_->source().path.isEmpty() || !document_->isSaved())) {
        open(OpenGames::Document(document_), History(place_).moves());
    } else if (const auto saved = reopen(settings_.get().analysisFile)) {
        const Game& game = saved->game();
        open(saved, (isKnown ? History(place_) : game.historyAt(game.last())).moves());
    } else {
        start(History());
    }
}

/// Null if it has been deleted, or cannot be read.
OpenGames::Document FreeAnalysis::reopen(const QString& name) const {
    if (!collectionFilesIn(games_.folder()).contains(name)) {
        return nullptr;
    }
    const auto stored = loadPlayedGame(games_.folder().path(name));
    return stored && !isMarkedDeleted(stored->source.text) ? games_.open(stored->game, stored->source)
                                                           : nullptr;
}

bool FreeAnalysis::paste(const QString& text) {
    static const QRegularExpression fenShape(R"(\A(?:\w+/){4,}\w+(?:\h.*)?\z)");
    if (fenShape.match(text.trimmed()).hasMatch()) {
        const auto position = parseFen(text.simplified().toStdString());
        position ? start(History(*position)) : refusePaste(describe(position.error()));
        return true;
    }
    QBuffer buffer;
    buffer.setData(text.toUtf8());
    buffer.open(QIODevice::ReadOnly);
    GameReader reader(buffer);
    auto first = reader.next();
    if (first && (reader.next() || (!*first && first->error().partial))) {
        return false;
    }
    if (!first || !*first) {
        refusePaste(first ? first->error().cause : QString());
        return true;
    }
    Game& game = **first;
    // With these tags it would be taken for a game that the learner has played here.
    for (const char* tag : {"WhitePlayedBy", "BlackPlayedBy"}) {
        game.tags().remove(tag);
    }
    assignToProfile(game, profiles_.current().id);
    const OpenGames::Document document = games_.open(Game());
    document->record(std::move(game));
    open(document, {});
    return true;
}

void FreeAnalysis::refusePaste(const QString& cause) {
    review_.interject(
        {Notice::Kind::problem,
         {Words::tr("That cannot be pasted"), Words::tr("Copy a game (PGN) or a position (FEN) first.")},
         cause});
}

void FreeAnalysis::open(const OpenGames::Document& document, std::span<const Move> place) {
    document_ = document;
    profile_ = profiles_.current().id;
    review_.show(document, ReviewActivity::Purpose::freeAnalysis);
    NodeId node = NodeId::start;
    for (const Move move : place) {
        const auto next = document->game().child(node, move);
        if (!next) {
            break;
        }
        node = *next;
    }
    review_.goTo(node);
}

void FreeAnalysis::followEditor() {
    if (review_.isFree()) {
        document_ = review_.editor().document();
        place_ = review_.game().historyAt(review_.node());
        rememberFile();
    }
}

void FreeAnalysis::rememberFile() {
    if (document_ && profile_ == profiles_.current().id && !document_->source().path.isEmpty()) {
        settings_.set(&Preferences::analysisFile, games_.folder().nameOf(document_->source().path));
    }
}

} // namespace classmate
