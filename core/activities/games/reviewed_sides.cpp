#include "core/activities/games/reviewed_sides.h"

#include "core/library/game_facts.h"
#include "core/notation/fen.h"
#include "core/players/player_words.h"
#include "core/storage/move_text.h"

namespace classmate {
namespace {

/// Such as "b3f9k2x0c71ms". A played game keeps its entry while it goes on.
QString sideEntryOf(const Game& game, Color side) {
    QStringList facts{QString::fromStdString(toFen(game.position(NodeId::start))), titleOf(game)};
    for (const char* tag : {"White", "Black", "Date", "Time"}) {
        // A missing tag is saved as question marks.
        facts << tagOf(game, tag).remove('?').remove('.');
    }
    if (!setupOf(game)) {
        facts << storedMoves(game.historyAt(game.last()).moves());
    }
    return (side == Color::white ? 'w' : 'b') +
           QString::number(static_cast<quint64>(digestOf(facts.join('\n').toUtf8())), 36);
}

} // namespace

std::optional<Color> ReviewedSides::recall(const GameDocument& document) {
    document_ = &document;
    side_.reset();
    entry_.clear();
    for (const Color side : bothColors) {
        if (const QString entry = sideEntryOf(document.game(), side);
            settings_.get().reviewedSides.contains(entry)) {
            side_ = side;
            entry_ = entry;
        }
    }
    return side_;
}

void ReviewedSides::choose(const GameDocument& document, Color side) {
    side_ = side;
    follow(document);
}

void ReviewedSides::follow(const GameDocument& document) {
    // The changes go into a copy now, and the original keeps its entry.
    if (std::exchange(document_, &document) != &document) {
        entry_.clear();
    }
    if (!side_ || document.source().path.isEmpty()) {
        return;
    }
    const QString earlier = std::exchange(entry_, sideEntryOf(document.game(), *side_));
    if (earlier != entry_) {
        settings_.change([&](Preferences& preferences) {
            QStringList& entries = preferences.reviewedSides;
            entries.removeAll(earlier);
            entries.prepend(entry_);
            entries.resize(std::min(entries.size(), mostGames));
        });
    }
}

} // namespace classmate
