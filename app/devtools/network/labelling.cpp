#include "app/devtools/network/labelling.h"

#include "app/devtools/network/playouts.h"
#include "app/devtools/network/sample.h"
#include "core/notation/fen.h"

#include <QFile>
#include <QProcess>

namespace classmate::devtools {
namespace {

/// Enough that the teacher seldom waits for one.
constexpr std::size_t questionsAtOnce = 512;

std::string questionAbout(const Position& position) {
    // The teacher heeds the half-move clock, which the network cannot see.
    Setup setup = position.setup();
    setup.halfmoveClock = 0;
    return "position fen " + toFen(setup) + "\neval\n";
}

/// For White. Nothing if the teacher has stopped answering, or gives no number.
std::optional<Score> readAnswer(QProcess& teacher) {
    while (teacher.canReadLine() || teacher.waitForReadyRead()) {
        const QByteArray line = teacher.canReadLine() ? teacher.readLine() : QByteArray();
        if (line.startsWith("Final evaluation")) {
            bool isNumber = false;
            const double pawns = line.simplified().split(' ').value(2).toDouble(&isNumber);
            return isNumber ? std::optional(Score::centipawns(qRound(100 * pawns))) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

tl::expected<void, QString> labelPositions(const LabellingOptions& options) {
    QFile file(options.samplesFile);
    if (!file.open(QIODevice::WriteOnly)) {
        return tl::make_unexpected(QString("%1: %2").arg(options.samplesFile, file.errorString()));
    }
    QProcess teacher;
    teacher.start(options.teacher, {});

    Playouts playouts(options.seed);
    for (std::uint64_t written = 0; written < options.count; written += questionsAtOnce) {
        std::vector<Position> positions;
        std::string questions;
        while (positions.size() < questionsAtOnce) {
            questions += questionAbout(positions.emplace_back(playouts.next()));
        }
        teacher.write(questions.c_str());
        std::vector<Sample> samples;
        for (const Position& position : positions) {
            const auto score = readAnswer(teacher);
            if (!score) {
                return tl::make_unexpected(
                    QString("%1 gives no evaluation: %2").arg(options.teacher, teacher.errorString()));
            }
            samples.emplace_back(position, position.sideToMove() == Color::white ? *score : -*score);
        }
        if (file.write(reinterpret_cast<const char*>(samples.data()),
                       std::ssize(samples) * qint64{sizeof(Sample)}) < 0) {
            return tl::make_unexpected(QString("%1: %2").arg(options.samplesFile, file.errorString()));
        }
    }
    teacher.write("quit\n");
    teacher.waitForFinished();
    return {};
}

} // namespace classmate::devtools
