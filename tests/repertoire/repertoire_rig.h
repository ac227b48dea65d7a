#pragma once

#include "core/activities/openings/drill_notices.h"
#include "core/activities/openings/opening_notices.h"
#include "core/notation/move_writing.h"
#include "core/repertoire/repertoire_file.h"
#include "tests/session/rig/session_rig.h"
#include "tests/support/chess.h"

#include <QBuffer>

namespace classmate::test {

inline RepertoireReading readingOf(QByteArray pgn, Color side = Color::white) {
    QBuffer buffer(&pgn);
    buffer.open(QIODevice::ReadOnly);
    return readIntoRepertoire(Repertoire(side), buffer, "lines.pgn");
}

inline Repertoire repertoireOf(const QByteArray& pgn, Color side = Color::white) {
    return readingOf(pgn, side).repertoire;
}

/// The repertoire's moves after those, in SAN.
inline QString movesAfter(const Repertoire& repertoire, const QString& moves) {
    const Position position = historyOf(moves).current();
    QStringList names;
    for (const Move move : repertoire.movesFrom(position)) {
        names << QString::fromStdString(toSan(position, move));
    }
    return names.join(' ');
}

inline QString plainNameOf(const History& line) {
    return nameOfLine(line).replace(QChar::Nbsp, ' ');
}

/// The session, with short ways to work its Openings page.
class RepertoireRig : public SessionRig {
public:
    [[nodiscard]] OpeningsActivity& openings() const { return session().openings(); }
    [[nodiscard]] RepertoireEditor& editor() const { return openings().editor(); }
    [[nodiscard]] OpeningDrill& drill() const { return openings().drill(); }
    [[nodiscard]] Repertoire stored(Color side = Color::white) const {
        return *session().data().repertoires().of(side);
    }

    /// On the editor's board, from the usual position.
    void enter(const QString& moves, Color side = Color::white) const {
        editor().open(side);
        for (const QString& move : moves.split(' ')) {
            openings().input().tryTyped(move);
        }
    }

    /// Gives all that the card says when it is done.
    [[nodiscard]] QString await(const std::function<void(RepertoireExchange&)>& job) const {
        job(openings().exchange());
        require([this] { return openings().news()->explanation.title != "One moment…"; });
        return openings().news()->explanation.text() + ' ' + openings().news()->aside;
    }

    void paste(const QString& pgn, Color side = Color::white) const {
        editor().open(side);
        std::ignore = await([&pgn](RepertoireExchange& exchange) { exchange.importText(pgn); });
    }
};

} // namespace classmate::test
