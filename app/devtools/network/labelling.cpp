#include "app/devtools/network/labelling.h"

#include "app/devtools/network/playouts.h"
#include "app/devtools/network/sample.h"
#include "core/notation/fen.h"
#include "core/notation/move_reading.h"
#include "core/notation/move_writing.h"
#include "core/rules/legal_moves.h"
#include "core/tactics/exchange.h"

#include <QFile>
#include <QProcess>
#include <QThread>

#include <charconv>

namespace classmate::devtools {
namespace {

/// Enough that the teacher seldom waits for one.
constexpr std::size_t questionsAtOnce = 512;

std::string questionAbout(const Position& position, const std::vector<Move>& moves) {
    // The teacher heeds the half-move clock, which the network cannot see.
    Setup setup = position.setup();
    setup.halfmoveClock = 0;
    std::string question =
        "position fen " + toFen(Position::from(setup).value_or(position)) + "\ngo depth 1 searchmoves";
    for (const Move move : moves) {
        question += ' ' + toUci(move);
    }
    return question + '\n';
}

/// The teacher's hash table cuts some lines short of the capture that their score includes.
bool isAtRest(const Position& position) {
    return !position.inCheck() && std::ranges::none_of(noisyMoves(position), [&position](Move move) {
        return exchangeReaches(position, move, 1);
    });
}

/// Plays out an "info" line. Nothing unless it has a score in centipawns and ends at rest.
std::optional<Sample> sampleFrom(std::string_view text, Position position) {
    const std::size_t scoreAt = text.find(" cp ");
    const std::size_t lineAt = text.find(" pv ");
    if (scoreAt == std::string_view::npos || lineAt == std::string_view::npos || lineAt < scoreAt + 4) {
        return std::nullopt;
    }
    int centipawns = 0;
    std::from_chars(&text[scoreAt + 4], &text[lineAt], centipawns);
    for (std::size_t space = lineAt + 3; space != std::string_view::npos; centipawns = -centipawns) {
        text.remove_prefix(space + 1);
        space = text.find(' ');
        const auto move = readMove(position, text.substr(0, space));
        if (!move) {
            return std::nullopt;
        }
        position.make(*move);
    }
    return isAtRest(position) ? std::optional(Sample(position, Score::centipawns(centipawns))) : std::nullopt;
}

/// False if the teacher has stopped answering.
bool readAnswer(QProcess& teacher, const Position& position, std::vector<Sample>& samples) {
    while (true) {
        while (!teacher.canReadLine()) {
            // Waking up for every line would cost more than the searches do.
            QThread::msleep(2);
            if (!teacher.waitForReadyRead()) {
                return false;
            }
        }
        const QByteArray text = teacher.readLine().trimmed();
        if (text.startsWith("bestmove")) {
            return true;
        }
        if (const auto sample = sampleFrom({text.begin(), text.end()}, position)) {
            samples.push_back(*sample);
        }
    }
}

} // namespace

tl::expected<void, QString> labelPositions(const LabellingOptions& options) {
    QFile file(options.samplesFile);
    if (!file.open(QIODevice::WriteOnly)) {
        return tl::make_unexpected(QString("%1: %2").arg(options.samplesFile, file.errorString()));
    }
    QProcess teacher;
    teacher.start(options.teacher, {});
    teacher.write("setoption name Hash value 1\nsetoption name MultiPV value " +
                  QByteArray::number(Playouts::movesPerStop) + "\n");

    Playouts playouts(options.seed);
    std::vector<Playouts::Stop> stops(questionsAtOnce);
    for (std::uint64_t written = 0; written < options.count;) {
        for (Playouts::Stop& stop : stops) {
            stop = playouts.next();
            teacher.write(questionAbout(stop.position, stop.moves).c_str());
        }
        std::vector<Sample> samples;
        for (const Playouts::Stop& stop : stops) {
            if (!readAnswer(teacher, stop.position, samples)) {
                return tl::make_unexpected(QString("%1: %2").arg(options.teacher, teacher.errorString()));
            }
        }
        if (samples.empty()) {
            return tl::make_unexpected(QString("%1 gives no scores").arg(options.teacher));
        }
        if (file.write(reinterpret_cast<const char*>(samples.data()),
                       std::ssize(samples) * qint64{sizeof(Sample)}) < 0) {
            return tl::make_unexpected(QString("%1: %2").arg(options.samplesFile, file.errorString()));
        }
        written += samples.size();
    }
    teacher.write("quit\n");
    teacher.waitForFinished();
    return {};
}

} // namespace classmate::devtools
