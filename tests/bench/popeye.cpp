#include "tests/bench/popeye.h"

#include <QStringList>

namespace classmate::bench {

QByteArray popeyeInput(const solver::Problem& problem, bool isIntelligent) {
    const Position& position = problem.position;
    const Color beginner = problem.job.play == solver::Job::Play::help ? Color::black : Color::white;
    const Color viewer = position.sideToMove() == beginner ? Color::white : Color::black;
    const auto name = [&](Square square) { return QString::fromStdString(square.relativeTo(viewer).name()); };

    QStringList lines{"begin", "option NoBoard"};
    for (const Color color : bothColors) {
        QString men = color == viewer ? "pieces white" : "pieces black";
        for (const Square square : position.board().pieces(color)) {
            men +=
                QString(" %1%2").arg(QChar("PSBRQK"[indexOf(position.board().typeOn(square))]), name(square));
        }
        lines << men;
    }
    constexpr std::array stipulations{"#", "=", "s#", "s=", "h#", "h="};
    lines << QString("stipulation %1%2").arg(stipulations[indexOf(problem.job)]).arg(problem.depth);
    // Popeye heeds only the last such option, so one must name them all.
    QString movedRooks;
    for (const Castling castling : allCastlings) {
        movedRooks += position.castling().has(castling) ? QString() : name(castling.rookFrom());
    }
    if (!movedRooks.isEmpty()) {
        lines << "option NoCastling " + movedRooks;
    }
    if (const auto passed = position.enPassantSquare()) {
        const int step = pawnStep(opposite(position.sideToMove()));
        lines << "option EnPassant " + name(passed->offset(-step)) + name(*passed) +
                     name(passed->offset(step));
    }
    if (isIntelligent) {
        lines << "option Intelligent";
    }
    return (lines.join('\n') + "\nend\n").toUtf8();
}

} // namespace classmate::bench
