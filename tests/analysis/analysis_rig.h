#pragma once

#include "core/activities/analysis/analysis_board.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"

namespace classmate::test {

/// The application on its Analyse page, with someone looking at the lines, which stay shallow.
class AnalysisRig : public SessionRig {
public:
    AnalysisRig() {
        board().lines().setLimits({.depth = 8});
        session().go(Page::analyse);
    }

    [[nodiscard]] AnalysisBoard& board() const { return session().analysis(); }
    void watch(bool isWatched = true) const { board().setWatched(session(), isWatched); }

    void analyse(const QString& moves, const Position& start = Position::initial()) const {
        const History history = historyOf(moves, start);
        session().go(ToAnalysis{start, {history.moves().begin(), history.moves().end()}});
    }

    /// Once the engine and the coach have come to rest.
    [[nodiscard]] std::vector<AnalysisBoard::Row> finalRows() const {
        watch();
        require([this] { return !board().isThinking(); });
        return board().rows();
    }

    void enter(const QString& moves) const {
        for (const QString& move : moves.split(' ')) {
            review().input().tryTyped(move);
        }
    }

    [[nodiscard]] bool isAt(const QString& moves) const {
        return review().shownPosition() == historyOf(moves).current();
    }
};

} // namespace classmate::test
