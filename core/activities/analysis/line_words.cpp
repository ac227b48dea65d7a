#include "core/activities/analysis/line_words.h"

#include "core/text/words.h"
#include "core/wording/candidates.h"

namespace classmate {

QString reasonOfRow(std::span<const AnalysisBoard::Row> rows, std::size_t index) {
    constexpr int hardlyLess = 30;
    constexpr int pawn = 100;
    const AnalysisBoard::Row& row = rows[index];
    if (QString reason = row.comment ? briefReasonOf(*row.comment) : QString(); !reason.isEmpty()) {
        return reason;
    }
    if (index == 0) {
        return Words::tr("The best move that the engine has found");
    }
    const int loss = rows.front().line.score - row.line.score;
    if (loss <= hardlyLess) {
        return Words::tr("About as good as the best move");
    }
    return loss < pawn ? Words::tr("A little weaker than the best move")
                       : Words::tr("Weaker than the best move");
}

} // namespace classmate
