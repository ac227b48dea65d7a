#pragma once

#include "core/activities/games/scoresheet.h"
#include "core/storage/game_file.h"
#include "tests/activities/rig/activity_rig.h"

namespace classmate::test {

/// A session with a game open in the review.
class EditingRig : public ActivityRig {
public:
    /// A game with no file yet.
    void open(const QByteArray& pgn) const {
        review().show(session().data().games().open(pgn.isEmpty() ? Game() : parseGame(pgn).value()));
    }

    [[nodiscard]] GameEditor& editor() const { return review().editor(); }

    /// As a new start would find it.
    [[nodiscard]] Game stored() const { return readGame(editor().document()->source().path).value(); }

    /// The stored game's PGN without its tags, on one line.
    [[nodiscard]] QString storedMoves() const {
        return QString::fromUtf8(pgnOf(stored())).section("\n\n", 1).simplified();
    }
};

} // namespace classmate::test
